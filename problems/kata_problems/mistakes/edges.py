"""Where the board is believed to end."""

from collections.abc import Hashable, Iterator, Sequence
from typing import ClassVar

from kata import Mistake, Square, Visit
from kata_problems.mistakes.common import Forms, Traits, numbers

# An edge that is moved by FAR is never checked. The model puts it ROOM squares out, to stay finite.
FAR, ROOM = 10**6, 4


class _Edges(Mistake):
    NEEDS: ClassVar[Traits] = ("edges", "offsets")
    # How far the top, left, bottom and right edges are moved outward.
    moved = 0, 0, 0, 0

    def bounds(self) -> tuple[range, range]:
        rows, cols = super().bounds()
        # In place of no edge, one that no negative index and no best route comes to.
        room = ROOM + (max(len(rows), len(cols)) if self.has_table else 0)
        top, left, bottom, right = (min(by, room) for by in self.moved)
        return (
            range(rows.start - top, rows.stop + bottom),
            range(cols.start - left, cols.stop + right),
        )


def _either_way_up(mistake: type[_Edges]) -> list[tuple[int, int, int, int]]:
    moved = list(mistake.FORMS["moved"])
    flipped = [(bottom, left, top, right) for top, left, bottom, right in moved]
    return list(dict.fromkeys(moved + flipped))


class ReadsPastTheEdge(_Edges):
    """The search looks at a square beyond the edge of the board. The last row is `rows - 1` and
    the last column `cols - 1`. Is each new square checked before it is used as an index?
    """

    FORMS: ClassVar = {
        "moved": [(0, 0, 1, 1), (0, 0, 1, 0), (0, 0, 0, 1), (0, 0, FAR, FAR), (FAR, FAR, FAR, FAR)]
    }
    CAUGHT_BY = "whose search comes to the last row and the last column"


class ReadsBeforeTheEdge(ReadsPastTheEdge):
    UNLESS = ("negative indices",)
    FORMS: ClassVar = {"moved": [(FAR, FAR, 0, 0), (FAR, 0, 0, 0), (0, FAR, 0, 0)]}


class WrapsRoundTheEdge(_Edges):
    """The piece leaves by the top or left edge and comes back on the far side. In Python, index -1
    is no error: it is the last item. Do you check both the row and the column against 0?
    """

    NEEDS = ("edges", "offsets", "rays", "negative indices")
    FORMS: ClassVar = {
        "moved": [(FAR, FAR, 0, 0), (FAR, 0, 0, 0), (0, FAR, 0, 0), (FAR, FAR, FAR, FAR)],
        # A table wraps round as the board does. A set of squares, or a comparison, does not.
        "wrapped": ("", "goal", "goal seen"),
        "catches_errors": (False, True),
    }
    CAUGHT_BY = "with the start on the top or left edge, and the goal across the board"
    wrapped: str
    catches_errors: bool

    def _round(self, square: Square) -> Square:
        rows, cols = map(len, self.search.extent)
        return square[0] % rows, square[1] % cols

    def off_table(self, square: Square) -> bool:
        rows, cols = map(len, self.search.extent)
        if -rows <= square[0] < rows and -cols <= square[1] < cols:
            return True
        return not self.catches_errors and super().off_table(square)

    def is_wall(self, square: Square) -> bool:
        return super().is_wall(self._round(square) if "takes board" in self.traits else square)

    def key(self, visit: Visit) -> Hashable:
        wraps = "seen" in self.wrapped
        return super().key(visit._replace(square=self._round(visit.square)) if wraps else visit)

    def explore(self, starts: list[Visit]) -> Iterator[Visit]:
        for visit in super().explore(starts):
            fills_a_table = "one search" not in self.traits
            yield visit._replace(square=self._round(visit.square)) if fills_a_table else visit

    def is_goal(self, visit: Visit) -> bool:
        wraps = "goal" in self.wrapped
        return super().is_goal(visit._replace(square=self._round(visit.square)) if wraps else visit)


class StepsPastTheFarEdge(_Edges):
    """The piece lands one square beyond the last row or column, and takes short cuts there. A
    board of n squares ends at n - 1 if it starts at 0. Should your upper bound be < or <=?
    """

    NEEDS: ClassVar[Traits] = ("edges", "offsets", "rays")
    # Ranks may be counted up or down, so nothing tells which of their bounds is the upper one.
    UNLESS: ClassVar[Traits] = ("takes board", "named squares")
    FORMS: ClassVar = {"moved": [(0, 0, 1, 1), (0, 0, 1, 0), (0, 0, 0, 1)]}
    CAUGHT_BY = "in the bottom right corner, where one more row or column would help"
    has_table = False


class StepsPastTheNearEdge(StepsPastTheFarEdge):
    """The piece lands before the first row or column, and takes short cuts there. Which number has
    the first square? Does your lower bound let in anything less?
    """

    FORMS: ClassVar = {"moved": [(1, 1, 0, 0), (FAR, FAR, 0, 0), (FAR, 0, 0, 0), (0, FAR, 0, 0)]}
    CAUGHT_BY = "in the top left corner, where one more row or column would help"


class StepsOffTheBoard(StepsPastTheFarEdge):
    """The piece lands beyond an edge of the board. Which numbers stand for the first and the last
    rank in your code, and for the first and the last file? Do your bounds let in any other?
    """

    NEEDS = (*StepsPastTheFarEdge.NEEDS, "named squares")
    UNLESS = ("takes board",)
    FORMS: ClassVar = {
        "moved": [*_either_way_up(StepsPastTheFarEdge), *_either_way_up(StepsPastTheNearEdge)]
    }
    CAUGHT_BY = "in each corner, where one more rank or file would help"


class IgnoresTheEdges(StepsPastTheFarEdge):
    """These distances are for a board that lacks some of its edges. Near a corner, the short route
    may not fit. Do you check each square against all four?
    """

    IS_SLIP = False
    UNLESS = ("takes board",)
    FORMS: ClassVar = {
        "moved": [(FAR, FAR, FAR, FAR), (0, FAR, 0, FAR), (FAR, 0, FAR, 0), (0, 0, FAR, FAR)]
    }
    CAUGHT_BY = "in a corner, where the short route does not fit"


class StopsShortOfTheEdge(_Edges):
    """The piece never steps onto some of the squares along the edge. The first and the last row
    are both on the board, and columns likewise. Does your bounds check let both ends in?
    """

    FORMS: ClassVar = {"moved": [(0, 0, -1, -1), (0, 0, -1, 0), (0, 0, 0, -1), (-1, -1, -1, -1)]}
    CAUGHT_BY = "whose route needs each of the four edges"


class StopsShortOfTheNearEdge(StopsShortOfTheEdge):
    NEEDS: ClassVar[Traits] = ("edges", "offsets", "takes board")
    FORMS: ClassVar = {"moved": [(-1, -1, 0, 0), (-1, 0, 0, 0), (0, -1, 0, 0)]}


class NeverLandsOnRowOrColumnZero(StopsShortOfTheNearEdge):
    """The piece never lands in the first row or the first column. Both are on the board. Should
    your lower bound be < or <=?
    """

    NEEDS = ("edges", "offsets")
    UNLESS = ("takes board", "named squares")
    CAUGHT_BY = "that ends in the first row, and one that ends in the first column"


class SwapsRowsAndColumns(Mistake):
    """The height and the width are mixed up, which shows only when the board is not square. Which
    limit is each coordinate checked against, and which way round is each table that you make?
    """

    NEEDS: ClassVar[Traits] = ("edges", "offsets", "oblong")
    FORMS: ClassVar = {"has_table": (True, False)}
    CAUGHT_BY = "on a board that is not square"

    def bounds(self) -> tuple[range, range]:
        rows, cols = super().bounds()
        return cols, rows


class AssumesASquareBoard(Mistake):
    """One side of the board is being used as the bound for both coordinates. The board need not be
    square. Does your bounds check use both the height and the width?
    """

    NEEDS: ClassVar[Traits] = ("edges", "offsets", "oblong")
    FORMS: ClassVar = {"side": (0, 1), "has_table": (True, False)}
    CAUGHT_BY = "on a wide board, and one on a tall board"
    side: int

    def bounds(self) -> tuple[range, range]:
        both = super().bounds()[self.side]
        return both, both


class AssumesTheBoardsSize(Mistake):
    """The answers are those for a board of one fixed size, but the size changes from case to case.
    Which number in your code should come from the input?
    """

    IS_SLIP = False
    NEEDS = ("edges", "offsets", "rays", "many sizes")
    UNLESS = ("takes board",)
    ON_LARGE = True
    CAUGHT_BY = "on a board that is not 8x8"
    has_table = False
    side: int

    @classmethod
    def forms(cls, offsets: Sequence[Square], source: str | None) -> Forms:
        sides = {number + more for number in numbers(source, 7) for more in (0, 1)}
        return [{"side": side} for side in sorted(sides or {8})]

    def bounds(self) -> tuple[range, range]:
        return range(self.side), range(self.side)

    def starts(self) -> list[Square]:
        if any(max(square) >= self.side for square in (*self.search.starts, *self.search.goals)):
            self.crashes.setdefault("index", False)
        return list(super().starts())
