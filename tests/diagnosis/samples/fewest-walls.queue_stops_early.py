from collections import deque
import math


def minimum_obstacles(grid: list[list[int]]) -> int:
    rows, cols = len(grid), len(grid[0])
    removed = [[math.inf] * cols for _ in range(rows)]
    removed[0][0] = 0
    dq = deque([(0, 0)])
    while dq:
        r, c = dq.popleft()
        if (r, c) == (rows - 1, cols - 1):
            break
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            nr, nc = r + dr, c + dc
            if nr in range(rows) and nc in range(cols):
                total = removed[r][c] + grid[nr][nc]
                if total < removed[nr][nc]:
                    removed[nr][nc] = total
                    dq.append((nr, nc))
    return removed[-1][-1]
