import sys, threading
sys.setrecursionlimit(1 << 20)
threading.stack_size(1 << 26)

def walk_line(board):
    return len(board[0]) - 1

def main():
    n = int(sys.stdin.readline())
    print(walk_line([input() for _ in range(n)]))

threading.Thread(target=main).start()
