"""A batch's output folder: the names of its files, and how they are read and written."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import msgspec

from kata import files, stored
from kata.errors import KataError
from kata.stored import Stored

SETTINGS, RESULTS, ROSTER, OVERRIDES = "batch.json", "results.jsonl", "class.json", "overrides.json"
GRADES, STUDENTS, SIMILAR = "grades.csv", "students.csv", "similar.csv"
LOOKS, NOT_GRADED = "needs-a-look.csv", "not-graded.csv"
REPORT, FEEDBACK, FEEDBACK_ZIP = "report.html", "feedback", "feedback.zip"
GRADEBOOK = "gradebook.csv"
# A copy of the gradebook as the kit last saw it, against which edits by hand show.
GRADEBOOK_SEEN = ".gradebook.csv"
LOCK = ".lock"

_WRITTEN = (
    *(SETTINGS, RESULTS, ROSTER, OVERRIDES, GRADES, STUDENTS, SIMILAR, LOOKS, NOT_GRADED),
    *(REPORT, FEEDBACK, FEEDBACK_ZIP, GRADEBOOK),
)
_MAX_MB = 200


def check_is_free(folder: Path) -> None:
    """Raises KataError if a batch would overwrite a file in a folder that no batch has used."""
    if sum((folder / name).exists() for name in (SETTINGS, RESULTS, LOCK)) > 1:
        return
    for name in _WRITTEN:
        if os.path.lexists(folder / name):
            raise not_ours(folder / name)


def not_ours(file: Path) -> KataError:
    return KataError(f"{file} would be overwritten; move it, or give --out a new folder")


def read_json(file: Path, schema: type[Stored], newest_format: int, remedy: str) -> Stored:
    try:
        return stored.decode(files.read_text(file, _MAX_MB), schema, newest_format, file)
    except msgspec.DecodeError as error:
        raise KataError(f"{file}: {error}; {remedy}") from None


def write_json(file: Path, value: object) -> None:
    write(file, msgspec.json.encode(value) + b"\n")


def write(file: Path, content: bytes) -> None:
    with replacing(file) as stream:
        stream.write(content)


@contextmanager
def writing(file: Path) -> Iterator[None]:
    """Turns a failure to write into a message."""
    try:
        yield
    except OSError as error:
        raise KataError(
            f"cannot write {file}: {error.strerror}. The results so far are kept;"
            " once that is mended, the same command resumes."
        ) from None


@contextmanager
def replacing(file: Path) -> Iterator[BinaryIO]:
    with writing(file), files.replacing(file) as stream:
        yield stream
