from chess_tools import Row


class Solution:
    def walkLine(self, board):
        return Row(board[0]).span()
