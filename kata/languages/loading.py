"""Loads a file as it is written or, if that stops, without the statements that stopped it.

Only statements that the graded function can do without are left out, and no answer has a say.
"""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import count

from msgspec.structs import replace

from kata.languages.language import Language
from kata.languages.task import LoadFailure, Task
from kata.submission.declared import records_in
from kata.submission.statements import Statement
from kata.submission.submission import Submission
from kata.submission.top_level import Place, TopLevel

# After so many tries, all the spare statements go at once, and not one at a time.
_CAREFUL_TRIES = 4
_MOST_LISTED = 8
_COMPILE_ERROR = re.compile(r"^(\S.*?):(\d+): ", re.MULTILINE)
_FRAME = re.compile(r'^  File "(.*)", line (\d+)', re.MULTILINE)


def load(language: Language, task: Task, attempt: Callable[[Task], None]) -> None:
    """Calls `attempt` until it raises no LoadFailure, or nothing more can be left out."""
    if language.grammar and not task.options.program and not task.function:
        # The attempt says what is wrong, since a syntax error may be what hides the function.
        with suppress(LoadFailure):
            task = _with_guarded_code(language, replace(task, function=language.choose(task)))
    try:
        return attempt(task)
    except LoadFailure as failure:
        first = last = failure
    if not (graded := _graded_names(language, task, first)):
        raise first
    top_level, left_out = language.top_level(task.submission, graded), set[Statement]()
    for tries in count(1):
        if (more := _blamed(top_level, task.submission, last)) is None:
            break
        # Nothing shows which statements need an import that does not list its names.
        if more <= left_out or tries > _CAREFUL_TRIES or any(e.is_marked("blind") for e in more):
            more |= top_level.all_spare()
        if more <= left_out:
            break
        left_out = top_level.with_dependents(left_out | more)
        note = (
            f"The file did not load as written ({_cause(first)}), so it was graded without"
            f" {_lines(left_out)}, which {graded[0]} does not need."
        )
        try:
            return attempt(replace(task, submission=top_level.without(left_out).noted(note)))
        except LoadFailure as failure:
            last = failure
    if str(last) == str(first):
        raise first
    then = f"Without {_lines(left_out)}, which {graded[0]} does not need, it still fails:"
    raise LoadFailure(f"{first}\n\n{then}\n{last}", first.output, last.verdict) from last


def _with_guarded_code(language: Language, task: Task) -> Task:
    """The task with the code under its main guard enabled, if the function needs that code."""
    if not _may_set_a_name_under_guard(language, task):
        return task
    top_level = language.top_level(task.submission, _names(task), opens_guard=True)
    guarded = top_level.set_under_guard()
    if not guarded or not language.is_well_formed(task.submission):
        return task
    if not top_level.lacks_guarded_code():
        name, statements = next(iter(guarded.items()))
        note = (
            f"The function reads {name} as the top level leaves it. The change on"
            f" {_lines(statements)} is under the test for {language.main_guard}, and was not run."
        )
        return replace(task, submission=task.submission.noted(note))
    submission, run = top_level.with_guarded_code()
    note = (
        f"The function needs what is set under the test for {language.main_guard}, so the file was"
        f" loaded with {_lines(run)}. Set it at the top level."
    )
    return replace(task, submission=submission.noted(note))


def _may_set_a_name_under_guard(language: Language, task: Task) -> bool:
    """Whether a main guard is followed by a name that is neither the function's nor built in."""
    source = task.submission.source
    if not language.main_guard or (guard := source.find(language.main_guard.encode())) < 0:
        return False
    names = language.syntax.captures("outline", source)["name"]
    later = {each.text() for each in names if each.node.start_byte > guard}
    return not all(map(language.provides, later.difference(_names(task))))


def _graded_names(language: Language, task: Task, failure: LoadFailure) -> list[str]:
    """The names that grading needs, the function's first. Empty if nothing may be left out."""
    if not language.grammar or not language.is_well_formed(task.submission):
        return []
    if task.options.program:
        if not (language.starts_at_main and _COMPILE_ERROR.match(str(failure))):
            return []
        mains = (each for each in language.outline(task.submission) if each.name == "main")
        return ["main", *(name for each in mains for name in each.owner.split(".") if name)]
    return _names(task) if task.function else []


def _names(task: Task) -> list[str]:
    assert task.function
    owners = filter(None, task.function.owner.split("."))
    return [task.function.name, *owners, *records_in(*task.signature.types)]


def _blamed(
    top_level: TopLevel, submission: Submission, failure: LoadFailure
) -> set[Statement] | None:
    """The spare statements that the failure points at. None if a needed one does not compile."""

    def spare_at(pattern: re.Pattern[str]) -> list[set[Statement]]:
        found = pattern.findall(str(failure))
        places: list[Place] = [(f if f in submission.helpers else "", int(n)) for f, n in found]
        return list(map(top_level.spare_at, places))

    if _COMPILE_ERROR.match(str(failure)):
        errors = spare_at(_COMPILE_ERROR)
        return set[Statement]().union(*errors) if all(errors) else None
    # An import that a trace passes through is not at fault itself.
    frames = spare_at(_FRAME)
    passed = [{each for each in frame if not each.is_marked("import")} for frame in frames]
    return next(filter(None, [*passed[:-1], *frames[-1:]]), set())


def _cause(failure: LoadFailure) -> str:
    said = next((line for line in str(failure).splitlines() if not line.startswith(" ")), "")
    return said[:120].rstrip(".")


def _lines(statements: Iterable[Statement]) -> str:
    """The statements' line numbers in words, such as "lines 3, 10-14 and rows.py line 2"."""
    by_file: dict[str, set[int]] = {}
    for each in statements:
        by_file.setdefault(each.file, set()).update(each.lines)
    described = []
    for file, lines in sorted(by_file.items()):
        starts = sorted(line for line in lines if line - 1 not in lines)
        ends = sorted(line for line in lines if line + 1 not in lines)
        runs = [f"{a}-{b}" if a < b else str(a) for a, b in zip(starts, ends, strict=True)]
        listed = ", ".join(runs[:_MOST_LISTED]) + (" ..." if runs[_MOST_LISTED:] else "")
        described.append(f"{file} line{'s' * (len(lines) > 1)} {listed}".strip())
    return " and ".join(described)
