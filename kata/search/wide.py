"""Expands a wide frontier of single steps with numpy, on the cells of a Grid."""

from collections.abc import Generator, Sequence
from typing import cast

import numpy as np


def layers(
    cells: bytearray, offsets: list[int], first: list[int], narrow: int
) -> Generator[Sequence[int], None, list[int]]:
    """Yields layers, from `first` on, while they are wide. Returns the first narrow one."""
    free, closed = np.frombuffer(cells, dtype=np.bool_), np.array(False)
    steps, frontier = np.array(offsets, dtype=np.intp)[:, None], np.array(first)
    while len(frontier) > narrow:
        yield cast("Sequence[int]", frontier)
        found = [frontier[:0]]
        # One offset at a time: its landings all differ, so no cell is found twice.
        for landings in steps + frontier:
            found.append(landings[free[landings].nonzero()[0]])
            free[found[-1]] = closed
        frontier = np.concatenate(found)
    return cast("list[int]", frontier.tolist())


def has_closed_twin(cells: bytearray, layer: Sequence[int]) -> bool:
    """See `two_ended`."""
    return b"\0" in np.frombuffer(cells, dtype=np.bool_).take(~np.asarray(layer)).tobytes()
