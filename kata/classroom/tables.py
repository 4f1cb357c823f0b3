"""A class's tables, as CSV that a spreadsheet opens rightly."""

import csv
import io
from collections.abc import Iterable, Sequence
from pathlib import Path

from kata.classroom.book import Book
from kata.classroom.copies import Alike
from kata.classroom.standing import Standing
from kata.classroom.storage import replacing
from kata.reports.plain import one_line

Table = tuple[Sequence[str], Iterable[Sequence[object]]]


def of_class(book: Book) -> dict[str, Table]:
    """By the name of its file."""
    return {
        "grades.csv": _grades(book),
        "students.csv": _students(book),
        "needs-a-look.csv": (["student", "reason"], _looks(book)),
        "not-graded.csv": (["file", "reason"], book.not_graded.items()),
    }


def _grades(book: Book) -> Table:
    header = ["submission", "verdict", "score", "passed", "total", "mistake", "language", "sandbox"]
    answers = [(standing, each) for standing in book.standings for each in standing.graded]
    answers.sort(key=lambda answer: answer[1].submission)
    rows = (
        (
            *(each.submission, each.verdict, each.score, each.passed, each.total),
            *("".join(each.mistakes[:1]), each.language, each.sandbox),
            *(standing.points.get(each.kata, ""), standing.name, each.kata, _late(standing)),
            each.assumed,
        )
        for standing, each in answers
    )
    return [*header, "points", "student", "kata", "late", "assumed"], rows


def _students(book: Book) -> Table:
    rows = (
        (
            *(each.name, each.student.id, _late(each)),
            *(each.points.get(kata, "") for kata in book.exams),
            *("" if each.total is None else each.total, "; ".join(each.looks)),
        )
        for each in book.standings
    )
    return ["student", "id", "late", *book.exams, "total", "needs a look"], rows


def _looks(book: Book) -> list[tuple[str, str]]:
    return [*book.looks, *((name, "in the gradebook, with no hand-in") for name in book.absent)]


def of_pairs(pairs: Iterable[Alike]) -> Table:
    rows = (
        (
            *(first.name, second.name, percent, kata),
            *(first.summaries[kata].submission, second.summaries[kata].submission),
        )
        for percent, kata, first, second in pairs
    )
    return ["student", "other student", "percent alike", "kata", "file", "other file"], rows


def _late(standing: Standing) -> str:
    return "late" if standing.late else ""


def write(file: Path, table: Table) -> None:
    header, rows = table
    # Excel needs the byte order mark to read UTF-8. Quoting all text keeps a semicolon in a name
    # from starting a new cell where that is the separator.
    with replacing(file) as stream, io.TextIOWrapper(stream, "utf-8-sig", newline="") as text:
        csv.writer(text).writerow(map(_cell, header))
        csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_cell, row) for row in rows)


def _cell(value: object) -> object:
    if not isinstance(value, str):
        return value
    text = one_line(value)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
