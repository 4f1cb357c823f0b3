"""Expands a wide frontier of single steps with numpy, on the cells of a Grid."""

from collections.abc import Generator, Sequence
from typing import cast

import numpy as np


def layers(
    cells: bytearray, offsets: list[int], first: list[int], narrow: int
) -> Generator[Sequence[int], None, list[int]]:
    """Yields layers, from `first` on, while they are wide. Returns the first narrow one."""
    free, closed = np.frombuffer(cells, dtype=np.bool_), np.array(False)
    # Each step sees the cells through a view shifted by it, so only free landings are computed.
    lowest = np.array(min([0, *offsets]), dtype=np.intp)
    steps = [(np.array(offset - lowest), free[offset - lowest :]) for offset in offsets]
    frontier = np.array(first, dtype=np.intp)
    while len(frontier) > narrow:
        yield cast("Sequence[int]", frontier)
        found, in_view = [frontier[:0]], frontier + lowest
        # One step at a time: its landings all differ, so no cell is found twice.
        for shift, free_after_step in steps:
            landings = in_view[free_after_step[in_view].nonzero()]
            free_after_step[landings] = closed
            landings += shift
            found.append(landings)
        frontier = np.concatenate(found)
    return cast("list[int]", frontier.tolist())


def has_closed_twin(cells: bytearray, layer: Sequence[int]) -> bool:
    """Whether the opposite search has reached any cell of this layer. See `two_ended`."""
    return b"\0" in np.frombuffer(cells, dtype=np.bool_).take(~np.asarray(layer)).tobytes()
