"""All that is known of a graded class. The tables and pages are written from it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from kata.classroom.gradebook import Gradebook
from kata.classroom.journal import Journal, Record, Summary
from kata.classroom.roster import Roster
from kata.classroom.similar import Comparison, Line
from kata.classroom.standing import Standing, standing, tell_apart
from kata.grading.exam import Exam
from kata.grading.points import Rubric
from kata.runners.languages import language_named


class Alike(NamedTuple):
    percent: int
    kata: str
    first: Standing
    second: Standing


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
        self._comparisons: dict[tuple[str, str], Comparison] = {}

    @property
    def summaries(self) -> list[Summary]:
        return [summary for each in self.standings for summary in each.summaries.values()]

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

    @cached_property
    def pairs(self) -> list[Alike]:
        """The likest first. Only answers to one kata in one language are compared."""
        classes = defaultdict(list)
        for each in self.standings:
            for kata, summary in each.summaries.items():
                classes[kata, summary.language].append(each)
        found: list[Alike] = []
        for (kata, language), members in classes.items():
            if len(members) > 1:
                codes = (self._code(each, kata) for each in members)
                pairs = self._comparison(kata, language).pairs(codes)
                found += (Alike(percent, kata, members[a], members[b]) for percent, a, b in pairs)
        found.sort(key=lambda pair: pair.percent, reverse=True)
        return found

    def sides(self, pair: Alike) -> Iterator[tuple[Standing, list[Line]]]:
        both = pair.first, pair.second
        comparison = self._comparison(pair.kata, pair.first.summaries[pair.kata].language)
        lines = comparison.side_by_side(*(self._code(each, pair.kata) for each in both))
        return zip(both, lines, strict=True)

    def record(self, standing: Standing, kata: str) -> Record:
        return self.journal.record(standing.summaries[kata])

    def _code(self, standing: Standing, kata: str) -> str:
        record = self.record(standing, kata)
        return "\n".join([record.source, *record.helpers.values()])

    def _comparison(self, kata: str, name: str) -> Comparison:
        if (kata, name) not in self._comparisons:
            language, signature = language_named(name), self.exams[kata].problem.signature
            starters = [language.starter(signature, program) for program in (False, True)]
            self._comparisons[kata, name] = Comparison(language.endings[0], starters)
        return self._comparisons[kata, name]
