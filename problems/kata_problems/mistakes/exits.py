"""Slips in the rules of a maze with exits."""

from collections.abc import Iterable
from itertools import product
from typing import ClassVar

from kata import Mistake, Square, Visit
from kata_problems.kinds.exits import border
from kata_problems.mistakes.blockers import IgnoresBlockers
from kata_problems.mistakes.ends import ReadsSquaresAsColumnThenRow


class _Exit(Mistake):
    NEEDS = ("kind exit", "search")

    def open_border(self) -> list[Square]:
        return [at for at in border(*map(len, self.search.extent)) if at not in self.search.walls]


class TakesTheEntranceForAnExit(_Exit):
    """An entrance on the border counts as a way out, either at once or after a step there and back.
    It is never an exit. Is it marked before the first move, and left out of your test?
    """

    FORMS: ClassVar = {"needs_a_move": (False, True)}
    CAUGHT_BY = "whose entrance is on the border, far from any exit"
    needs_a_move: bool

    def begin(self) -> None:
        self.notices = "on sight" if self.needs_a_move else "on pop"
        super().begin()

    def goals(self) -> Iterable[Square]:
        return self.open_border()

    def is_goal(self, visit: Visit) -> bool:
        return bool(visit.previous or not self.needs_a_move) and super().is_goal(visit)


class ReadsTheEntranceAsColumnThenRow(_Exit):
    NAME, ADVICE = ReadsSquaresAsColumnThenRow.NAME, ReadsSquaresAsColumnThenRow.ADVICE
    CAUGHT_BY = "whose entrance is off the main diagonal"

    def starts(self) -> Iterable[Square]:
        ((col, row),) = self.search.starts
        if row not in self.rows or col not in self.cols:
            self.crashes["index"] = False
        return [(row, col)]

    def goals(self) -> Iterable[Square]:
        return set(self.open_border()) - set(self.starts())


class MissesSomeExits(_Exit):
    """Some open squares of the border are not taken for exits. Does your test cover all four sides,
    and does it leave out only the entrance itself, not its whole row or column?
    """

    FORMS: ClassVar = {
        "missed": ("top", "bottom", "left", "right", "top left", "bottom right", "in line")
    }
    CAUGHT_BY = "for each side, with the only exit there"
    missed: str

    def goals(self) -> Iterable[Square]:
        (rows, cols), (start,) = self.search.extent, self.search.starts
        for row, col in super().goals():
            on = {
                "top": row == 0,
                "bottom": row == rows[-1],
                "left": not col,
                "right": col == cols[-1],
            }
            if self.missed == "in line":
                yield from [(row, col)] if row != start[0] and col != start[1] else []
            elif any(holds for side, holds in on.items() if side not in self.missed):
                yield row, col


class MisplacesTheBorder(_Exit):
    """The height and the width are mixed up in the test for the border, which shows only when the
    maze is not square. Which is the last row, and which the last column?
    """

    FORMS: ClassVar = {"sides": ((0, 0), (1, 1), (1, 0))}
    CAUGHT_BY = "on a wide maze and on a tall one, with the exit at the bottom or on the right"
    sides: Square

    def open_border(self) -> list[Square]:
        last_row, last_col = (self.search.extent[side][-1] for side in self.sides)
        squares = set(product(*self.search.extent)) - self.search.walls
        return [(row, col) for row, col in squares if row in (0, last_row) or col in (0, last_col)]

    def goals(self) -> Iterable[Square]:
        return set(self.open_border()) - set(self.search.starts)


class TakesAWallForAnExit(_Exit):
    """A wall on the border counts as a way out. Do you ask whether a square is on the border before
    or after you ask whether it is open?
    """

    CAUGHT_BY = "whose border is nearly all wall"

    def goals(self) -> Iterable[Square]:
        return set(border(*map(len, self.search.extent))) - set(self.search.starts)

    def is_wall(self, square: Square) -> bool:
        return square not in self.goal_squares and super().is_wall(square)


class LeavesThroughAnyWall(TakesAWallForAnExit):
    NAME, ADVICE = IgnoresBlockers.NAME, IgnoresBlockers.ADVICE

    def is_wall(self, square: Square) -> bool:
        return False
