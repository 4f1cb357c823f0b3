"""Unpacks untrusted zips, within limits on their size."""

import os
import stat
import time
import zipfile
import zlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath, PureWindowsPath

from kata.errors import KataError
from kata.files import MB
from kata.submission.submission import MAX_SUBMISSION_MB

MAX_NESTED_ZIPS = 3
MAX_ENTRY_MB = 50

_MOST_FOLDERS_DEEP = 30
_CLUTTER = {"__MACOSX", "__pycache__", "node_modules", "Thumbs.db", "desktop.ini"}
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError)


@dataclass(slots=True)
class Allowance:
    """A limit on the files and bytes that several zips may unpack to, and how much is used."""

    files: int
    mb: int
    # A wider allowance that these zips count towards as well.
    within: "Allowance | None" = None
    files_taken: int = 0
    bytes_taken: int = 0

    def take(self, files: int, size: int) -> None:
        whose = "" if self.within else " for a whole class"
        if self.files_taken + files > self.files:
            raise KataError(f"past the limit of {self.files:,} files{whose}")
        if self.bytes_taken + size > self.mb * MB:
            raise KataError(f"past the limit of {self.mb:,} MB unpacked{whose}")
        if self.within:
            self.within.take(files, size)
        self.files_taken += files
        self.bytes_taken += size


def for_a_class() -> Allowance:
    return Allowance(files=100_000, mb=4_000)


def for_a_student(within: Allowance | None = None) -> Allowance:
    return Allowance(files=2_000, mb=100, within=within or for_a_class())


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def is_clutter(name: str) -> bool:
    return name.startswith(".") or name in _CLUTTER


def listing(archive: Path) -> list[PurePosixPath]:
    """The paths in the zip. A damaged zip has none here, and `unpack` reports it."""
    with suppress(*_DAMAGE), zipfile.ZipFile(archive) as opened:
        return [PurePosixPath(_name(entry)) for entry in opened.infolist()]
    return []


def unpack(archive: Path, folder: Path, allowance: Allowance) -> dict[str, str]:
    """Unpacks the zip, and returns each refused entry's name with the reason.

    Raises KataError if the whole zip is refused.
    """
    try:
        with zipfile.ZipFile(archive) as opened:
            entries = {entry: _name(entry) for entry in opened.infolist()}
            entries = {entry: name for entry, name in entries.items() if not name.endswith("/")}
            refused = {name: why for entry, name in entries.items() if (why := _fault(entry, name))}
            wanted = _without_clutter({e: n for e, n in entries.items() if n not in refused})
            allowance.take(len(wanted) + len(refused), sum(entry.file_size for entry in wanted))
            for entry, name in wanted.items():
                try:
                    _extract(opened, entry, folder / name)
                except _DAMAGE:
                    refused[name] = "damaged in the zip"
                except OSError as error:
                    refused[name] = f"cannot be unpacked: {error.strerror}"
            return refused
    except KataError:
        raise
    except _DAMAGE:
        raise KataError("not a zip, or a damaged one") from None
    except OSError as error:
        raise KataError(f"cannot be read: {error.strerror}") from None


def _name(entry: zipfile.ZipInfo) -> str:
    name = entry.filename.replace("\\", "/")
    if not entry.flag_bits & 0x800:
        # macOS writes UTF-8 without setting this flag.
        with suppress(UnicodeError):
            return name.encode("cp437").decode()
    return name


def _fault(entry: zipfile.ZipInfo, name: str) -> str:
    parts = PurePosixPath(name).parts
    if name.startswith("/") or ".." in parts or any(PureWindowsPath(each).drive for each in parts):
        return "its path leads out of the zip"
    if any(map(is_clutter, parts)):
        return ""
    if stat.S_ISLNK(entry.external_attr >> 16):
        return "a link in a zip; not followed"
    if len(parts) > _MOST_FOLDERS_DEEP:
        return f"past the limit of {_MOST_FOLDERS_DEEP} folders deep"
    if entry.file_size > MAX_ENTRY_MB * MB:
        return f"larger than the limit of {MAX_ENTRY_MB} MB unpacked"
    if entry.flag_bits & 1:
        return "locked with a password"
    # With the other methods, zipfile does not bound what one read unpacks.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return "compressed by an unusual method; zip it again"
    return ""


def _without_clutter(entries: dict[zipfile.ZipInfo, str]) -> dict[zipfile.ZipInfo, str]:
    paths = {entry: PurePosixPath(name) for entry, name in entries.items()}
    venvs = {path.parent for path in paths.values() if path.name == "pyvenv.cfg"}
    return {
        entry: entries[entry]
        for entry, path in paths.items()
        if not any(map(is_clutter, path.parts)) and not (venvs and venvs.intersection(path.parents))
    }


def _extract(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, target: Path) -> None:
    # Of a large file that holds no others, it is enough to see that it is too large to grade.
    holds_others = target.suffix.lower() in (".zip", ".ipynb")
    with archive.open(entry) as stream:
        data = stream.read((MAX_ENTRY_MB if holds_others else MAX_SUBMISSION_MB) * MB + 1)
    target.parent.mkdir(parents=True, exist_ok=True)
    with target.open("xb") as file:
        file.write(data)
    saved = time.mktime((*entry.date_time, 0, 0, -1))
    os.utime(target, (saved, saved))
