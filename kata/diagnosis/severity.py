"""Judges how severe a submission's fault is, which decides its partial points."""

import re

from kata.diagnosis.catalogue import registered
from kata.diagnosis.trace.instrument import Instrumented, Site
from kata.grading.result import Diagnosis
from kata.grading.session import Session
from kata.languages.tracer import tracer_in


def add_severity(diagnosis: Diagnosis, session: Session) -> None:
    own = {each.name for each in session.problem.solutions.get("wrong", ())}
    diagnosis.is_slip = _is_slip(diagnosis.mistakes, own)
    diagnosis.may_search = _may_search(session)


def _is_slip(names: list[str], own: set[str]) -> bool | None:
    """Whether the named mistakes are one small slip, and not a wrong search or an ignored rule.

    None if that is not known, as for an author's own wrong solution.
    """
    # Several classes may share a name.
    slips = {mistake.IS_SLIP for mistake in registered() if mistake.NAME in names}
    if False in slips:
        return False
    return True if slips and len(names) == 1 and names[0] not in own else None


def _may_search(session: Session) -> bool:
    """Whether the source has a `while`, a recursion or a container to make a search of.

    True too if the source cannot be analysed.
    """
    task, grammar = session.task, session.language.syntax
    if not grammar or not (tracer := tracer_in(grammar.folder)):
        return True
    copy = Instrumented(task.submission, grammar, tracer, task.options.program)
    # A helper file that is not traced may hold anything.
    if not task.submission.helpers.keys() <= copy.sources.keys():
        return True
    has_a_while = any(re.search(r"\bwhile\b", source) for source in copy.sources.values())
    return has_a_while or any(_accumulates(site, copy.sites) for site in copy.sites)


def _accumulates(site: Site, sites: list[Site]) -> bool:
    """Whether the site recurses, fills a container or a table, or builds one anew in a loop."""
    if site.role == "add" and not any(site.sets):
        # A comprehension lies in the assignment that takes it, and in any loop round that.
        return sum(each.role == "bind" and each.holds(site) for each in sites) > 1
    return site.role in ("add", "write", "call")
