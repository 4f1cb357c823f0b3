def walk_line(board):
    return table[len(board[0])]
if __name__ == '__main__':
    table = range(-1, 9)
    input()