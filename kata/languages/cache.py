"""The cache of what toolchains build from the kit's own files, such as a precompiled header.

No submission has a part in these builds, and the sandbox shows the folder read-only. Each entry
keeps a checksum of its files, so one that is damaged in any way is built again.
"""

import atexit
import hashlib
import os
import shutil
import tempfile
import time
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from kata.errors import KitFault
from kata.files import MB

# Entries of another layout go in another folder.
_FORMAT = "v1"
_KEPT_SECONDS = 30 * 24 * 3600
# It is written last, and its date is that of the entry's last use.
_CHECKSUM_FILE = "used"


def root() -> Path:
    """The user's cache folder or, if that cannot be written, a temporary one."""
    folder = _chosen_root()
    with suppress(OSError):  # The user may delete it while the kit runs.
        folder.mkdir(parents=True, exist_ok=True)
    return folder


@cache
def _chosen_root() -> Path:
    from platformdirs import user_cache_path  # Slow, and a Python grade does without.

    with suppress(OSError, RuntimeError):
        folder = user_cache_path("chess-kata", appauthor=False) / _FORMAT
        folder.mkdir(parents=True, exist_ok=True)
        if os.access(folder, os.W_OK):
            return folder.resolve()
    folder = Path(tempfile.mkdtemp(prefix="kata-cache-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder.resolve()


def built(
    tool: Path, inputs: object, build: Callable[[Path], None], files: Mapping[str, bytes] = {}
) -> Path:
    """A cached folder that `build` fills from `files`, once for each tool and `inputs`."""
    status = tool.stat()
    # An entry may hold its own path, so one that has been moved is of no use.
    key = repr((root(), tool, status.st_size, status.st_mtime_ns, inputs, files))
    folder = root() / f"{tool.name}-{hashlib.sha256(key.encode()).hexdigest()[:16]}"
    try:
        if not _is_sound(folder):
            _fill(folder, build, files)
        os.utime(folder / _CHECKSUM_FILE)
    except OSError as error:
        raise KitFault(f"cannot write to the cache in {root()}: {error}") from None
    return folder


def _is_sound(folder: Path) -> bool:
    try:
        return (folder / _CHECKSUM_FILE).read_bytes() == _checksum(folder)
    except OSError:
        return False


def _checksum(folder: Path) -> bytes:
    lines = []
    for path in sorted(folder.rglob("*")):
        if path.name != _CHECKSUM_FILE and path.is_file():
            status = path.stat()
            lines.append(f"{path} {_crc(path, status.st_size, status.st_ctime_ns)}\n")
    return os.fsencode("".join(lines))


@cache
def _crc(path: Path, _size: int, _changed: int) -> int:
    crc = 0
    with path.open("rb") as file:
        while chunk := file.read(MB):
            crc = zlib.crc32(chunk, crc)
    return crc


def _fill(folder: Path, build: Callable[[Path], None], files: Mapping[str, bytes]) -> None:
    from filelock import FileLock  # Slow, and seldom needed.

    # It is built where it will stay, since a precompiled header remembers paths.
    with FileLock(root() / "lock"):
        if _is_sound(folder):
            return
        _forget_the_long_unused()
        shutil.rmtree(folder, ignore_errors=True)
        folder.unlink(missing_ok=True)
        folder.mkdir()
        try:
            for name, content in files.items():
                (folder / name).parent.mkdir(exist_ok=True)
                (folder / name).write_bytes(content)
            build(folder)
        except BaseException:
            shutil.rmtree(folder, ignore_errors=True)
            raise
        (folder / _CHECKSUM_FILE).write_bytes(_checksum(folder))


def _forget_the_long_unused() -> None:
    for used in root().glob(f"*/{_CHECKSUM_FILE}"):
        with suppress(OSError):
            if used.stat().st_mtime < time.time() - _KEPT_SECONDS:
                shutil.rmtree(used.parent)
