"""Expands a wide frontier of single steps with numpy, on the cells of a Grid."""

from collections.abc import Generator, Sequence
from typing import cast

import numpy as np


class WideSteps:
    def __init__(self, cells: bytearray, offsets: list[int]) -> None:
        self.free = np.frombuffer(cells, dtype=np.bool_)
        self.offsets = np.array(offsets, dtype=np.intp)[:, None]
        self.last_ticket = np.empty(len(cells), dtype=np.int32)

    def layers(self, cells: list[int], narrow: int) -> Generator[Sequence[int], None, list[int]]:
        """Yields layers, from `cells` on, while they are wide. Returns the first narrow one."""
        free, offsets, last_ticket = self.free, self.offsets, self.last_ticket
        tickets = np.arange(0, dtype=np.int32)
        frontier = np.array(cells, dtype=np.intp)
        while len(frontier) > narrow:
            yield cast("Sequence[int]", frontier)
            landings = (offsets + frontier).ravel()
            landings = landings[free.take(landings)]
            # Removes repeats without sorting: of the tickets written to a cell, one survives.
            if len(tickets) < len(landings):
                tickets = np.arange(2 * len(landings), dtype=np.int32)
            mine = tickets[: len(landings)]
            last_ticket[landings] = mine
            frontier = landings[last_ticket.take(landings) == mine]
            free[frontier] = False
        return cast("list[int]", frontier.tolist())
