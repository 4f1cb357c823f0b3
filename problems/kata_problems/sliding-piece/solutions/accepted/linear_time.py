"""Breadth-first search in O(rows x cols) time, because its rays stop early.

A ray stops at the first square that is no further from S than its own start. So a square is
crossed in one direction only by rays from the layer before its own, and by only one of those.
"""

from collections import deque


def min_slides_to_capture(board: list[str], directions: list[list[int]]) -> int:
    rows, cols = len(board), len(board[0])
    start = find(board, "S")
    distance = {start: 0}
    frontier = deque([start])
    while frontier:
        row, col = frontier.popleft()
        moves = distance[row, col]
        if board[row][col] == "K":
            return moves
        for dr, dc in directions:
            r, c = row + dr, col + dc
            while 0 <= r < rows and 0 <= c < cols and board[r][c] != "#":
                if (r, c) not in distance:
                    distance[r, c] = moves + 1
                    frontier.append((r, c))
                elif distance[r, c] <= moves:
                    # That square's own ray covers the rest, and at no greater cost.
                    break
                r, c = r + dr, c + dc
    return -1


def find(board: list[str], mark: str) -> tuple[int, int]:
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)
