"""Lists and checks the files in untrusted folders, without following a link out of them."""

import os
from collections.abc import Iterable
from pathlib import Path

from kata.classroom import archives

LEADS_OUT = "a link that leads out of the folder; not followed"


def entries(folder: Path, never: Iterable[Path] = ()) -> list[Path]:
    def is_clutter(path: Path) -> bool:
        if archives.is_clutter(path.name) or Path(os.path.realpath(path)) in never:
            return True
        return os.path.exists(path / "pyvenv.cfg")

    return sorted(path for path in folder.iterdir() if not is_clutter(path))


def is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def stays_in(path: Path, *folders: Path) -> bool:
    real = Path(os.path.realpath(path))
    return all(real.is_relative_to(os.path.realpath(folder)) for folder in folders)


def why_not_a_file(path: Path) -> str:
    if path.is_file():
        return ""
    if path.is_dir():
        return "a link to a folder; not followed"
    return "a broken link" if path.is_symlink() and not path.exists() else "not a regular file"
