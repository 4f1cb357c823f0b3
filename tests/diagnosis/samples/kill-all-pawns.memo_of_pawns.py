from collections import deque
from functools import cache

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


@cache
def distances(start):
    found, queue = {start: 0}, deque([start])
    while queue:
        x, y = queue.popleft()
        for to in ((x + dx, y + dy) for dx, dy in JUMPS):
            if 0 <= min(to) and max(to) < 50 and to not in found:
                found[to] = found[x, y] + 1
                queue.append(to)
    return found


def max_moves(kx, ky, positions):
    memo = {(): 0}

    def play(at, left):
        if left not in memo:
            choose = min if (len(positions) - len(left)) % 2 else max
            memo[left] = choose(
                distances(at)[pawn] + play(pawn, left[:i] + left[i + 1 :])
                for i, pawn in enumerate(left)
            )
        return memo[left]

    return play((kx, ky), tuple(map(tuple, positions)))
