from queue import Fifo
from . import settings


def walk_line(board):
    waiting = Fifo(board[0])
    return len(waiting) - settings.START
