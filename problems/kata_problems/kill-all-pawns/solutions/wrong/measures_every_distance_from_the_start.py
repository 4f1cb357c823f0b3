"""You add up the distances from (kx, ky) to each pawn. After a capture, the
knight stays on that pawn's square. Where does the next turn begin?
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
    return sum(distance[pawn] for pawn in pawns)
