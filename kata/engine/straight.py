"""Looks for a route as short as the lower bound, which often spares a sparse board a search."""

from itertools import product
from math import ceil

from kata.engine.board import Square
from kata.engine.grid import CLOSED, Grid

# How many cells the walk may try for each move of the route, before a search is the better bet.
_TRIES_PER_MOVE = 4
_MOST_STEPS = 8


def lower_bound(grid: Grid, start: Square, target: Square) -> int:
    """A lower bound on the moves, from the most that a step gains in rows, columns or both."""
    rows, cols = abs(start[0] - target[0]), abs(start[1] - target[1])
    tallest = max([1, *(abs(dr) for dr, _ in grid.steps)])
    widest = max([1, *(abs(dc) for _, dc in grid.steps)])
    longest = max([1, *(abs(dr) + abs(dc) for dr, dc in grid.steps)])
    return ceil(max(rows / tallest, cols / widest, (rows + cols) / longest))


def finds_route(grid: Grid, start: Square, target: Square, moves: int) -> bool:
    """Looks for a route of this many moves that mixes two steps. False proves nothing."""
    down, across = target[0] - start[0], target[1] - start[1]
    onward = sorted(grid.steps, key=lambda step: -step[0] * down - step[1] * across)
    for one, other in product(onward[:_MOST_STEPS], repeat=2):
        # Each `one` in place of an `other` shifts the end of the route by the same amount.
        short = down - moves * other[0], across - moves * other[1]
        shift = one[0] - other[0], one[1] - other[1]
        times = max(map(abs, short)) // max(1, *map(abs, shift))
        if times <= moves and short == (times * shift[0], times * shift[1]):
            mix = (grid.steps[one], times), (grid.steps[other], moves - times)
            return _walks(bytearray(grid.cells), grid.cell(start), *mix)
    return False


def _walks(cells: bytearray, start: int, ones: tuple[int, int], others: tuple[int, int]) -> bool:
    """Whether a short depth-first search finds a route that takes each step so many times.

    `ones` and `others` are each a step and its count. The search keeps near the straight line.
    """
    (one, all_ones), (other, all_others) = ones, others
    waiting = [(start, all_ones, all_others)]
    for _ in range(_TRIES_PER_MOVE * (all_ones + all_others) + 1):
        if not waiting:
            break
        cell, ones_left, others_left = waiting.pop()
        if not (ones_left or others_left):
            return True
        by_one = cell + one, ones_left - 1, others_left
        by_other = cell + other, ones_left, others_left - 1
        is_other_due = others_left * all_ones >= ones_left * all_others
        for step in (by_one, by_other) if is_other_due else (by_other, by_one):
            if step[1] >= 0 <= step[2] and cells[step[0]]:
                cells[step[0]] = CLOSED
                waiting.append(step)
    return False
