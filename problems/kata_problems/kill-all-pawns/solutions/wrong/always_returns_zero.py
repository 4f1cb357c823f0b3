"""Every answer is 0, though each pawn costs at least one move. Do the costs
ever reach the value that you return? One published solution fails this way,
and has no minimising player either, so try any write-up on the examples
first.
"""

from collections import deque

Square = tuple[int, int]

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
SIDE = 50


def distances_from(start: Square) -> dict[Square, int]:
    distance = {start: 0}
    frontier = deque([start])
    while frontier:
        x, y = frontier.popleft()
        for dx, dy in JUMPS:
            nx, ny = x + dx, y + dy
            if 0 <= nx < SIDE and 0 <= ny < SIDE and (nx, ny) not in distance:
                distance[nx, ny] = distance[x, y] + 1
                frontier.append((nx, ny))
    return distance


def max_moves(kx: int, ky: int, positions: list[list[int]]) -> int:
    pawns = [(x, y) for x, y in positions]
    distance = distances_from((kx, ky))
    best = [0] * (1 << len(pawns))
    for taken in range(len(best)):
        for at, pawn in enumerate(pawns):
            if not taken & 1 << at:
                after = taken | 1 << at
                best[after] = max(best[after], best[taken] + distance[pawn])
    return best[0]
