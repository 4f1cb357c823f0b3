"""Who is in a batch. It is stored, so that a run on one student's files keeps the others."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import msgspec
from msgspec import Struct

from kata.classroom.names import Student
from kata.classroom.storage import check_format, replacing
from kata.errors import KataError
from kata.grading.result import FORMAT

FILE = "class.json"


class Entry(Struct, kw_only=True, gc=False):
    """What came of one student's hand-in."""

    student: Student
    late: bool = False
    prefix: str = ""
    origins: tuple[str, ...] = ()
    # By kata, the name of the submission that was graded.
    graded: dict[str, str] = {}
    # The katas for which that file does not define the function asked for.
    guessed: tuple[str, ...] = ()
    # Those of them for which another function was called in its place.
    renamed: tuple[str, ...] = ()
    doubts: tuple[str, ...] = ()
    # By file, with the reason: what is no answer, is unsafe to open, or could not be graded.
    passed_over: dict[str, str] = {}
    refused: dict[str, str] = {}
    failed: dict[str, str] = {}


class Roster(Struct, kw_only=True):
    format: int = FORMAT
    katas: list[str] = []
    paths: list[str] = []
    entries: list[Entry] = []
    # The files that are nobody's.
    strays: Entry = msgspec.field(default_factory=lambda: Entry(student=Student("")))
    rubric: str | None = None
    gradebook: str | None = None
    column: str | None = None
    # The names of the files in feedback/ that the kit wrote.
    pages: list[str] = []

    @classmethod
    def read(cls, folder: Path) -> "Roster":
        if not (file := folder / FILE).exists():
            return cls()
        try:
            check_format(data := file.read_bytes(), file)
            return msgspec.json.decode(data, type=cls)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise KataError(f"{file}: {error}; delete it, and grade the whole class") from None

    def write(self, folder: Path) -> None:
        with replacing(folder / FILE) as stream:
            stream.writelines([msgspec.json.encode(self), b"\n"])

    def paths_around(self, paths: Sequence[Path]) -> list[Path]:
        """The paths of the earlier runs, if these are just some students' files within them."""
        if all(any(Path(each) in path.parents for each in self.paths) for path in paths):
            return [Path(path) for path in self.paths if Path(path).exists()]
        return []

    def untouched(self, paths: Sequence[Path], found: Iterable[Student]) -> list[Entry]:
        """The earlier entries that a run on these paths neither replaces nor finds removed."""
        keys = {student.key for student in found}
        return [
            entry
            for entry in self.entries
            if entry.student.key not in keys and not overlap(map(Path, entry.origins), paths)
        ]

    def was_regraded(self, entry: Entry) -> bool:
        """Whether a platform's student was last graded from outside the first download."""
        first = list(map(Path, self.paths[:1]))
        return bool(entry.student.platform) and not overlap(map(Path, entry.origins), first)

    def regrades_undone(self, student: Student, paths: Sequence[Path]) -> list[str]:
        """A warning, if going back to these paths undoes a regrade from some other."""
        if not set(map(str, paths)).intersection(self.paths[:1]):
            return []
        return [
            f"graded from the first download again, and no longer from {entry.origins[0]}"
            for entry in self.entries
            if entry.student.key == student.key and not overlap(map(Path, entry.origins), paths)
        ]


def overlap(origins: Iterable[Path], paths: Sequence[Path]) -> bool:
    return any(
        origin.is_relative_to(path) or path.is_relative_to(origin)
        for origin in origins
        for path in paths
    )
