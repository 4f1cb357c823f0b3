import lengths


def walk_line(board):
    return lengths.last_column(board[0])
