from collections import deque


def min_moves(board, moves):
    for r, line in enumerate(board):
        if "S" in line:
            start = (r, line.index("S"))
    seen = [start]
    q = deque([(start, 0)])
    while q:
        (r, c), d = q.popleft()
        if board[r][c] == "K":
            return d
        for nxt in moves(r, c):
            if nxt not in seen:
                seen.append(nxt)
                q.append((nxt, d + 1))
    return -1
