"""Writes a class's tables as CSV that is safe to open in a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Sequence
from pathlib import Path

from kata import files
from kata.classroom import storage
from kata.classroom.book import Book
from kata.classroom.copies import Alike
from kata.classroom.marks import Mark
from kata.reports.plain import one_line

Csv = tuple[Sequence[str], Iterable[Sequence[object]]]


def of_class(book: Book) -> dict[str, Csv]:
    """The tables of grades, students and files to check, by the names of their files."""
    return {
        storage.GRADES: _grades(book),
        storage.STUDENTS: _students(book),
        storage.LOOKS: (["student", "reason"], _looks(book)),
        storage.NOT_GRADED: (["file", "reason"], book.not_graded.items()),
    }


def _grades(book: Book) -> Csv:
    header = ["submission", "verdict", "score", "passed", "total", "mistake", "language", "sandbox"]
    answers = [(mark, each) for mark in book.marks for each in mark.graded]
    answers.sort(key=lambda answer: answer[1].submission)
    rows = (
        (
            *(each.submission, each.verdict, each.score, each.passed, each.total),
            *("".join(each.mistakes[:1]), each.language, each.sandbox),
            *(mark.points.get(each.kata, ""), mark.name, each.kata, _late(mark)),
            each.assumed,
        )
        for mark, each in answers
    )
    return [*header, "points", "student", "kata", "late", "assumed"], rows


def _students(book: Book) -> Csv:
    rows = (
        (
            *(each.name, each.student.id, _late(each)),
            *(each.points.get(kata, "") for kata in book.roster.katas),
            *("" if each.total is None else each.total, "; ".join(each.looks)),
            *(each.penalty or "", each.override.reason if each.override else ""),
        )
        for each in book.marks
    )
    return [
        "student",
        "id",
        "late",
        *book.roster.katas,
        "total",
        "needs a look",
        "late penalty",
        "override",
    ], rows


def _looks(book: Book) -> list[tuple[str, str]]:
    return [*book.looks, *((name, "in the gradebook, with no hand-in") for name in book.absent)]


def of_pairs(pairs: Iterable[Alike]) -> Csv:
    rows = (
        (
            *(first.name, second.name, percent, kata),
            *(first.summaries[kata].submission, second.summaries[kata].submission),
        )
        for percent, kata, first, second in pairs
    )
    return ["student", "other student", "percent alike", "kata", "file", "other file"], rows


def _late(mark: Mark) -> str:
    return "late" if mark.late else ""


def write(file: Path, table: Csv) -> None:
    header, rows = table
    # Quoting keeps a semicolon in a name from starting a new cell where that is the separator.
    with (
        storage.replacing(file) as stream,
        io.TextIOWrapper(stream, files.FOR_EXCEL, newline="") as text,
    ):
        csv.writer(text).writerow(map(_cell, header))
        csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_cell, row) for row in rows)


def _cell(value: object) -> object:
    if not isinstance(value, str):
        return value
    text = one_line(value)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
