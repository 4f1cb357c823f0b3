"""The sandbox that needs no privilege: the rules that `inside.reaper` has the kernel enforce."""

import ctypes
import os
from collections.abc import Iterator
from pathlib import Path

from kata.errors import KataError
from kata.sandbox import seccomp, unprivileged
from kata.sandbox.confinement import Sandbox, Unavailable, View
from kata.sandbox.inside import LANDLOCK_CREATE_RULESET, SCRATCH_BYTES

_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_DIR = 1, 2, 4, 8
_MAKE_CHAR, _MAKE_SOCK, _MAKE_BLOCK = 1 << 6, 1 << 9, 1 << 11
_SCOPE_SOCKETS_AND_SIGNALS = 3
# The versions of Landlock that came with Linux 5.19 and 6.12.
_MOVES_FILES, _SCOPES_SIGNALS = 2, 6
_DEVICES = ("/dev/null", "/dev/zero", "/dev/random", "/dev/urandom")


def version() -> int:
    """The kernel's version of Landlock, or 0. KATA_MAX_LANDLOCK stands in for an older kernel."""
    ask_version = map(ctypes.c_long, (LANDLOCK_CREATE_RULESET, 0, 0, 1))
    actual = max(int(ctypes.CDLL(None).syscall(*ask_version)), 0)
    if not (cap := os.environ.get("KATA_MAX_LANDLOCK") or str(actual)).isdecimal():
        raise KataError(f"KATA_MAX_LANDLOCK must be a whole number, not {cap!r}")
    return min(actual, int(cap))


def sandbox(view: View) -> Sandbox:
    if not (known := version()):
        raise Unavailable("Landlock is not available; it needs Linux 5.13 or later, with it on")
    # Later rights, to truncate and to control devices, are left to the filter on every kernel.
    every_right = (1 << (14 if known >= _MOVES_FILES else 13)) - 1
    rules = [rule for top in set(view.shown.values()) for rule in _readable(top, view.hidden)]
    # Supervising a case reads /proc.
    rules += [("/proc", _READ_FILE | _READ_DIR)]
    rules += [(device, _READ_FILE | _WRITE_FILE) for device in _DEVICES]
    rules += [(".", every_right & ~(_MAKE_CHAR | _MAKE_SOCK | _MAKE_BLOCK))]
    scoped = known >= _SCOPES_SIGNALS
    restrictions = {
        "handled": [every_right, 0, _SCOPE_SOCKETS_AND_SIGNALS if scoped else 0],
        "rules": rules,
        "filter": seccomp.program(ask_about_signals=not scoped),
        "seccomp_call": seccomp.number("seccomp"),
        "referee_signals": not scoped,
    }
    restrictions |= unprivileged.restrictions(view, writes_are_confined=True)
    return Sandbox("landlock", restrictions=restrictions)


def weaknesses() -> list[str]:
    """How this kernel's Landlock differs from bubblewrap, in words that follow "A submission"."""
    found = [
        "can list your processes and read their command lines",
        "can learn the size and dates of a file whose path it guesses",
        "can list the names in a closed folder inside an open one, such as site-packages",
        f"is stopped past {SCRATCH_BYTES >> 20} MB of scratch space by a check, not by a quota",
        "outlives the grade if something else kills the process that guards it",
        "has no /dev/shm, so Python's multiprocessing fails",
    ]
    if version() < _SCOPES_SIGNALS:
        found.append("has its signals vetted by the kit, not the kernel (before Linux 6.12)")
    if version() < _MOVES_FILES:
        found.append("cannot rename a file into another folder (before Linux 5.19)")
    return found


def _readable(path: Path, hidden: frozenset[Path]) -> Iterator[tuple[str, int]]:
    """The rules that let a path be read, except for the hidden folders below it."""
    # A rule cannot make an exception, so the way to a hidden folder is granted entry by entry.
    below = {
        secret.parts[len(path.parts)]
        for secret in hidden
        if secret != path and secret.is_relative_to(path)
    }
    if not below or not path.is_dir():
        yield str(path), _read_rights(path.is_dir())
        return
    yield str(path), _READ_DIR
    with os.scandir(path) as entries:
        for entry in entries:
            if entry.is_symlink():
                continue  # The rule for its target decides.
            if entry.name not in below:
                yield entry.path, _read_rights(entry.is_dir())
            elif Path(entry) not in hidden:
                yield from _readable(Path(entry), hidden)


def _read_rights(is_folder: bool) -> int:
    return _EXECUTE | _READ_FILE | (_READ_DIR if is_folder else 0)
