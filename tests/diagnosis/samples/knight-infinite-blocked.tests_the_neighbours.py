from collections import deque

DELTAS = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


def knight_infinite_blocked(x: int, y: int, blocked: list[list[int]]) -> int:
    walls = set(map(tuple, blocked))
    if (x, y) != (0, 0) and all((x + a, y + b) in walls for a, b in DELTAS):
        return -1
    dist = {(0, 0): 0}
    q = deque([(0, 0)])
    while q:
        cur = q.popleft()
        if cur == (x, y):
            return dist[cur]
        for a, b in DELTAS:
            nxt = (cur[0] + a, cur[1] + b)
            if nxt not in walls and nxt not in dist:
                dist[nxt] = dist[cur] + 1
                q.append(nxt)
    return -1
