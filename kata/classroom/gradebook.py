"""Fills one column of a Canvas export or a Moodle worksheet, and leaves the rest as it was."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from kata.classroom.export import PARTICIPANT, Export, tidy
from kata.classroom.names import Student, words
from kata.classroom.standing import Standing
from kata.errors import KataError, brief

_ASSIGNMENT = re.compile(r"(.*?)\s*\(([0-9]+)\)")
# The headings, in either platform, of what a folder may be named for.
_PERSONAL = re.compile(r"student|full name|.*\b(id|email|username|login|github)\b.*")


@dataclass
class Filled:
    column: str
    content: bytes = b""
    grades: int = 0
    # How many of those took the place of another grade.
    replaced: int = 0
    # The gradebook's students who handed in nothing.
    absent: list[str] = field(default_factory=list)


@dataclass
class _Person:
    line: int
    id: str
    name: str
    aliases: set[str]


class _Scale(NamedTuple):
    maximum: float
    decimal_mark: str


class Gradebook:
    def __init__(self, path: Path, column: str | None = None) -> None:
        self.path, self._export = path, Export(path)
        self._column = self._choose_column(column)
        self.column = _legible(self._export.at(self._export.top, self._column))
        self._people = self._read_people()
        self._scales = {person.line: self._scale(person.line) for person in self._people}

    def fill(self, standings: Sequence[Standing]) -> Filled:
        """Adds to each standing what the gradebook says of it: lateness, or a reason to look."""
        export = self._export
        filled, cells = Filled(self.column), {}
        matches = self._match([each.student for each in standings])
        claims = Counter(person.line for people in matches for person in people)
        for standing, people in zip(standings, matches, strict=True):
            if not people:
                standing.looks.append("matches no single student of the gradebook")
            elif standing.student.platform == "canvas" and not _is_garbled(people[0].name):
                standing.name = people[0].name
            for person in people:
                standing.late |= bool(re.search(r"\blate\b", export.under(person.line, "status")))
                if why := self._why_left(person, claims[person.line]):
                    standing.looks.append(f"not in the gradebook: {why}")
                elif standing.total is not None:
                    maximum, mark = self._scales[person.line]
                    grade = round(standing.total * maximum / 100, 2)
                    before = export.at(person.line, self._column)
                    filled.grades += 1
                    filled.replaced += before not in ("", "-") and _number(before) != grade
                    cells[person.line] = f"{grade:.2f}".replace(".", mark)
        filled.absent = [person.name for person in self._people if person.line not in claims]
        filled.content = export.saved_with(self._column, cells)
        return filled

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
            choices = [at for at, name in enumerate(export.headings) if name == "grade"]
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

    def _read_people(self) -> list[_Person]:
        export = self._export
        people = []
        names = export.columns("student", "lastname", "firstname", "full name") or [1]
        personal = list(filter(_PERSONAL.fullmatch, export.headings))
        for line in range(export.top + 1, len(export.rows)):
            if number := self._id(line):
                name = ", ".join(export.at(line, column) for column in names)
                cells = [name, *(export.under(line, heading) for heading in personal)]
                aliases = {_alias(each) for cell in cells for each in (cell, cell.split("@")[0])}
                people.append(_Person(line, number, _legible(name), aliases - {""}))
        if not people:
            raise KataError(f"{self.path}: it lists no student")
        return people

    def _id(self, line: int) -> str:
        """Empty for a row that is no student's."""
        export = self._export
        if export.platform == "moodle":
            found = PARTICIPANT.fullmatch(export.under(line, "identifier") or export.at(line, 0))
            return found[1].lstrip("0") if found else ""
        if re.search(r"[0-9]e\+?[0-9]", written := export.under(line, "id")):
            raise KataError(
                f"{self.path}:{line + 1}: a spreadsheet has rounded the ID to {written};"
                " export the gradebook again"
            )
        # A spreadsheet may have written 1,234 or 1234.0.
        digits = re.sub(r"[.,]0{1,2}$|[,.' =\"]", "", written)
        return digits.lstrip("0") if digits.isdecimal() else ""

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
        if not (maximum := _number(written)):
            raise KataError(
                f"{self.path}:{line + 1}: the maximum of {brief(self.column)} is {brief(written)};"
                " it must be a number above 0, such as 10 or 12.50"
            )
        mark = re.search(r"([.,])[0-9]+$", written)
        return _Scale(maximum, mark[1] if mark else "," if export.delimiter == ";" else ".")

    def _match(self, students: Sequence[Student]) -> list[list[_Person]]:
        by_id, by_alias, by_group = defaultdict(list), defaultdict(list), defaultdict(list)
        for person in self._people:
            by_id[person.id].append(person)
            by_group["".join(words(self._export.under(person.line, "group")))].append(person)
            for alias in person.aliases:
                by_alias[alias].append(person)
        # GitHub Classroom names each repository ASSIGNMENT-USERNAME.
        starts = Counter(
            each.name[: dash.end()] for each in students for dash in re.finditer("-", each.name)
        )
        shared = sorted(start for start, count in starts.items() if 2 * count > len(students))

        def match(student: Student) -> list[_Person]:
            group = "".join(words(student.name))
            if student.platform == "moodle" and group and group in by_group:
                return by_group[group]
            if student.platform == self._export.platform:
                numbered = by_id[student.id.lstrip("0")]
                return [person for person in numbered if self._may_be(person, student)]
            aliases = (_alias(student.name.removeprefix(start)) for start in ["", *shared])
            found = next((by_alias[alias] for alias in aliases if by_alias[alias]), [])
            return found if len(found) == 1 else []

        return list(map(match, students))

    def _may_be(self, person: _Person, student: Student) -> bool:
        """Moodle's downloads number groups as they do participants, so the name must agree too."""
        if self._export.platform != "moodle" or _is_garbled(person.name):
            return True
        # Under anonymous marking, everyone has the name `Participant`.
        row = f"{self._export.at(person.line, 0).rstrip('0123456789')} {person.name}"
        return max(words(student.name), key=len, default="") in "".join(words(row))

    def _why_left(self, person: _Person, claims: int) -> str:
        held = self._export.at(person.line, self._column)
        if claims > 1:
            return f"{claims} hand-ins match {person.name}"
        if held.upper() in ("EX", "N/A"):
            return f"the cell says {held}"
        if self._export.under(person.line, "grade can be changed") == "no":
            return "the worksheet says that the grade cannot be changed"
        return ""


def _legible(cell: str) -> str:
    return cell.encode(errors="surrogateescape").decode(errors="replace")


def _is_garbled(name: str) -> bool:
    """Whether a spreadsheet saved it in an encoding other than UTF-8."""
    return "?" in name or "\ufffd" in name


def _is_called(heading: str, wanted: str) -> bool:
    """Canvas writes `Homework 3 (1234)`, and either part will do."""
    found = _ASSIGNMENT.fullmatch(heading)
    return tidy(wanted) in (heading, *(found.groups() if found else ()))


def _alias(name: str) -> str:
    """The same for `Lee, Zoë` and `zoe_lee`."""
    return " ".join(sorted(words(name)))


def _number(written: str) -> float | None:
    """None for anything else, and for the ambiguous `1,000`."""
    found = re.fullmatch(r"([0-9]+|[0-9]{1,3}(?:[., ][0-9]{3})+(?=[.,]))(?:[.,]([0-9]+))?", written)
    if not found or len(found[2] or "") == 3:
        return None
    return float(f"{re.sub('[^0-9]', '', found[1])}.{found[2] or 0}")
