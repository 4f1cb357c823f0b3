"""The files beside a submission that it is allowed to use."""

import os
import posixpath
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from kata import files
from kata.submission.submission import MAX_SUBMISSION_MB, tidy


class SourceDir:
    """Reads the files beside a submission, by forward-slash paths that stay within its folder."""

    def __init__(self, submission: Path, own: Path, never: Iterable[Path]) -> None:
        self._folder, self._own = submission.parent, own.resolve()
        # By identity and not by name, which a hard link or a change of case would get round.
        self._barred = {_identity(path) for path in (submission, *never)} - {None}

    def is_called(self, package: Sequence[str]) -> bool:
        """Whether the folder's own path ends with these names."""
        return self._folder.resolve().parts[-len(package) :] == tuple(package)

    def read(self, path: str) -> bytes | None:
        """A file's tidied text, or None if it is missing or is not the submission's to use."""
        real = self._allowed(path)
        if not real or not os.path.isfile(real):
            return None
        return tidy(files.read_bytes(real, MAX_SUBMISSION_MB))

    def listing(self, folder: str = "") -> list[str]:
        """The paths of the files directly in a folder, but for any that is too large to use."""
        with suppress(OSError):
            if real := self._allowed(folder):
                names = sorted(entry.name for entry in os.scandir(real) if _is_small_file(entry))
                paths = (posixpath.normpath(posixpath.join(folder, name)) for name in names)
                return [path for path in paths if self._allowed(path)]
        return []

    def _allowed(self, path: str) -> Path | None:
        # Windows' rules are the wider: they know both slashes, and drives.
        written = PureWindowsPath(posixpath.normpath(path))
        if written.anchor or ".." in written.parts:
            return None
        try:
            real = self._folder.joinpath(*written.parts).resolve(strict=True)
        except (OSError, RuntimeError, ValueError):
            return None
        is_barred = any(_identity(each) in self._barred for each in (real, *real.parents))
        return real if real.is_relative_to(self._own) and not is_barred else None


def _is_small_file(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_file() and entry.stat().st_size <= MAX_SUBMISSION_MB * files.MB
    except OSError:
        return False


def _identity(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    # Some network drives number no file.
    return (status.st_dev, status.st_ino) if status.st_ino else path.resolve()
