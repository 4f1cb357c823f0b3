"""Builds a student's feedback, which `page` writes as HTML and `handback` as plain text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from kata.catalog.problem import Problem
from kata.catalog.problem_file import EDGES, LARGE, NO_WAY, SMALL, WALLS
from kata.classroom.book import Book
from kata.classroom.journal import Record
from kata.classroom.marks import Mark
from kata.errors import counted
from kata.grading.fresh import is_seeded_name
from kata.grading.points import Award, Share, award
from kata.grading.result import CaseResult, Diagnosis
from kata.languages.task import Verdict
from kata.reports import explanation

_GROUP_WORDS = {
    SMALL: "Small inputs",
    WALLS: "Inputs on which the walls change the answer",
    EDGES: "Inputs on which the board's edges change the answer",
    NO_WAY: "Inputs with no way through",
    LARGE: "Large inputs",
}
_TOO_DEEP = re.compile(r"RecursionError|stack ?overflow|call stack size|stack exceeds", re.I)
# From the start of a clause that names one of the kit's options, to the end of its sentence.
_ADVICE_FOR_TEACHERS = re.compile(
    r"(?:(?P<clause>[;,] )|^|(?<=[.?]) )(?:(?![.?;,] )[^\n])*?(?<![\w-])"
    r"--(?:entry|program|signature|piece|python|sandbox|plugin|case|seed|format)\b.*?(?:\.(?=\s)|$)",
    re.M,
)


class Block(NamedTuple):
    style: Literal["heading", "prose", "quiet", "code", "board"]
    text: str


class PointsRow(NamedTuple):
    title: str
    passed: str
    points: str
    # Why any points were lost.
    causes: list[Block]


class Listing(NamedTuple):
    name: str
    lines: list[str]
    # The numbers of the lines of the first wrong step.
    marked: Sequence[int]


@dataclass
class Sheet:
    """The feedback on one kata."""

    title: str
    verdict: str = "no_grade"
    points: float | None = None
    rows: list[PointsRow] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)
    listings: list[Listing] = field(default_factory=list)


def overall(book: Book, mark: Mark) -> list[str]:
    """Sentences that explain the total: the katas' weights, a late penalty and an override."""
    said = []
    if len(katas := book.roster.katas) > 1 and mark.earned is not None:
        weights = {kata: book.rubric.katas.get(kata, 1) for kata in katas}
        parts = (f"{weights[kata]:g} x {mark.points.get(kata, 0):g} for {kata}" for kata in katas)
        said.append(f"({' + '.join(parts)}) / {sum(weights.values()):g} = {mark.earned:g}.")
    if mark.penalty:
        said.append(f"The code earned {mark.earned:g}, and being late cost {mark.penalty:g}.")
    if override := mark.override:
        instead = "" if mark.computed is None else f", in place of {mark.computed:g}"
        if override.cell is None:
            said.append(f"Your teacher set this grade{instead}. Reason: {override.reason}")
        elif override.points is None:
            typed = f'"{override.cell}"' if override.cell else "a blank"
            said.append(f"Your teacher put {typed} in the gradebook{instead}.")
        else:
            said.append(f"Your teacher set this grade in the gradebook{instead}.")
    return said


def sheet_of(book: Book, mark: Mark, problem: Problem, for_student: bool = True) -> Sheet:
    sheet = Sheet(problem.title, points=mark.points.get(problem.name))
    if problem.name in mark.summaries:
        record = book.record(mark, problem.name)
        sheet.verdict, sheet.listings = record.verdict, list(_listings(record))
        sheet.blocks = list(_explanation(record))
        if not record.message:
            sheet.rows = list(_rows(record, award(record, problem, book.rubric), problem))
    else:
        sheet.blocks = list(_why_not_graded(mark, problem))
    if for_student:
        for blocks in sheet.blocks, *(row.causes for row in sheet.rows):
            blocks[:] = [Block(style, left) for style, said in blocks if (left := no_flags(said))]
    return sheet


def no_flags(message: str) -> str:
    """The message without its advice on command-line options, which a student cannot follow."""
    return _ADVICE_FOR_TEACHERS.sub(lambda found: "." if found["clause"] else "", message).rstrip()


def _why_not_graded(mark: Mark, problem: Problem) -> Iterator[Block]:
    entry = mark.entry
    for name, why in (entry.failed | entry.refused).items():
        yield Block("prose", f"{name} could not be graded: {why}")
    if not entry.failed:
        yield Block("prose", f"No file was found that defines {problem.signature}.")
        for name, why in entry.passed_over.items():
            yield Block("prose", f"{name} was not graded: {why}.")


def _rows(record: Record, awarded: Award, problem: Problem) -> Iterator[PointsRow]:
    for group in awarded.groups:
        cases = [case for case in record.cases if case.group == group.name]
        is_strict = group.name in problem.groups and problem.groups[group.name].all_or_nothing
        # A limit in any case of the group is why its later ones were not run.
        counting = [each for each in cases if each.carries_points or is_strict]
        stoppers = [each for each in cases if each.verdict.is_limit and each not in counting]
        causes = [*_causes([*counting, *stoppers])] if group.earned < group.worth else []
        if causes and is_strict:
            causes.append(Block("prose", "This group earns its points only if every case passes."))
        yield PointsRow(_title(group), _passed(counting), _of(group), causes)
    if awarded.adjustment:
        is_unexplained = all(group.earned == group.worth for group in awarded.groups)
        causes = [*_causes(record.cases)] if is_unexplained else []
        yield PointsRow(awarded.reason, "", f"{awarded.adjustment:+g}", causes)


def _title(group: Share) -> str:
    return _GROUP_WORDS.get(group.name, group.name)


def _of(group: Share) -> str:
    return f"{group.earned:g} of {group.worth:g}"


def _passed(cases: list[CaseResult]) -> str:
    passed = sum(case.verdict is Verdict.ACCEPTED for case in cases)
    left_out = sum(case.verdict is Verdict.NOT_RUN for case in cases)
    tally = f"{passed} of {len(cases) - left_out}" if left_out < len(cases) else ""
    return ", ".join(filter(None, [tally, f"{left_out} not run" if left_out else ""]))


def _causes(cases: Sequence[CaseResult]) -> Iterator[Block]:
    """One sentence for each way in which these cases lost points."""
    for verdict in Verdict:
        alike = [case for case in cases if case.verdict is verdict]
        if verdict is Verdict.ACCEPTED:
            alike = [case for case in alike if case.credit < 1]
        if alike:
            yield Block("prose", _cause(alike[0], counted(len(alike), "case")))
            if verdict.is_mistake and alike[0].message:
                yield Block("code", alike[0].message)


def _cause(first: CaseResult, cases: str) -> str:
    # A drawn case's name means nothing to a student, who cannot look it up.
    where = "a random input" if is_seeded_name(first.name) else repr(first.name)
    match first.verdict:
        case Verdict.ACCEPTED:
            return (
                f"The right answer on {cases} counts for less,"
                " since the code often gives that same answer where it is wrong."
            )
        case Verdict.WRONG_ANSWER:
            return f"A wrong answer on {cases}. On {where}: {explanation.outcome(first)}."
        case Verdict.TIME_LIMIT:
            return f"It was still running after {first.limit_seconds:.3g} s on {where}."
        case Verdict.MEMORY_LIMIT:
            return f"It used more memory than is allowed on {where}."
        case Verdict.NOT_RUN:
            return f"That ended this group, so {cases} could not be run or earn points."
    if _TOO_DEEP.search(first.message):
        return f"It went past the recursion limit on {cases}: its calls are nested too deeply."
    return f"It crashed on {cases}. On {where}:"


def _explanation(record: Record) -> Iterator[Block]:
    if record.assumed:
        yield Block("prose", record.assumed)
    if record.message:
        yield from (Block("heading", "It did not load"), Block("code", record.message))
    if record.output:
        yield from (Block("heading", "Printed while loading"), Block("code", record.output))
    found = record.diagnosis or Diagnosis()
    if example := found.counterexample:
        title = "Smallest input that fails" if example.minimal else "Smallest failing input found"
        yield from (Block("heading", title), Block("code", "\n".join(example.description)))
        if example.drawing:
            yield from (Block("board", "\n".join(example.drawing)), Block("quiet", example.legend))
        yield Block("prose", explanation.outcome(example))
        if example.message:
            yield Block("code", example.message)
        if example.output:
            yield from (Block("prose", "It printed:"), Block("code", example.output))
    if found.step:
        yield from (Block("heading", "The first wrong step"), Block("prose", found.step.sentence))
    yield from (Block("prose", said) for said in found.observations)
    if found.advice:
        names = " and ".join(found.mistakes).replace("_", " ")
        yield Block("heading", f"Mistake: {names}" if names else "Advice")
        yield from (Block("prose", paragraph) for paragraph in found.advice.split("\n\n"))
    yield from (Block("quiet", note) for note in record.notes)


def _listings(record: Record) -> Iterator[Listing]:
    step = record.diagnosis.step if record.diagnosis else None
    stepped = step and (step.file if step.file in record.helpers else record.submission)
    for name, source in (record.submission, record.source), *record.helpers.items():
        lines = re.split(r"\r\n|\r|\n", source.rstrip("\r\n"))
        yield Listing(name, lines, step.lines if step and name == stepped else ())
