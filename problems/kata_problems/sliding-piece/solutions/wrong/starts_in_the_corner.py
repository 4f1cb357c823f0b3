"""The search begins at the top left corner, but S can be on any square. Do you look for it
before you start?
"""

from collections import deque


def min_slides_to_capture(board: list[str], directions: list[list[int]]) -> int:
    rows, cols = len(board), len(board[0])
    start = (0, 0)
    reached = {start}
    frontier = deque([(start, 0)])
    while frontier:
        (row, col), moves = frontier.popleft()
        if board[row][col] == "K":
            return moves
        for dr, dc in directions:
            r, c = row + dr, col + dc
            while 0 <= r < rows and 0 <= c < cols and board[r][c] != "#":
                if (r, c) not in reached:
                    reached.add((r, c))
                    frontier.append(((r, c), moves + 1))
                r, c = r + dr, c + dc
    return -1
