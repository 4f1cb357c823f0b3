"""How much to stretch time limits on this machine."""

import time
from functools import cache

# What `_workload` takes on the slowest machine that the katas' limits suit as they stand.
_REFERENCE_SECONDS = 0.002
_MOST = 10.0


@cache
def stretch() -> float:
    """At least 1: a fast machine never makes a limit stricter."""
    slowness = min(_workload() for _ in range(5)) / _REFERENCE_SECONDS
    # In half steps, so that noise seldom changes the limits between two runs.
    return min(max(1.0, round(2 * slowness) / 2), _MOST)


def _workload() -> float:
    started = time.perf_counter()
    seen = {(0, 0)}
    for row in range(100):
        for col in range(100):
            if 0 <= row + 1 < 100 and (row + 1, col - 1) in seen:
                seen.add((row, col))
    return time.perf_counter() - started
