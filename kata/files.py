"""Reading and writing users' files: bounded, never half written, and never through a link."""

import codecs
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from kata.errors import KataError

MB = 1 << 20
# Excel reads a CSV file as UTF-8 only if it starts with a byte order mark.
FOR_EXCEL = "utf-8-sig"


def read_bytes(path: Path, limit_mb: int) -> bytes:
    try:
        with path.open("rb") as file:
            return read_stream(file, str(path), limit_mb)
    except OSError as error:
        raise KataError(f"{path}: {error.strerror}") from None


def read_stream(stream: BinaryIO, name: str, limit_mb: int) -> bytes:
    data = stream.read(limit_mb * MB + 1)
    if len(data) > limit_mb * MB:
        raise KataError(f"{name}: larger than the limit of {limit_mb} MB")
    return data


def read_text(path: Path, limit_mb: int) -> str:
    return decode(read_bytes(path, limit_mb), path)


def read_verbatim(path: Path, limit_mb: int) -> tuple[str, str]:
    """The text, and the encoding that with `surrogateescape` gives back the very same bytes."""
    data = read_bytes(path, limit_mb)
    encoding = FOR_EXCEL if data.startswith(codecs.BOM_UTF8) else "utf-8"
    return data.decode(encoding, "surrogateescape"), encoding


def as_text(data: bytes) -> str:
    """Source code to read or show, in which a byte that is not UTF-8 does no harm."""
    return data.decode("utf-8-sig", "replace")


def as_output(data: bytes) -> str:
    """What a process wrote, with the same line endings on every system."""
    return as_text(data).replace("\r\n", "\n")


def decode(data: bytes, name: object) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise KataError(f"{name}:{line}: not UTF-8 text; save the file as UTF-8") from None


def display_name(path: str | Path) -> str:
    """A path as text that can be encoded, whatever bytes the file system holds."""
    return os.fsencode(path).decode(errors="backslashreplace")


def refuse_link(path: Path) -> Path:
    """The path, unless it is a link. One in a folder that someone sent may lead anywhere."""
    if path.is_symlink():
        raise KataError(f"{path} is a link, which is not followed; put the real thing in its place")
    return path


def make_folder(path: Path) -> None:
    """Makes the folder unless it is there. Raises KataError for a link to one."""
    refuse_link(path).mkdir(exist_ok=True)


def create(path: Path, content: bytes) -> bool:
    """Writes a new file whole, or not at all. Returns False if the name is taken."""
    try:
        file = path.open("xb")
    except FileExistsError:
        return False
    try:
        with _naming(path), file:
            file.write(content)
    except BaseException:
        path.unlink()
        raise
    return True


def append(path: Path, content: bytes) -> None:
    """Adds all of the content to the file, or none of it."""
    if create(refuse_link(path), content):
        return
    size = path.stat().st_size
    try:
        with _naming(path), path.open("ab") as file:
            file.write(content)
    except OSError:
        os.truncate(path, size)
        raise


def write_bytes(path: Path, content: bytes) -> None:
    """Like `replacing`, for content that is at hand."""
    with replacing(path) as file:
        file.write(content)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A stream whose content takes the place of `path` only once it is complete.

    A link is itself replaced. To write where a user's own link leads, pass `path.resolve()`.
    """
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    with _naming(path):
        draft.unlink(missing_ok=True)
        try:
            with draft.open("xb") as file:
                yield file
            if path.exists() and not path.is_symlink():
                shutil.copymode(path, draft)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Holds a lock beside the file, for which other processes wait."""
    # It imports asyncio, which every plugin and pytest run would pay for.
    from filelock import FileLock

    lock = path.with_name(f".{path.name.removeprefix('.')}.lock")
    if lock.is_symlink():
        lock.unlink()
    with FileLock(lock):
        yield


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    """Adds the file's name to an error that has none, such as that of a full disk."""
    try:
        yield
    except OSError as error:
        error.filename = error.filename or str(path)
        raise
