"""Finds and runs installed tools outside the sandbox, and lists what they need inside it."""

import os
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from glob import glob
from pathlib import Path

from kata.files import as_output
from kata.languages import cache as kit_cache

_SECONDS = 600
_HOMEBREW_PREFIXES = ("/opt/homebrew", "/usr/local", "/home/linuxbrew/.linuxbrew")
# By the folder that marks a package manager's prefix: the parts of it that hold only software.
_MANAGED = {
    "conda-meta": ("bin", "include", "lib", "lib64", "libexec", "*-linux-gnu"),
    "Cellar": ("Cellar", "bin", "include", "lib", "opt"),
}


def on_path(name: str) -> Iterator[Path]:
    """Every program of that name on PATH."""
    return in_folders(name, map(Path, os.get_exec_path()))


def in_folders(name: str, folders: Iterable[Path]) -> Iterator[Path]:
    for folder in folders:
        # shutil.which would look in the working folder too, on Windows.
        for ending in ["", ".exe", ".cmd"] if os.name == "nt" else [""]:
            path = Path(folder, name + ending)
            runs = path.is_absolute() and os.access(path, os.X_OK) and path.is_file()
            # A link to ccache only stands in front of the compiler.
            if runs and path.resolve().stem != "ccache":
                yield path


def folders_like(*patterns: str) -> list[Path]:
    """The folders that match, newest version first. A pattern may hold ~, $NAME and *."""

    def numbers(folder: str) -> list[int]:
        return [int(each) for each in re.findall(r"\d+", folder)]

    # Windows users often put quotes round a variable's value.
    expanded = (os.path.expanduser(os.path.expandvars(each)).replace('"', "") for each in patterns)
    return [Path(f) for each in expanded for f in sorted(glob(each), key=numbers, reverse=True)]


def kegs(formula: str) -> list[Path]:
    """The bin folders of a formula that Homebrew leaves off PATH, such as llvm or node@20."""
    own = os.environ.get("HOMEBREW_PREFIX")
    prefixes = [own] if own else _HOMEBREW_PREFIXES
    return folders_like(*(f"{p}/opt/{formula}{at}/bin" for p in prefixes for at in ("", "@*")))


def ask(
    command: Sequence[str | Path],
    stdin: str = "",
    cwd: Path | None = None,
    environment: Mapping[str, str] = {},
) -> tuple[bool, str]:
    """Runs a command, and returns whether it succeeded and all that it printed.

    It runs as the user, so it must never be given a submission. It avoids the working folder,
    where a candidate's file could steer a version manager.
    """
    try:
        ended = subprocess.run(
            command,
            input=stdin.encode(),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=cwd or kit_cache.root(),
            env={**os.environ, **environment},
            timeout=_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return False, str(error)
    return ended.returncode == 0, as_output(ended.stdout)


def in_brief(said: str) -> str:
    return " ".join(said.split())[:300] or "it said nothing"


@cache
def needed_by(tool: Path) -> tuple[Path, ...]:
    """The tool and what it needs to start, beyond the system's own libraries."""
    for prefix in tool.parents:
        for mark, parts in _MANAGED.items():
            if (prefix / mark).is_dir():
                return (tool, *(path for part in parts for path in prefix.glob(part)))
    if (
        sys.platform != "linux"
        or tool.is_relative_to("/usr/bin")
        or tool.is_relative_to("/usr/lib")
    ):
        return (tool,)
    # Any other prefix, such as ~/.local, may hold anyone's files.
    libraries = re.findall(r"(?:=> |^\t)(/.*) \(0x", ask(["ldd", tool])[1], re.MULTILINE)
    return (tool, *(Path(os.path.normpath(library)) for library in libraries))
