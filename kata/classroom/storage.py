"""What every file of a batch's output folder shares: how it is written, and its format number."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import msgspec

from kata import files
from kata.errors import KataError
from kata.grading.result import FORMAT


class Versioned(msgspec.Struct):
    format: int


def check_format(text: str | bytes, file: Path) -> None:
    if (version := msgspec.json.decode(text, type=Versioned).format) != FORMAT:
        raise KataError(f"{file} is in format {version}; it needs a newer chess-kata")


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
