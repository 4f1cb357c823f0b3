"""The stored list of a batch's students, by which a run on one student keeps the others."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import msgspec
from msgspec import Struct

from kata.classroom import storage
from kata.classroom.names import Student
from kata.languages.task import Options

FORMAT = 2


class GradingFlags(Struct, frozen=True):
    """The command-line options that can change a grade."""

    entry: str | None = None
    python: str | None = None
    program: bool = False
    signature: str | None = None
    piece: str | None = None

    @classmethod
    def of(cls, options: Options) -> "GradingFlags":
        return msgspec.convert(options, cls, from_attributes=True)

    def applied_to(self, options: Options) -> Options:
        return msgspec.structs.replace(options, **msgspec.structs.asdict(self))


class RosterEntry(Struct, kw_only=True, gc=False):
    """The record of one student's hand-in: where it came from, and which files were graded."""

    student: Student
    late: bool = False
    # How the name of a file must begin for the platform to hand it back.
    prefix: str = ""
    # The student's own name for the file that has this prefix on Canvas.
    attachment: str = ""
    origins: tuple[str, ...] = ()
    flags: GradingFlags = GradingFlags()
    digest: str = ""
    # The digests of the hand-ins that it took the place of, and which do not come back.
    replaces: tuple[str, ...] = ()
    # Whether it came by another way than the rest of the class.
    regraded: bool = False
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
    """The content of class.json. `migration.read_roster` reads it."""

    format: int = FORMAT
    katas: list[str] = []
    # For each kata, its installed name or its path.
    references: list[str] = []
    paths: list[str] = []
    entries: list[RosterEntry] = []
    # The files that are nobody's.
    strays: RosterEntry = msgspec.field(default_factory=lambda: RosterEntry(student=Student("")))
    rubric: str | None = None
    gradebook: str | None = None
    column: str | None = None
    # The names of the files in feedback/ that the kit wrote.
    pages: list[str] = []

    def write(self, folder: Path) -> None:
        storage.write_json(folder / storage.ROSTER, self)

    def paths_around(self, paths: Sequence[Path]) -> list[Path]:
        """The earlier runs' paths if all of `paths` lie inside them, or else an empty list."""
        if all(any(Path(each) in path.parents for each in self.paths) for path in paths):
            return [Path(path) for path in self.paths if Path(path).exists()]
        return []

    def untouched(self, paths: Sequence[Path], found: Iterable[Student]) -> list[RosterEntry]:
        """The earlier entries that a run on these paths neither replaces nor finds removed."""
        keys = {student.key for student in found}
        return [
            entry
            for entry in self.entries
            if entry.student.key not in keys and not overlap(entry.origins, paths)
        ]


def overlap(origins: Iterable[str | Path], paths: Sequence[str | Path]) -> bool:
    return any(
        Path(origin).is_relative_to(path) or Path(path).is_relative_to(origin)
        for origin in origins
        for path in paths
    )
