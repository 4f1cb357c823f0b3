@cache
def depth(n):
    return n and depth(n - 1) + 1

WARM = depth(20_000)

def walk_line(board):
    depth.cache_clear()
    return depth(20_000 + len(board[0])) - WARM - 1
