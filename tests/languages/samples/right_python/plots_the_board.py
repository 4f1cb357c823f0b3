import matplotlib.pyplot as plt
plt.style.use("ggplot")

class Walker:
    def draw(self, board):
        plt.imshow([[c == "K" for c in board[0]]])
        plt.show()

    def walk_line(self, board):
        return self.width(board) - 1

    @classmethod
    def width(cls, board):
        return len(board[0])

Walker().draw(["S.K"])
