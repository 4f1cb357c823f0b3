"""Two games with the same pawns left are treated as one, though the knight
may stand on different squares. The rest of the game depends on that square
too. What must the key of your memo hold?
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
    squares = [*pawns, (kx, ky)]
    cost = [[distance[pawn] for pawn in pawns] for distance in map(distances_from, squares)]
    memo: dict[int, int] = {}

    def play(at: int, taken: int) -> int:
        if taken in memo:
            return memo[taken]
        totals = [
            cost[at][pawn] + play(pawn, taken | 1 << pawn)
            for pawn in range(len(pawns))
            if not taken & 1 << pawn
        ]
        choose = max if taken.bit_count() % 2 == 0 else min
        memo[taken] = choose(totals, default=0)
        return memo[taken]

    return play(len(pawns), 0)
