"""Collects one student's files, from folders and zips."""

import hashlib
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

from kata.classroom import archives, names
from kata.classroom.folders import LEADS_OUT, entries, is_folder, stays_in, why_not_a_file
from kata.classroom.names import Label, Student
from kata.errors import KataError
from kata.files import display_name
from kata.languages import endings
from kata.languages.reading import read_submission
from kata.submission.submission import Submission


class StudentFile(NamedTuple):
    # As the reports call it.
    name: str
    path: Path
    # Where it lies among the student's files, under the name that they gave it.
    place: PurePosixPath
    # The only folder that its helpers may come from. None if it lies among other people's files.
    own: Path | None = None
    upload: int = 0

    @property
    def first_name(self) -> str:
        return names.first_name(self.place).name

    @property
    def recency(self) -> tuple[int, tuple[int, ...]]:
        return self.upload, names.attempt(self.place)


@dataclass(slots=True)
class HandIn:
    student: Student
    # Where zips are unpacked.
    scratch: Path
    # No file or folder of these is any part of a hand-in.
    never: tuple[Path, ...] = ()
    # What the platform wrote into the names of its files.
    labels: list[Label] = field(default_factory=list)
    # The files and folders, or the class's zip, that it was taken from.
    origins: list[Path] = field(default_factory=list)
    files: list[StudentFile] = field(default_factory=list)
    # By name, with the reason: what was unsafe to open, and what could not be opened.
    refused: dict[str, str] = field(default_factory=dict)
    failed: dict[str, str] = field(default_factory=dict)
    doubts: list[str] = field(default_factory=list)
    # As in the roster's entry.
    replaces: set[str] = field(default_factory=set)
    regraded: bool = False
    allowance: archives.Allowance = field(default_factory=archives.for_a_student)

    def add(self, found: StudentFile, zips: int = 0) -> None:
        """Adds a file to the hand-in, or every file in a folder or a zip."""
        waiting = [found]
        while waiting:
            file = waiting.pop()
            try:
                if file.own and not stays_in(file.path, file.own):
                    self.refused[file.name] = LEADS_OUT
                elif is_folder(file.path):
                    waiting += reversed(list(self._inside(file)))
                elif why := why_not_a_file(file.path):
                    self.refused[file.name] = why
                elif archives.is_zip(file.path):
                    self._unpack(file, zips + 1)
                else:
                    self.files.append(file)
            except OSError as error:
                self.failed[file.name] = f"cannot be read: {error.strerror}"
            except KataError as error:
                self.failed[file.name] = str(error)

    def read(self, file: StudentFile) -> Submission:
        """Reads the file as a submission, with helper files from this hand-in only."""
        loose = [each for each in self.files if not each.own]
        if file.own or len(loose) == 1:
            return read_submission(file.path, file.name, file.own, self.never)
        # Files that a platform renamed refer to each other by their first names.
        with TemporaryDirectory(dir=self.scratch) as folder:
            own = Path(folder)
            for each in [*sorted(loose, key=lambda each: each.recency), file]:
                shutil.copyfile(each.path, main := own / each.first_name)
            return read_submission(main, file.name, own)

    def digest(self) -> str:
        """A hash of the files' names and contents, which stays the same if the hand-in moves."""
        digest = hashlib.sha256()
        for file in sorted(self.files, key=lambda each: (each.place, each.upload)):
            with suppress(OSError), file.path.open("rb") as stream:
                digest.update(
                    os.fsencode(file.place) + hashlib.file_digest(stream, "sha256").digest()
                )
        return digest.hexdigest()[:32]

    def label_of(self, graded: Iterable[StudentFile]) -> Label | None:
        """The label of the upload that gets the feedback: the latest, preferring a graded one."""
        uploads = {file.upload for file in graded}
        return max(self.labels, key=lambda it: (it.upload in uploads, it.upload), default=None)

    def helpers(self, main: StudentFile, submission: Submission) -> list[StudentFile]:
        """The files of the hand-in that `main` uses as helpers."""
        used = {PurePosixPath(name).name for name in submission.helpers}
        beside = (file for file in self.files if file.own == main.own and file != main)
        return [file for file in beside if used & {file.place.name, file.first_name}]

    def _inside(self, folder: StudentFile) -> Iterator[StudentFile]:
        for path in entries(folder.path, self.never):
            name = f"{folder.name}/{display_name(path.name)}"
            yield folder._replace(name=name, path=path, place=folder.place / path.name)

    def _unpack(self, file: StudentFile, depth: int) -> None:
        if depth > archives.MAX_NESTED_ZIPS:
            raise KataError(
                f"past the limit of {archives.MAX_NESTED_ZIPS} zips, one inside another"
            )
        folder = Path(mkdtemp(dir=self.scratch))
        refused = archives.unpack(file.path, folder, self.allowance)
        self.refused |= {f"{file.name}/{name}": why for name, why in refused.items()}
        self.add(file._replace(path=folder, own=folder), depth)


def is_source(path: Path) -> bool:
    return path.suffix.lower() in endings()


def why_not_source() -> str:
    return f"its name does not end in {', '.join(endings())}"
