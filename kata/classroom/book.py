"""The marks of a graded class. The tables and pages are written from them."""

from collections import Counter
from functools import cached_property

from kata.classroom.gradebook import Gradebook
from kata.classroom.journal import Journal, Record, Summary
from kata.classroom.marks import Mark, Row, mark_of
from kata.classroom.names import Student
from kata.classroom.overrides import Overrides
from kata.classroom.roster import Roster, RosterEntry
from kata.errors import KataError, brief, unknown
from kata.grading.points import Rubric


class Book:
    """Every student's mark, with the gradebook's names, overrides and late penalties applied."""

    def __init__(
        self,
        roster: Roster,
        journal: Journal,
        rubric: Rubric,
        gradebook: Gradebook | None,
        overrides: Overrides,
    ) -> None:
        self.roster, self.journal, self.rubric = roster, journal, rubric
        self._rows = gradebook.rows if gradebook else []
        self.marks = [mark_of(entry, roster.katas, journal, rubric) for entry in roster.entries]
        if gradebook:
            gradebook.enrol(self.marks)
        self._apply(overrides)
        self._tell_apart()
        self._penalise()
        self.marks.sort(key=lambda each: (each.name.casefold(), each.student.key))
        self.filled = (
            gradebook.fill(self.marks, rubric.pass_mark, overrides.cells) if gradebook else None
        )
        self.absent = self.filled.absent if self.filled else []

    @property
    def summaries(self) -> list[Summary]:
        return [summary for each in self.marks for summary in each.graded]

    @cached_property
    def looks(self) -> list[tuple[str, str]]:
        """The list "Needs a look": pairs of a student or file and the reason."""
        strays = self.roster.strays
        own = [(each.name, reason) for each in self.marks for reason in each.looks]
        unknown_names = [
            (name, "the rubric excuses their lateness, but it is no single student's name")
            for name in self.rubric.excused
            if len(self._called(name)) != 1
        ]
        return [*own, *(strays.failed | strays.refused).items(), *unknown_names]

    @cached_property
    def not_graded(self) -> dict[str, str]:
        reasons: dict[str, str] = {}
        for entry in [*self.roster.entries, self.roster.strays]:
            reasons |= entry.failed | entry.refused | entry.passed_over
        return reasons

    def record(self, mark: Mark, kata: str) -> Record:
        return self.journal.record(mark.summaries[kata])

    def find(self, written: str) -> Mark:
        """The mark of the student with this name, ID or login.

        Raises KataError unless exactly one student matches.
        """
        found = self._called(written)
        if len(found) > 1:
            listed = "; ".join(f"{each.name} ({each.student.id or each.row_id})" for each in found)
            raise KataError(f"{brief(written)} may be any of {listed}. Give the ID.")
        if not found:
            names = [each.name for each in self.marks] + [row.name for row in self._rows]
            raise KataError(unknown("student", written, dict.fromkeys(names)))
        return found[0]

    def _called(self, written: str) -> list[Mark]:
        marks = [each for each in self.marks if each.name == written]
        marks = marks or [each for each in self.marks if each.is_called(written)]
        taken = {each.row_id for each in self.marks}
        rows = (_mark_for(row) for row in self._rows if row.id not in taken)
        return [*marks, *(each for each in rows if each.is_called(written))]

    def _apply(self, overrides: Overrides) -> None:
        katas = self.roster.katas
        holders: dict[Row, list[Mark]] = {row: [] for row in self._rows}
        for mark in self.marks:
            for row in mark.rows:
                holders[row].append(mark)
        for row, marks in holders.items():
            # One of a group, or a student with no hand-in, now has a mark of their own.
            is_alone = len(marks) == 1 and marks[0].row_id
            if not is_alone and overrides.matching(katas, None, row.id):
                for mark in marks:
                    mark.rows.remove(row)
                self.marks.append(_mark_for(row))
        for mark in self.marks:
            if own := overrides.matching(katas, mark.student, mark.row_id):
                mark.override = own[-1]
                if mark.override.digest not in ("", mark.entry.digest):
                    mark.warnings.append("the hand-in has changed since its grade was overridden")
                mark.warnings += filter(None, [mark.override.oddity])

    def _tell_apart(self) -> None:
        """Adds the ID to a name that several students have."""
        counts = Counter(each.name for each in self.marks)
        for each in self.marks:
            if counts[each.name] > 1 and each.student.id:
                each.name += f" ({each.student.id})"

    def _penalise(self) -> None:
        excused = [each for name in self.rubric.excused for each in self._called(name)]
        for mark in self.marks:
            if mark.late and mark.earned and not any(mark is each for each in excused):
                mark.penalty = min(mark.earned, self.rubric.late_penalty)


def _mark_for(row: Row) -> Mark:
    return Mark(RosterEntry(student=Student(row.name, id=row.id)), row.name, rows=[row])
