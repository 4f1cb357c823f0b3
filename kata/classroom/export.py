"""Reads a Canvas export or a Moodle worksheet as a table, and saves it in the same form."""

import csv
import io
import re
from collections.abc import Collection, Mapping
from pathlib import Path

from kata import files
from kata.errors import KataError

MAX_MB = 20
# Moodle's `Participant 12`, in any language.
PARTICIPANT = re.compile(r"[^0-9]+([0-9]+)")

_MOST_TITLE_ROWS = 20


class Export:
    def __init__(self, path: Path) -> None:
        self.path = path
        text, self._encoding = files.read_verbatim(path, MAX_MB)
        self._newline = found[0] if (found := re.search(r"\r\n|\r|\n", text)) else "\n"
        self.platform, self.delimiter, self.rows, self.top = _table(text, path)
        self.headings = [tidy(cell) for cell in self.rows[self.top]]

    def columns(self, *headings: str) -> list[int]:
        return [at for at, name in enumerate(self.headings) if name in headings]

    def under(self, line: int, heading: str) -> str:
        """The tidied cell under this heading, or nothing if there is no such column."""
        return next((tidy(self.at(line, column)) for column in self.columns(heading)), "")

    def at(self, line: int, column: int) -> str:
        row = self.rows[line]
        return row[column].strip() if column < len(row) else ""

    def saved_with(
        self, cells: Mapping[tuple[int, int], str], without: Collection[int] = ()
    ) -> bytes:
        """The file's bytes with `cells` replaced, by line and column, and some columns left out."""
        rows = [list(row) for row in self.rows]
        for (line, column), cell in cells.items():
            rows[line] += [""] * (column + 1 - len(rows[line]))
            rows[line][column] = cell
        text = io.StringIO()
        writer = csv.writer(text, delimiter=self.delimiter, lineterminator=self._newline)
        writer.writerows([cell for at, cell in enumerate(row) if at not in without] for row in rows)
        return text.getvalue().encode(self._encoding, "surrogateescape")


def legible(cell: str) -> str:
    """The cell with a replacement character for each byte that is not UTF-8."""
    return files.as_text(cell.encode(errors="surrogateescape"))


def tidy(cell: str) -> str:
    return " ".join(cell.split()).casefold()


def _table(text: str, path: Path) -> tuple[str, str, list[list[str]], int]:
    """The platform, the delimiter, the rows, and which of them holds the headings."""
    if "\0" in text:
        raise KataError(f"{path}: not a CSV file in UTF-8; save it as CSV UTF-8")
    for delimiter in ",;\t":
        try:
            rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))
        except csv.Error:
            continue
        for top, row in enumerate(rows[:_MOST_TITLE_ROWS]):
            headings = set(map(tidy, row))
            if "id" in headings and headings & {"student", "lastname"}:
                return "canvas", delimiter, rows, top
            if {"identifier", "grade"} <= headings or _is_translated(row, rows[top + 1 :]):
                return "moodle", delimiter, rows, top
    raise KataError(
        f"{path}: neither a Canvas export, with the columns Student and ID,"
        " nor a Moodle grading worksheet, with Identifier and Grade"
    )


def _is_translated(headings: list[str], rows: list[list[str]]) -> bool:
    """Whether the table is a Moodle worksheet in another language than English.

    Its headings are translated, but every row still starts like `Participant 12`.
    """
    starts = [row[0] for row in rows if any(row)]
    if sum(map(bool, headings)) < 6 or not all(map(PARTICIPANT.fullmatch, starts)):
        return False
    return len({start.rstrip("0123456789") for start in starts}) == 1
