"""What a confined submission may read, whichever sandbox confines it."""

import os
import sys
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from kata.errors import KataError
from kata.sandbox.host import Confinement
from kata.sandbox.inside import KIT_PACKAGES
from kata.sandbox.interpreter import INSIDE, Interpreter

# Programs and libraries only: /usr/src, /usr/share and /usr/local often hold people's files.
SYSTEM = (
    *map(Path, ("/usr/bin", "/usr/lib", "/usr/lib64", "/usr/libexec")),
    *map(Path, ("/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache")),
)
SandboxMode = Literal["auto", "require", "off"]


class Unavailable(KataError):
    """A sandbox does not work here. The message is one line: the cause, then the fix."""


class Needs(NamedTuple):
    """What a host's jobs need in order to run."""

    # It runs the fork server, and so whatever is preloaded.
    python: Interpreter
    # What they read, beyond the system's programs and libraries.
    paths: tuple[Path, ...] = ()
    environment: Mapping[str, str] = {}


class Policy(NamedTuple):
    """How strictly to confine a host's jobs."""

    mode: SandboxMode = "auto"
    # Folders to hide even if they lie among the system's own.
    private: tuple[Path, ...] = ()


class Sandbox(NamedTuple):
    name: Confinement = "none"
    # Bubblewrap's command line, to be followed by the program.
    command: tuple[str, ...] = ()
    # Without bubblewrap, what `inside.reaper` is to enforce.
    restrictions: dict[str, Any] | None = None


class View(NamedTuple):
    """The paths that a sandbox shows and hides. Where they nest, the deepest decides."""

    # The real path of each shown path.
    shown: dict[Path, Path]
    # Real paths.
    hidden: frozenset[Path]


def can_fork() -> bool:
    return sys.platform == "linux" and not os.environ.get("KATA_NO_FORK")


def view_of(python: Interpreter, tools: Iterable[Path] = (), private: Iterable[Path] = ()) -> View:
    """The view that shows the system, this Python and these tools, and hides `private`."""
    paths = sorted({*SYSTEM, *python.paths, *tools, INSIDE.parent})
    shown = {path: _real(path) for path in paths if path.exists()}
    hidden = {*_installed_packages(python, tuple(shown)), *(path.resolve() for path in private)}
    return View(shown, frozenset(hidden - set(shown.values())))


@cache
def _real(path: Path) -> Path:
    return path.resolve()


@cache
def _installed_packages(python: Interpreter, shown: tuple[Path, ...]) -> list[Path]:
    """The package folders to hide, since they may hold the kit with its answers and solutions."""
    allowed = {Path(folder).resolve() for folder in python.packages or ()}
    libraries = (top for top in shown if top.name.startswith("lib"))
    found = {folder.resolve() for top in libraries for folder in top.glob("python3*/*-packages")}
    return [*(found - allowed), *(folder / name for folder in allowed for name in KIT_PACKAGES)]
