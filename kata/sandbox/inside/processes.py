"""Finding, measuring and ending the processes below this one, on Linux."""

from __future__ import annotations

import os
from _signal import SIGKILL  # type: ignore[import-not-found]
from ctypes import CDLL, c_ulong
from os import O_RDONLY, WNOHANG, close, kill, listdir, read, sysconf, wait4
from os import open as open_descriptor

PR_SET_PDEATHSIG, PR_SET_DUMPABLE, PR_SET_CHILD_SUBREAPER = 1, 4, 36

_LONGEST_ANCESTRY = 1000
_libc = CDLL(None)
_prctl, _memfd_create = _libc.prctl, _libc.memfd_create
_TICKS_PER_SECOND, _PAGE_BYTES = sysconf("SC_CLK_TCK"), sysconf("SC_PAGE_SIZE")


def prctl(option: int, value: int) -> None:
    _prctl(option, c_ulong(value), c_ulong(0), c_ulong(0), c_ulong(0))


def memory_file() -> int:
    descriptor: int = _memfd_create(b"kata", 1)
    if descriptor < 0:
        raise OSError("memfd_create failed")
    return descriptor


def exit_descriptor(pid: int) -> list[int]:
    """A descriptor that is readable once the process has ended, if this system offers one."""
    try:
        return [os.pidfd_open(pid)]
    except (AttributeError, OSError):
        return []


def descendants(pid: int) -> list[int]:
    found = [pid]
    for parent in found:
        for children in _of_each_thread(parent, "children"):
            found += map(int, children.split())
    return found[1:]


def usage(pids: list[int]) -> tuple[float, int]:
    """The CPU seconds and resident bytes of these processes together."""
    ticks = pages = 0
    for pid in pids:
        fields = _fields(_read(f"/proc/{pid}/stat"))
        if fields:
            ticks += sum(map(int, fields[11:15]))
            pages += int(fields[21])
    return ticks / _TICKS_PER_SECOND, pages * _PAGE_BYTES


def wants_a_core(pids: list[int]) -> bool:
    """Whether any of their threads is running, is queued to run, or is held up by the disk."""
    lines = (line for pid in pids for line in _of_each_thread(pid, "stat"))
    return any(_fields(line)[:1] in ([b"R"], [b"D"]) for line in lines)


def is_below(pid: int, ancestor: int) -> bool:
    current = pid
    for _ in range(_LONGEST_ANCESTRY):
        if fields := _fields(_read(f"/proc/{current}/stat")):
            current = int(fields[1])
        elif current == pid:
            return False
        else:
            current = pid  # A parent has just ended, so the line of descent has changed.
        if current in (ancestor, 0):
            break
    return current == ancestor


def end_descendants(pid: int) -> None:
    """Kills and reaps everything below `pid`, which is this process and a subreaper."""
    try:
        while True:
            if wait4(-1, WNOHANG)[0] == 0:
                for descendant in descendants(pid):
                    end(descendant)
    except ChildProcessError:
        return


def end(pid: int) -> None:
    try:  # noqa: SIM105 (contextlib is a slow import)
        kill(pid, SIGKILL)
    except ProcessLookupError:
        pass


def _fields(stat: bytes) -> list[bytes]:
    """The fields of a /proc stat line that follow the process's name, which may hold anything."""
    return stat.rpartition(b")")[2].split()


def _of_each_thread(pid: int, name: str) -> list[bytes]:
    try:
        return [_read(f"/proc/{pid}/task/{task}/{name}") for task in listdir(f"/proc/{pid}/task")]
    except OSError:
        return []


def _read(path: str) -> bytes:
    """The file's start, or nothing if its process has gone."""
    try:
        descriptor = open_descriptor(path, O_RDONLY)
        try:
            return read(descriptor, 65536)
        finally:
            close(descriptor)
    except OSError:
        return b""
