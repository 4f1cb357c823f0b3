def walk_line(board):
    print(board, flush=True)
    return len(board[0]) - 1

with open(1, "w") as out:
    out.write(f"{walk_line(['S.K'])}\n")
