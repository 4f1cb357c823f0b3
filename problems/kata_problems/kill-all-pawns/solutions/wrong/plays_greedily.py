"""Each player takes the furthest or the nearest pawn, and looks no further. A
choice also fixes where the other player starts, so the best turn now may be a
poor one overall. How would you value the rest of the game?
"""

from collections import deque

Square = tuple[int, int]

VARIANT = 0  # of 2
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
    squares = [*pawns, (kx, ky)]
    cost = [[distance[pawn] for pawn in pawns] for distance in map(distances_from, squares)]
    left = list(range(len(pawns)))
    if VARIANT == 1:  # Ties go to the last pawn listed.
        left.reverse()
    at, total = len(pawns), 0
    for turn in range(len(pawns)):
        choose = max if turn % 2 == 0 else min
        pawn = choose(left, key=cost[at].__getitem__)
        left.remove(pawn)
        at, total = pawn, total + cost[at][pawn]
    return total
