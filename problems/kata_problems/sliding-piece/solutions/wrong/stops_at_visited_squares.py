"""A slide ends at the first square that the search has already seen. That square need not be
queued again, but it blocks nothing. What about the new squares beyond it?
"""

from heapq import heappop, heappush

# Which squares hide which depends on the order of the search.
VARIANT = 0  # of 3


def min_slides_to_capture(board: list[str], directions: list[list[int]]) -> int:
    rows, cols = len(board), len(board[0])
    start = find(board, "S")
    reached = {start}
    frontier = [(0, 0, start)]
    while frontier:
        moves, _, (row, col) = heappop(frontier)
        if board[row][col] == "K":
            return moves
        for dr, dc in directions[::-1] if VARIANT == 1 else directions:
            r, c = row + dr, col + dc
            while 0 <= r < rows and 0 <= c < cols and board[r][c] != "#":
                if (r, c) in reached:
                    break
                reached.add((r, c))
                # Ties leave in order of arrival, as from a queue, or else by square.
                heappush(frontier, (moves + 1, len(reached) if VARIANT < 2 else 0, (r, c)))
                r, c = r + dr, c + dc
    return -1


def find(board: list[str], mark: str) -> tuple[int, int]:
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)
