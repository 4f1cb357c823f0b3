def minimum_moves(grid, start_x, start_y, goal_x, goal_y):
    n, queue, seen = len(grid), [(start_x, start_y, 0)], {(start_x, start_y)}
    for row, col, moves in queue:
        for dr, dc in (0, 1), (0, -1), (1, 0), (-1, 0):
            r, c = row + dr, col + dc
            while 0 <= r < n and 0 <= c < n and grid[r][c] != "X":
                if (r, c) == (goal_x, goal_y):
                    return moves + 1
                if (r, c) not in seen:
                    seen.add((r, c))
                    queue.append((r, c, moves + 1))
                r, c = r + dr, c + dc
    return 0
