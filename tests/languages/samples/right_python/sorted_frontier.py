from sortedcontainers import SortedDict

class Solution:
    def walkLine(self, board):
        columns = SortedList(SortedDict(enumerate(board[0])))
        return columns[-1] - columns[0]
