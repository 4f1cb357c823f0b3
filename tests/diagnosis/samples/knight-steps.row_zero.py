from collections import deque


def is_valid(x, y, n):
    return x >= 0 and x <= n and y >= 0 and y <= n


def min_step_to_reach_target(knight_pos: list[int], target_pos: list[int], n: int) -> int:
    dx = [2, 2, -2, -2, 1, 1, -1, -1]
    dy = [1, -1, 1, -1, 2, -2, 2, -2]
    vis = [[False for _ in range(n + 1)] for _ in range(n + 1)]
    q = deque()
    q.append((knight_pos[0], knight_pos[1], 0))
    vis[knight_pos[0]][knight_pos[1]] = True
    while q:
        x, y, steps = q.popleft()
        if x == target_pos[0] and y == target_pos[1]:
            return steps
        for i in range(8):
            nx, ny = x + dx[i], y + dy[i]
            if is_valid(nx, ny, n) and not vis[nx][ny]:
                vis[nx][ny] = True
                q.append((nx, ny, steps + 1))
    return -1
