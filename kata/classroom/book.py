"""All that is known of a graded class. The tables and pages are written from it."""

from collections.abc import Mapping
from functools import cached_property

from kata.classroom.gradebook import Gradebook
from kata.classroom.journal import Journal, Record, Summary
from kata.classroom.roster import Roster
from kata.classroom.standing import Standing, standing, tell_apart
from kata.grading.exam import Exam
from kata.grading.points import Rubric


class Book:
    def __init__(
        self,
        exams: Mapping[str, Exam],
        roster: Roster,
        journal: Journal,
        rubric: Rubric,
        gradebook: Gradebook | None,
    ) -> None:
        self.exams, self.roster, self.journal, self.rubric = exams, roster, journal, rubric
        self.seed = next(iter(exams.values())).seed
        self.standings = [standing(entry, list(exams), journal, rubric) for entry in roster.entries]
        self.filled = gradebook.fill(self.standings) if gradebook else None
        tell_apart(self.standings)
        self.standings.sort(key=lambda each: (each.name.casefold(), each.student.key))
        self.absent = self.filled.absent if self.filled else []

    @property
    def summaries(self) -> list[Summary]:
        return [summary for each in self.standings for summary in each.graded]

    @cached_property
    def looks(self) -> list[tuple[str, str]]:
        """Who, or which file, and why."""
        strays = self.roster.strays
        own = [(each.name, reason) for each in self.standings for reason in each.looks]
        return [*own, *(strays.failed | strays.refused).items()]

    @cached_property
    def not_graded(self) -> dict[str, str]:
        reasons: dict[str, str] = {}
        for entry in [*self.roster.entries, self.roster.strays]:
            reasons |= entry.failed | entry.refused | entry.passed_over
        return reasons

    def record(self, standing: Standing, kata: str) -> Record:
        return self.journal.record(standing.summaries[kata])
