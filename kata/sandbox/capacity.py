"""How many cores and how much memory this process may use, in a container or out of one."""

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath


def cores(root: Path = Path("/")) -> int:
    count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    counts = [count or 1]
    for group in _control_groups(root, "cpu"):
        quota = _numbers(group, "cpu.max", "cpu.cfs_quota_us", "cpu.cfs_period_us")
        if len(quota) == 2:
            counts.append(max(quota[0] // quota[1], 1))
    return min(counts)


def memory_bytes(root: Path = Path("/")) -> float:
    """The memory that this process may use, or infinity on a system that does not say."""
    limits = [math.inf]
    with suppress(AttributeError, ValueError):
        limits.append(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"))
    for group in _control_groups(root, "memory"):
        limits += _numbers(group, "memory.max", "memory.limit_in_bytes")
    return min(limits)


def _control_groups(root: Path, controller: str) -> Iterator[Path]:
    """The folders of this process's cgroup and of those above it, in versions 1 and 2.

    A container may show its own group as the top one, so some of these may not exist.
    """
    with suppress(OSError):
        for line in (root / "proc/self/cgroup").read_text("utf-8").splitlines():
            _, controllers, name = line.split(":", 2)
            if not controllers or controller in controllers.split(","):
                group = PurePosixPath(name.lstrip("/"))
                for each in group, *group.parents:
                    yield root / "sys/fs/cgroup" / controllers / each


def _numbers(group: Path, *names: str) -> list[int]:
    """The numbers in these files of a cgroup. A missing file, "max" or -1 gives none."""
    words = []
    for name in names:
        with suppress(OSError):
            words += (group / name).read_text("ascii").split()
    return [int(word) for word in words if word.isdecimal()]
