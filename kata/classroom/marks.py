"""One mark for each student, and what a teacher should check before trusting it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from kata.classroom.journal import Journal, Summary
from kata.classroom.names import Student, alias
from kata.classroom.overrides import Override
from kata.classroom.roster import RosterEntry
from kata.grading.points import Rubric
from kata.languages.task import Verdict

# The points of a slip after which the code answers next to nothing.
_UNPROVEN_SLIP = 20


@dataclass(frozen=True)
class Row:
    """A student as the gradebook lists them."""

    line: int
    id: str
    name: str
    # Of their name, login, email and so on.
    aliases: frozenset[str]


@dataclass(slots=True)
class Mark:
    """One student's grade, with its place in the gradebook and the reasons to check it."""

    entry: RosterEntry
    # As the tables and pages call the student.
    name: str = ""
    graded: Sequence[Summary] = ()
    # Out of 100, for the code alone. None if there is no grade to give.
    earned: float | None = None
    late: bool = False
    # The points lost for being late.
    penalty: float = 0.0
    override: Override | None = None
    # Where it goes in the gradebook. A group has several rows.
    rows: list[Row] = field(default_factory=list)
    # Reasons to look at the grade, which an override settles.
    doubts: list[str] = field(default_factory=list)
    # Reasons to look at where the grade goes.
    warnings: list[str] = field(default_factory=list)

    @property
    def student(self) -> Student:
        return self.entry.student

    @property
    def row_id(self) -> str | None:
        """The ID of the student's row in the gradebook, or None unless there is exactly one."""
        return self.rows[0].id if len(self.rows) == 1 else None

    @property
    def summaries(self) -> dict[str, Summary]:
        """The student's results, by kata."""
        return {summary.kata: summary for summary in self.graded}

    @property
    def points(self) -> dict[str, float]:
        """The points by kata. A file that neither loads nor has the function has none."""
        return {
            kata: summary.points or 0.0
            for kata, summary in self.summaries.items()
            if summary.verdict is not Verdict.LOAD_ERROR or kata not in self.entry.guessed
        }

    @property
    def computed(self) -> float | None:
        """The points less the late penalty, ignoring any override."""
        return None if self.earned is None else round(self.earned - self.penalty, 1)

    @property
    def total(self) -> float | None:
        return self.override.points if self.override else self.computed

    @property
    def looks(self) -> list[str]:
        return [*([] if self.override else self.doubts), *self.warnings]

    def is_called(self, written: str) -> bool:
        known = {alias(self.name), alias(self.student.name), alias(self.student.id)}
        known |= {self.row_id, *self.rows[0].aliases} if self.row_id else set()
        return alias(written) in known - {""} or self.student.is_called(written)


def mark_of(entry: RosterEntry, katas: Sequence[str], journal: Journal, rubric: Rubric) -> Mark:
    name = entry.student.name or entry.student.id
    mark = Mark(entry, name, journal.results_of(entry), late=entry.late)
    mark.doubts += [f"{name}: {why}" for name, why in (entry.failed | entry.refused).items()]
    mark.doubts += entry.doubts
    for kata in katas:
        if summary := mark.summaries.get(kata):
            mark.doubts += filter(None, [_doubt(entry, summary)])
        elif not entry.failed and (len(katas) > 1 or not entry.refused):
            mark.doubts.append(f"no answer to {kata}{_instead(entry)}")
    # A kata that the student left out earns nothing. One that could not be graded is unknown.
    is_unknown = len(mark.points) < (len(katas) if entry.failed else len(mark.graded))
    if mark.points and not is_unknown:
        weights = {kata: rubric.katas.get(kata, 1) for kata in katas}
        earned = sum(weights[kata] * points for kata, points in mark.points.items())
        mark.earned = round(earned / sum(weights.values()), 1)
    return mark


def _doubt(entry: RosterEntry, summary: Summary) -> str:
    name, kata = summary.submission, summary.kata
    if summary.verdict is Verdict.LOAD_ERROR:
        lines = summary.message.strip().splitlines() or [""]
        cause = next((line.strip() for line in lines if "error" in line.lower()), lines[0])
        return f"{name} did not load{'' if kata in entry.guessed else ', and has 0'}: {cause}"
    if kata in entry.renamed and summary.verdict is not Verdict.ACCEPTED:
        return (
            f"{name} has {summary.points or 0:g}, but lacks the function of {kata}"
            " and may not be meant for it"
        )
    if not summary.points:
        return f"{name} has 0: {summary.verdict.words}"
    if summary.diagnosis and summary.diagnosis.is_slip and summary.points <= _UNPROVEN_SLIP:
        slip = summary.mistakes[0].replace("_", " ")
        return f"{name} has {summary.points:g}: one slip ({slip}) hides whether the rest is right"
    return ""


def _instead(entry: RosterEntry) -> str:
    files = [name.rpartition("/")[2] for name in [*entry.graded.values(), *entry.passed_over]]
    if len(files) == 1 and entry.passed_over:
        return f"; {files[0]}: {next(iter(entry.passed_over.values()))}"
    return f" among {', '.join(files[:4])}{' ...' if files[4:] else ''}" if files else ""
