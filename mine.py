def walk_line(board):
    return len(board[0]) - 1
