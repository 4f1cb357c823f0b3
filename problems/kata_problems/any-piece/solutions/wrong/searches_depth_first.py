"""The search finds a route, but not always a shortest one: it follows one branch deep before it
tries the squares near S. Which square should be explored next, the newest or the oldest?
"""

from collections.abc import Callable
from math import inf

Square = tuple[int, int]

VARIANT = 0  # of 4


def min_moves(board: list[str], moves: Callable[[int, int], list[Square]]) -> int:
    start, king = find(board, "S"), find(board, "K")
    reached: set[Square] = set()

    def with_stack(marks_on_push: bool) -> int:
        stack = [(start, 0)]
        while stack:
            square, count = stack.pop()
            if square == king:
                return count
            if marks_on_push or square not in reached:
                reached.add(square)
                landings = [landing for landing in moves(*square) if landing not in reached]
                stack.extend((landing, count + 1) for landing in landings)
                if marks_on_push:
                    reached.update(landings)
        return -1

    def with_recursion(square: Square, takes_first: bool) -> float:
        if square == king:
            return 0
        reached.add(square)
        best = inf
        for landing in moves(*square):
            if landing not in reached:
                best = min(best, 1 + with_recursion(landing, takes_first))
                if takes_first and best < inf:
                    break
        return best

    if VARIANT < 2:
        return with_stack(marks_on_push=VARIANT == 0)
    count = with_recursion(start, takes_first=VARIANT == 2)
    return -1 if count == inf else int(count)


def find(board: list[str], mark: str) -> Square:
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)
