import argparse

def far(row):
    return row.index("K")

def count_moves(board):
    return far(board[0]) - board[0].index("S")

def report(board):
    print("moves:", count_moves(board))

parser = argparse.ArgumentParser()
parser.add_argument("rows", nargs="+")
report(parser.parse_args().rows)
