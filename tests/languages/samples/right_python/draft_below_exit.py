def walk_line(board):
    return len(board[0]) - START

START = 1
print(walk_line(["SK"]))
quit()

# my first try
START = 0
def walk_line(board):
    return 99
