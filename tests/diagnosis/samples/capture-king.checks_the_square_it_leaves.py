from collections import deque
def min_moves_to_capture(board, directions):
    R, C = len(board), len(board[0])
    for i in range(R):
        for j in range(C):
            if board[i][j] == "S":
                s = (i, j)
    q = deque([(s[0], s[1], 0)])
    seen = {s}
    while q:
        r, c, d = q.popleft()
        if board[r][c] == "K":
            return d
        for dr, dc in directions:
            a, b = r + dr, c + dc
            if 0 <= r < R and 0 <= c < C and board[a][b] != "#" and (a, b) not in seen:
                seen.add((a, b))
                q.append((a, b, d + 1))
    return -1
