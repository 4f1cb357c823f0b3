"""Fills one column of a Canvas export or a Moodle worksheet, and leaves the rest as it was."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from kata.classroom.enrolment import Enrolment
from kata.classroom.export import Export, legible, tidy
from kata.classroom.marks import Mark, Row
from kata.classroom.overrides import CellEdit
from kata.errors import KataError, brief

_ASSIGNMENT = re.compile(r"(.*?)\s*\(([0-9]+)\)")
# Canvas's importer takes any heading that holds one of these for a total, and drops its column.
_LIKE_A_TOTAL = re.compile(r"(?:Current|Final) (?:Score|Points|Grade)|Override (?:Score|Grade)")


@dataclass
class Filled:
    """A gradebook file with the marks in it, and counts of what was written."""

    platform: str
    column: str
    content: bytes = b""
    grades: int = 0
    # How many of those took the place of another grade.
    replaced: int = 0
    # Whether any grade lies between 0 and the maximum.
    is_partial: bool = False
    # The gradebook's students who handed in nothing.
    absent: list[str] = field(default_factory=list)


class _Scale(NamedTuple):
    maximum: float
    decimal_mark: str


class Gradebook:
    def __init__(self, path: Path, column: str | None = None) -> None:
        self.path, self._export = path, Export(path)
        self._column = self._choose_column(column)
        self.column = legible(self._export.at(self._export.top, self._column))
        self._enrolment = Enrolment(self._export)
        self.rows = self._enrolment.rows
        self._scales = {row: self._scale(row.line) for row in self.rows}

    def enrol(self, marks: Sequence[Mark]) -> None:
        self._enrolment.enrol(marks)

    def cell(self, row: Row) -> str:
        return legible(self._export.at(row.line, self._column))

    def points(self, row: Row) -> float | None:
        """The row's grade out of 100, or None if its cell holds no number."""
        typed = self.cell(row)
        if (number := _number(typed.removesuffix("%").strip())) is None or typed.endswith("%"):
            return number
        return round(100 * number / self._scales[row].maximum, 2)

    def fill(
        self, marks: Sequence[Mark], pass_mark: float | None = None, edits: Iterable[CellEdit] = ()
    ) -> Filled:
        """Writes the marks into a copy of the gradebook. A mark that is left out gets a warning."""
        export = self._export
        filled, cells = Filled(export.platform, self.column), self._edited(edits)
        claims = Counter(row for mark in marks for row in mark.rows)
        for mark, row in ((each, row) for each in marks for row in each.rows):
            maximum, decimal_mark = self._scales[row]
            if mark.override and (grade := mark.override.cell) is not None:
                # A spreadsheet may have saved it with another decimal mark than the export's.
                if (number := _number(grade)) is not None:
                    grade = f"{number:.2f}".replace(".", decimal_mark)
            elif why := self._why_left(row, claims[row]):
                mark.warnings.append(f"not in the gradebook: {why}")
                continue
            elif mark.total is None:
                continue
            else:
                points = mark.total if pass_mark is None else 100 * (mark.total >= pass_mark)
                grade = f"{points * maximum / 100:.2f}".replace(".", decimal_mark)
                filled.is_partial |= 0 < points < 100
            filled.grades += 1
            filled.replaced += self.cell(row) not in ("", "-") and _differ(self.cell(row), grade)
            cells[row.line, self._column] = grade
        filled.absent = [row.name for row in self.rows if row not in claims]
        filled.content = self._for_import(cells)
        return filled

    def changes_since(self, before: "Gradebook") -> tuple[list[Row], list[CellEdit]]:
        """The rows whose grade has changed, and the changes to other cells."""
        earlier, export = {row.id: row for row in before.rows}, self._export
        pairs = [(earlier[row.id], row) for row in self.rows if row.id in earlier]
        headings = [each for each in export.headings if each in before._export.headings]
        headings = [each for each in headings if export.columns(each) != [self._column]]
        edits = (
            CellEdit(row.id, legible(each), before._text(old, each), self._text(row, each))
            for old, row in pairs
            for each in headings
        )
        grades = [row for old, row in pairs if _differ(before.cell(old), self.cell(row))]
        # A cell that only lost its encoding, or its leading zeros, in a spreadsheet is no edit.
        edits = (each for each in edits if "\ufffd" not in each.before + each.after)
        return grades, [each for each in edits if _differ(each.before, each.after)]

    def _text(self, row: Row, heading: str) -> str:
        return legible(self._export.at(row.line, self._export.columns(heading)[0]))

    def _edited(self, edits: Iterable[CellEdit]) -> dict[tuple[int, int], str]:
        rows, cells = {row.id: row for row in self.rows}, dict[tuple[int, int], str]()
        for edit in edits:
            if (row := rows.get(edit.row)) and (columns := self._export.columns(edit.heading)):
                place = row.line, columns[0]
                if not _differ(cells.get(place, self._text(row, edit.heading)), edit.before):
                    cells[place] = edit.after
        return cells

    def _for_import(self, cells: dict[tuple[int, int], str]) -> bytes:
        """The export's bytes with these cells, and without what would break Canvas's import."""
        export = self._export
        if export.platform != "canvas":
            return export.saved_with(cells)
        # Canvas finds an assignment by the number in its heading, so the words may change.
        heading = export.at(export.top, self._column)
        if (changed := _LIKE_A_TOTAL.sub(lambda found: found[0].capitalize(), heading)) != heading:
            cells[export.top, self._column] = changed
        added = (at for at, name in enumerate(export.headings) if "github" in name)
        return export.saved_with(
            cells, without=[at for at in added if not _ASSIGNMENT.fullmatch(export.headings[at])]
        )

    def _choose_column(self, wanted: str | None) -> int:
        export = self._export
        if export.platform == "canvas":
            # A total is headed like an assignment if its grading period is called `2026`.
            maxima = self._line_of_maxima()
            choices = [
                at
                for at, name in enumerate(export.headings)
                if _ASSIGNMENT.fullmatch(name) and not export.at(maxima, at).startswith("(")
            ]
        else:
            choices = export.columns("grade")
        fitting = choices
        if wanted:
            fitting = [at for at, name in enumerate(export.headings) if _is_called(name, wanted)]
        if len(fitting) == 1:
            return fitting[0]
        cause = "choose the column to fill"
        if wanted and not fitting:
            cause = f"there is no column {brief(wanted)}; choose one"
        elif not choices and export.platform == "canvas":
            cause = "it has no assignment; make one and export again, or choose a column"
        offered = fitting or choices or range(len(export.headings))
        listed = ", ".join(repr(export.at(export.top, at)) for at in offered)
        raise KataError(f"{self.path}: {cause} with --column: {listed}")

    def _line_of_maxima(self) -> int:
        for line, row in enumerate(self._export.rows):
            if "points possible" in map(tidy, row):
                return line
        raise KataError(f"{self.path}: the row Points Possible is missing")

    def _scale(self, line: int) -> _Scale:
        export = self._export
        if export.platform == "canvas":
            line, column = self._line_of_maxima(), self._column
        else:
            column = (export.columns("maximum grade") or [self._column + 1])[0]
        written = export.at(line, column)
        # Moodle never groups thousands, but Canvas's `1,000` is 1 in some countries.
        is_ambiguous = export.platform == "canvas" and re.search(r"[.,][0-9]{3}$", written)
        if is_ambiguous or not (maximum := _number(written)):
            raise KataError(
                f"{self.path}:{line + 1}: the maximum of {brief(self.column)} is {brief(written)};"
                " it must be a number above 0, such as 10 or 12.50"
            )
        mark = re.search(r"([.,])[0-9]+$", written)
        return _Scale(maximum, mark[1] if mark else "," if export.delimiter == ";" else ".")

    def _why_left(self, row: Row, claims: int) -> str:
        if claims > 1:
            return f"{claims} hand-ins match {row.name}"
        if (held := self.cell(row)).upper() in ("EX", "N/A"):
            return f"the cell says {held}"
        if self._export.under(row.line, "grade can be changed") == "no":
            return "the worksheet says that the grade cannot be changed"
        return ""


def _is_called(heading: str, wanted: str) -> bool:
    """Whether `wanted` is the heading, or either part of one like `Homework 3 (1234)`."""
    found = _ASSIGNMENT.fullmatch(heading)
    return tidy(wanted) in (heading, *(found.groups() if found else ()))


def _differ(first: str, second: str) -> bool:
    """Whether two cells differ in meaning. `17.50` and `17,5` do not."""
    return first != second and (_number(first) is None or _number(first) != _number(second))


def _number(written: str) -> float | None:
    """The number in a cell, or None. The last point or comma is the decimal mark."""
    found = re.fullmatch(r"([0-9]+|[0-9]{1,3}(?:[., ][0-9]{3})+(?=[.,]))(?:[.,]([0-9]+))?", written)
    return float(f"{re.sub('[^0-9]', '', found[1])}.{found[2] or 0}") if found else None
