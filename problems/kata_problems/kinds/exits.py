"""From an entrance to the nearest other open square on the border."""

from itertools import product
from typing import Any, ClassVar

from kata import Dice, GridKind, Square


def border(rows: int, cols: int) -> list[Square]:
    return sorted({*product((0, rows - 1), range(cols)), *product(range(rows), (0, cols - 1))})


def fenced(dice: Dice, rows: int, cols: int, percent: int = 0, gaps: int = 1) -> dict[str, Any]:
    """Random walls inside a fence that has this many gaps, and a random entrance."""
    entrance = dice.square(rows, cols)
    fence = set(dice.shuffled(border(rows, cols))[gaps:])

    def mark(square: Square) -> str:
        return "#" if square != entrance and (square in fence or dice.chance(percent)) else "."

    board = ["".join(mark((row, col)) for col in range(cols)) for row in range(rows)]
    return {"board": board, "entrance": entrance}


class NearestExit(GridKind):
    NAME = "exit"
    TASK = (
        "Find the fewest moves that take the {piece} from the entrance to any other open square"
        " on the border."
    )
    PIECE = "wazir"
    GENERATORS: ClassVar = {"fenced": fenced}

    entrance: Square

    def starts(self) -> list[Square]:
        return [self.entrance]

    def goals(self) -> list[Square]:
        edge = border(self.rows, self.cols)
        return [at for at in edge if at != self.entrance and self.terrain.is_open(at)]

    def random(self, dice: Dice, scale: int) -> dict[str, Any]:
        return fenced(dice, *dice.sides(scale), dice.between(0, 30), dice.between(1, 4))
