"""Who a submission runs as when the kit runs as root and bubblewrap does not work."""

import os
import stat
import tempfile
from pathlib import Path

from kata.sandbox.confinement import View

_NOBODY = 65534
_DAC_OVERRIDE, _DAC_READ_SEARCH, _SETPCAP = 1 << 1, 1 << 2, 1 << 8
_CHOWN_AND_SET_IDS = 1 << 0 | 1 << 6 | 1 << 7
# What root needs in order to end that user's processes and remove its files.
_CLEAN_UP = _DAC_OVERRIDE | 1 << 3 | 1 << 5


def restrictions(view: View, writes_are_confined: bool) -> dict[str, int]:
    """The user to become and the capabilities to keep. Empty if the user cannot change.

    A Python or toolchain under /root is closed to other users, so the submission keeps one
    capability that passes file modes. Docker grants only the one that passes them for writing too.
    """
    if os.geteuid():
        return {}
    held = _capabilities()
    if ~held & (_CHOWN_AND_SET_IDS | _CLEAN_UP) or not _nobody_exists():
        return {}
    if not closed_path(view):
        return {"user": _NOBODY, "capability": 0}
    choices = [_DAC_READ_SEARCH, _DAC_OVERRIDE] if writes_are_confined else [_DAC_READ_SEARCH]
    for capability in choices:
        if held & capability and held & _SETPCAP:
            return {"user": _NOBODY, "capability": capability}
    return {}


def closed_path(view: View) -> Path | None:
    """A folder or file that a submission needs, and that other users may not enter or read."""
    needed = {*view.shown, *view.shown.values()}
    on_the_way = {up for path in [*needed, Path(tempfile.gettempdir(), "_")] for up in path.parents}
    for paths, right in (on_the_way, stat.S_IXOTH), (needed, stat.S_IROTH):
        for path in sorted(paths):
            if not path.stat().st_mode & right:
                return path
    return None


def _capabilities() -> int:
    return int(Path("/proc/self/status").read_text().partition("CapEff:")[2].split()[0], 16)


def _nobody_exists() -> bool:
    """Whether the user `nobody` is mapped here. A rootless container may have one user only."""
    if not (ranges := Path("/proc/self/uid_map")).exists():
        return True
    lines = [list(map(int, line.split())) for line in ranges.read_text().splitlines()]
    return any(first <= _NOBODY < first + count for first, _, count in lines)
