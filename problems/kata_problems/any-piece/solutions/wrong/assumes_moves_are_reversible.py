"""Some moves are followed backwards, as in a search from both ends or an undirected graph. A
move from one square to another does not imply a move back. Does `moves` tell you which squares
lead to K?
"""

from collections import defaultdict
from collections.abc import Callable

Square = tuple[int, int]
Moves = Callable[[int, int], list[Square]]

# Two ends take turns, or the smaller one goes next; or every edge is stored both ways.
VARIANT = 0  # of 4


def min_moves(board: list[str], moves: Moves) -> int:
    if VARIANT == 3:
        moves = both_ways(board, moves)
    ends = find(board, "S"), find(board, "K")
    layers = [{end} for end in ends]
    distances = [{end: 0} for end in ends]
    side = 0
    while all(layers):
        ours, theirs = distances[side], distances[1 - side]
        following = set()
        for square in sorted(layers[side]):
            for landing in moves(*square):
                if landing in (layers[1 - side] if VARIANT == 2 else theirs):
                    return ours[square] + 1 + theirs[landing]
                if landing not in ours and landing not in theirs:
                    ours[landing] = ours[square] + 1
                    following.add(landing)
        layers[side] = following
        if VARIANT == 0:
            side = 1 - side
        elif VARIANT == 1:
            side = int(len(layers[1]) < len(layers[0]))
        elif len(following) > len(layers[1 - side]):
            side = 1 - side
    return -1


def both_ways(board: list[str], moves: Moves) -> Moves:
    edges: defaultdict[Square, list[Square]] = defaultdict(list)
    for row in range(len(board)):
        for col in range(len(board[0])):
            for landing in moves(row, col):
                edges[row, col].append(landing)
                edges[landing].append((row, col))
    return lambda row, col: edges[row, col]


def find(board: list[str], mark: str) -> Square:
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)
