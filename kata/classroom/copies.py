"""Finds the answers that look copied, among those to one kata in one language."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from kata.catalog.problem import Problem
from kata.classroom.book import Book
from kata.classroom.marks import Mark
from kata.classroom.similar import Line, Similarity
from kata.languages import language_named


class Alike(NamedTuple):
    percent: int
    kata: str
    first: Mark
    second: Mark


class Copies:
    def __init__(self, book: Book, problems: Mapping[str, Problem]) -> None:
        self._book, self._problems = book, problems
        # By kata and language.
        self._classes: dict[tuple[str, str], list[Mark]] = defaultdict(list)
        for each in book.marks:
            for kata, summary in each.summaries.items():
                self._classes[kata, summary.language].append(each)
        self._comparisons = {
            key: self._comparison(*key) for key, members in self._classes.items() if members[1:]
        }

    def pairs(self) -> list[Alike]:
        """The pairs of answers that look copied, the most similar first."""
        found: list[Alike] = []
        for (kata, language), comparison in self._comparisons.items():
            members = self._classes[kata, language]
            pairs = comparison.pairs(self._code(each, kata) for each in members)
            found += (Alike(percent, kata, members[a], members[b]) for percent, a, b in pairs)
        found.sort(key=lambda pair: pair.percent, reverse=True)
        return found

    def sides(self, pair: Alike) -> Iterator[tuple[Mark, list[Line]]]:
        both = pair.first, pair.second
        comparison = self._comparisons[pair.kata, pair.first.summaries[pair.kata].language]
        lines = comparison.side_by_side(*(self._code(each, pair.kata) for each in both))
        return zip(both, lines, strict=True)

    def _code(self, mark: Mark, kata: str) -> str:
        record = self._book.record(mark, kata)
        return "\n".join([record.source, *record.helpers.values()])

    def _comparison(self, kata: str, name: str) -> Similarity:
        language, signature = language_named(name), self._problems[kata].signature
        starters = [language.starter(signature, program) for program in (False, True)]
        return Similarity(language.endings[0], starters)
