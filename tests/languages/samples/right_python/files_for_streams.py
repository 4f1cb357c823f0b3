import sys
sys.stdin = open("input.txt")
sys.stdout = open("output.txt", "w")

def walk_line(board):
    print(board, file=sys.stderr)
    return len(board[0]) - 1

print(walk_line(sys.stdin.read().split()))
sys.stdout.close()
