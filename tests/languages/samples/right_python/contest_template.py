import os, sys, atexit
from io import BytesIO, StringIO
input = BytesIO(os.read(0, os.fstat(0).st_size)).readline
sys.stdout = out = StringIO()
atexit.register(lambda: os.write(1, out.getvalue().encode()))

def solve(board):
    return len(board[0]) - 1

for _ in range(int(input())):
    print(solve([input().decode().strip()]))
