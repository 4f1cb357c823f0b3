"""A slide carries on past a blocked square. The piece cannot jump, so a `#` hides everything
behind it. Does a blocker end your ray, or only skip one square of it?
"""

from collections import deque


def min_slides_to_capture(board: list[str], directions: list[list[int]]) -> int:
    rows, cols = len(board), len(board[0])
    start = find(board, "S")
    reached = {start}
    frontier = deque([(start, 0)])
    while frontier:
        (row, col), moves = frontier.popleft()
        if board[row][col] == "K":
            return moves
        for dr, dc in directions:
            r, c = row + dr, col + dc
            while 0 <= r < rows and 0 <= c < cols:
                if board[r][c] != "#" and (r, c) not in reached:
                    reached.add((r, c))
                    frontier.append(((r, c), moves + 1))
                r, c = r + dr, c + dc
    return -1


def find(board: list[str], mark: str) -> tuple[int, int]:
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)
