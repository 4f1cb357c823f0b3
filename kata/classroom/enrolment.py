"""Finds the rows of a gradebook that each hand-in belongs to."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from kata.classroom.export import PARTICIPANT, Export, legible
from kata.classroom.marks import Mark, Row
from kata.classroom.names import Student, alias, words
from kata.errors import KataError

# The headings, in either platform, of what a folder may be named for.
_PERSONAL = re.compile(r"student|full name|.*\b(id|email|username|login|github)\b.*")


class Enrolment:
    def __init__(self, export: Export) -> None:
        self._export = export
        self.rows = self._read_rows()

    def enrol(self, marks: Sequence[Mark]) -> None:
        """Gives each mark its gradebook rows, and takes the name and lateness from them."""
        for mark, rows in zip(marks, self._match([each.student for each in marks]), strict=True):
            mark.rows = list(rows)
            if not rows:
                mark.warnings.append("matches no single student of the gradebook")
            elif mark.student.platform == "canvas" and not _has_lost_letters(name := rows[0].name):
                if mark.student.may_be(name):
                    mark.name = name
                else:
                    mark.warnings.append(f"seems to be a group, but only {name} has its grade")
            statuses = " ".join(self._export.under(row.line, "status") for row in rows)
            mark.late |= bool(re.search(r"\blate\b", statuses))
            if "draft" in statuses and not mark.entry.regraded:
                mark.doubts.append(
                    "graded, though Moodle says it is a draft that was not submitted"
                )

    def _read_rows(self) -> list[Row]:
        export = self._export
        rows = []
        names = export.columns("student", "lastname", "firstname", "full name") or [1]
        personal = list(filter(_PERSONAL.fullmatch, export.headings))
        for line in range(export.top + 1, len(export.rows)):
            if number := self._id(line):
                name = ", ".join(export.at(line, column) for column in names)
                cells = [name, *(export.under(line, heading) for heading in personal)]
                aliases = {alias(each) for cell in cells for each in (cell, cell.split("@")[0])}
                rows.append(Row(line, number, legible(name), frozenset(aliases - {""})))
        if not rows:
            raise KataError(f"{export.path}: it lists no student")
        return rows

    def _id(self, line: int) -> str:
        """The student's ID on this line, or an empty string if the line is not a student's."""
        export = self._export
        if export.platform == "moodle":
            found = PARTICIPANT.fullmatch(export.under(line, "identifier") or export.at(line, 0))
            return found[1].lstrip("0") if found else ""
        if re.search(r"[0-9]e\+?[0-9]", written := export.under(line, "id")):
            raise KataError(
                f"{export.path}:{line + 1}: a spreadsheet has rounded the ID to {written};"
                " export the gradebook again"
            )
        # A spreadsheet may have written 1,234 or 1234.0.
        digits = re.sub(r"[.,]0{1,2}$|[,.' =\"]", "", written)
        return digits.lstrip("0") if digits.isdecimal() else ""

    def _match(self, students: Sequence[Student]) -> list[list[Row]]:
        by_id, by_alias, by_group = defaultdict(list), defaultdict(list), defaultdict(list)
        for row in self.rows:
            by_id[row.id].append(row)
            by_group["".join(words(self._export.under(row.line, "group")))].append(row)
            for each in row.aliases:
                by_alias[each].append(row)
        # GitHub Classroom names each repository ASSIGNMENT-USERNAME.
        starts = Counter(
            each.name[: dash.end()] for each in students for dash in re.finditer("-", each.name)
        )
        shared = sorted(start for start, count in starts.items() if 2 * count > len(students))

        def match(student: Student) -> list[Row]:
            group = "".join(words(student.name))
            if student.platform == "moodle" and group and group in by_group:
                return by_group[group]
            if student.platform == self._export.platform:
                return [row for row in by_id[student.id.lstrip("0")] if self._may_be(row, student)]
            aliases = (alias(student.name.removeprefix(start)) for start in ["", *shared])
            found = next((by_alias[each] for each in aliases if by_alias[each]), [])
            return found if len(found) == 1 else []

        return list(map(match, students))

    def _may_be(self, row: Row, student: Student) -> bool:
        """Whether a row with the student's ID can be theirs.

        Moodle numbers groups as it does participants, so there the name must agree too.
        """
        if self._export.platform != "moodle" or _has_lost_letters(row.name):
            return True
        # Under anonymous marking, everyone has the name `Participant`.
        called = f"{self._export.at(row.line, 0).rstrip('0123456789')} {row.name}"
        return max(words(student.name), key=len, default="") in "".join(words(called))


def _has_lost_letters(name: str) -> bool:
    """Whether a spreadsheet replaced letters of the name, so that only the ID can be trusted."""
    return "?" in name or "\ufffd" in name
