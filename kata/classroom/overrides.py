"""The grades and cells that a teacher set by hand, which no run of a batch replaces."""

from collections.abc import Collection
from pathlib import Path

from msgspec import Struct

from kata.classroom import storage
from kata.classroom.names import Student
from kata.errors import brief

FORMAT = 1
# What the platforms take in place of a number.
_WORDS = ("", "-", "ex", "n/a", "complete", "incomplete")


class Override(Struct, kw_only=True):
    """A grade set by the teacher, for a student or else for a row of the gradebook."""

    katas: list[str]
    student: Student | None = None
    row: str = ""
    # Out of 100. None for a cell that holds no number, such as EX.
    points: float | None
    reason: str
    # The cell as it was typed, if the grade was edited in the gradebook.
    cell: str | None = None
    # Of the hand-in that the teacher saw.
    digest: str = ""

    @property
    def oddity(self) -> str:
        """A warning if the cell looks mistyped, or else an empty string."""
        if self.points is None and (self.cell or "").lower() not in _WORDS:
            return f"{brief(self.cell)} was typed in the gradebook, and is no number of points"
        if self.points and self.points > 100:
            return f"{self.cell} was typed in the gradebook, and is {self.points:g}% of the maximum"
        return ""

    def is_for(self, student: Student | None, row: str | None) -> bool:
        if self.student:
            return student is not None and student.key == self.student.key
        return self.row == row


class CellEdit(Struct, frozen=True):
    """An edit of a gradebook cell other than a grade. It lapses if a newer export changes it."""

    row: str
    heading: str
    before: str
    after: str


class Overrides(Struct):
    format: int = FORMAT
    # The oldest first. For each student, the last one counts.
    grades: list[Override] = []
    cells: list[CellEdit] = []

    @classmethod
    def read(cls, folder: Path) -> "Overrides":
        if not (file := folder / storage.OVERRIDES).exists():
            return cls()
        return storage.read_json(file, cls, FORMAT, "mend it, or delete it to drop every override")

    def write(self, folder: Path) -> None:
        storage.write_json(folder / storage.OVERRIDES, self)

    def matching(
        self, katas: Collection[str], student: Student | None, row: str | None
    ) -> list[Override]:
        """The overrides for this student or row, except those that were set for other katas."""
        own = (each for each in self.grades if each.is_for(student, row))
        return [each for each in own if not set(each.katas).isdisjoint(katas)]
