"""The pawn game's table, filled with numpy for all sets of taken pawns of one size at once."""

from collections.abc import Callable

import numpy as np


def minimax_by_layers(costs: list[list[int]]) -> Callable[[int, int], int]:
    """Computes the same function as `pawns.minimax`, as a table that is filled bottom up."""
    pawns = len(costs) - 1
    longest_game = pawns * max(map(max, costs))
    dtype = np.int16 if longest_game < 2**13 else np.int64
    never = np.iinfo(dtype).max // 2
    cost = np.array(costs, dtype=dtype)
    sets = np.arange(1 << pawns)
    sizes = sum((sets >> pawn) & 1 for pawn in range(pawns))
    # best[at, taken] is the total still to come.
    best = np.zeros((pawns + 1, 1 << pawns), dtype=dtype)
    for size in reversed(range(pawns)):
        choose, worst = (np.minimum, never) if size % 2 else (np.maximum, -never)
        taken = np.flatnonzero(sizes == size)
        layer = np.full((pawns + 1, len(taken)), worst, dtype=dtype)
        for pawn in range(pawns):
            after = taken | 1 << pawn
            rest = best[pawn].take(after)
            rest[after == taken] = worst
            choose(layer, cost[:, pawn, None] + rest, out=layer)
        best[:, taken] = layer
    return lambda at, taken: int(best[at, taken])
