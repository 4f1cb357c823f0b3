from sys import stdin

def walk_line(board):
    return len(board[0]) - 1

while (line := stdin.readline().strip()) != "0":
    walk_line([line])
