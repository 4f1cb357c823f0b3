"""Recognises code that is empty, prints its answer, or always gives one value."""

import re
from typing import NamedTuple

from kata.diagnosis.behaviour import Seen
from kata.diagnosis.prober import Prober
from kata.diagnosis.trace.finding import Blame
from kata.diagnosis.trace.tracing import Tracing
from kata.questions.answers import brief_json

ADVICE = {
    "is_empty": "The function has no code that works out an answer yet.",
    "prints_the_answer": (
        "The function prints the right answer, but its caller sees only what it returns."
        " Return the answer."
    ),
    "always_gives_one_answer": ("The code gives one fixed answer, whatever the input is."),
}
# What a starter raises until it is filled in.
_UNWRITTEN = re.compile(r"NotImplemented|not (solved|implemented)|\btodo\b", re.IGNORECASE)
# So many probes, of all sizes, show whether anything changes its answer.
_EVERY_NTH_PROBE = 8


class Unfinished(NamedTuple):
    name: str
    finding: Blame | None = None


def unfinished(prober: Prober, tracing: Tracing, failure: Seen) -> Unfinished | None:
    is_constant = _is_constant(prober)
    events = trace.events if (trace := tracing.trace(failure)) else []
    failures = [each for each in prober.seen.values() if each.verdict.is_mistake]
    # A print beside a miscount is only for debugging, and then what is returned varies.
    is_alike = all(each.behaviour == failure.behaviour for each in failures)
    is_telling = is_constant or len({repr(each.context.case.expected) for each in failures}) > 1
    if is_alike and is_telling and not tracing.is_program and all(map(_has_printed_it, failures)):
        printed = [each.site for each in events if each.site.role == "print"][-1:]
        said = (
            f"Line {printed[0].line} printed the answer, and did not return it." if printed else ""
        )
        finding = Blame("value", printed, None, said, len(events)) if printed else None
        return Unfinished("prints_the_answer", finding)
    if not is_constant or (
        failure.behaviour.crash and not _UNWRITTEN.search(failure.outcome.message)
    ):
        return None
    if trace and all(each.site.role == "enter" for each in events):
        return Unfinished("is_empty") if failure.outcome.failure else None
    # A formula may give one value on small inputs alone, and a search has a step to blame.
    answering = "print" if tracing.is_program else "return"
    answers = [each for each in tracing.copy.sites if each.role == answering] if trace else []
    is_fixed = len({each.text for each in answers}) == 1 and not answers[0].uses
    is_searching = is_fixed and tracing.reading
    return Unfinished("always_gives_one_answer") if is_fixed and not is_searching else None


def _is_constant(prober: Prober) -> bool:
    """Whether the submission behaves the same on every input so far, and on some new ones."""

    def is_so_far() -> bool:
        first, *others = (each.behaviour for each in prober.seen.values())
        return all(each == first for each in others)

    probes = prober.features.probes[::_EVERY_NTH_PROBE]
    return is_so_far() and all(prober.ask(each) and is_so_far() for each in probes)


def _has_printed_it(seen: Seen) -> bool:
    """Whether the last line that the run printed ends in the right answer."""
    last = seen.outcome.output.strip().rpartition("\n")[2]
    printed, right = (
        re.findall(r"-?\w+", each.lower())
        for each in (last, brief_json(seen.context.case.expected))
    )
    return bool(printed and right) and printed[-len(right) :] == right
