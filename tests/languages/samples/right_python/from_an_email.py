
``` Python3
class Solution:
    def walkLine(self, board):
        # the king’s column
        return board[0].index(‘K’)
```