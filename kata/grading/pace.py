"""How much to stretch time limits on this machine."""

import time
from functools import cache

# What `_workload` takes on the slowest machine that the katas' limits suit as they stand.
_REFERENCE_SECONDS = 0.002
_MOST = 10.0


@cache
def stretch() -> float:
    """The factor by which time limits grow on this machine. It is never below 1."""
    least = _MOST
    for _ in range(5):
        # In half steps, so that noise seldom changes the limits between two runs.
        least = min(least, round(2 * _workload() / _REFERENCE_SECONDS) / 2)
        if least <= 1:
            return 1.0
    return least


def _workload() -> float:
    started = time.perf_counter()
    seen = {(0, 0)}
    for row in range(100):
        for col in range(100):
            if 0 <= row + 1 < 100 and (row + 1, col - 1) in seen:
                seen.add((row, col))
    return time.perf_counter() - started
