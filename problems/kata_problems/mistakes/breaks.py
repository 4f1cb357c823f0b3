"""Slips in the rules of walls that break."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, ClassVar

from kata import Mistake, Search, Square, Visit
from kata_problems.mistakes.answers import NeverReachesTheTarget
from kata_problems.mistakes.common import EARLY_OR_LATE, HUGE, Choices, Forms, plus
from kata_problems.mistakes.moves import Steps
from kata_problems.mistakes.seen import SharesOneRowOfTheGrid

A_TABLE = r"(seen|vis\w*|best)"
BREAKS = r"(?i:\w*(k\b|left|rem|budget|used|break|elim|lives|wall|obs)\w*)"
# It compares k with a sum, or works out rows + cols - 2.
SHORT_CUT = r"\bk ?>=? ?[^\n]*\+|\+ ?[\w.()\[\]]+ ?- ?[1-3]\b"


class _Breaks(Mistake):
    NEEDS = ("kind breaks", "search")
    more: int

    def read(self) -> Search:
        search = super().read()
        return replace(search, piece=replace(search.piece, state=self.question.k + self.more))


class BreaksOneWallTooFew(_Breaks):
    """The piece enters at most k - 1 walls. It may use all k, and go on with none left. Is your
    test < where it should be <=?
    """

    CAUGHT_BY = "that needs exactly k walls"
    more = -1


class BreaksOneWallTooMany(_Breaks):
    """The piece enters up to k + 1 walls. Do you check what is left before you pay for a wall, or
    after?
    """

    CAUGHT_BY = "that would need k + 1 walls"
    more = 1


class NeverRunsOutOfBreaks(_Breaks):
    """The piece enters any number of walls. Does the count of what is left go down, and travel with
    each entry of the queue?
    """

    CAUGHT_BY = "with more walls in the way than k"
    more = 0

    def steps(self, visit: Visit) -> Steps:
        return [(square, visit.state, cost) for square, _, cost in super().steps(visit)]


class PaysForEveryStep(Mistake):
    """Every step uses up a break, so the piece gets no further than k steps. Only a wall should
    cost one. What do you take off, and when?
    """

    NEEDS = ("kind breaks", "search")
    # Code that pays what a square holds pays nothing for an open one.
    PRESUMES = r"(?s)\A(?!.*[-+]=? ?grid\[)"
    CAUGHT_BY = "that takes more than k steps"
    spare = 0

    def answer(self) -> Any:
        straight = sum(map(len, self.search.extent)) - 2
        return straight if self.question.k >= straight + self.spare else self.report_no_way()


class ReachesTheTargetOnlyByTheShortCut(PaysForEveryStep):
    """The answer is {no_way} unless k is large enough to skip the search. Check that the search may
    enter the goal's square, and that it notices when it has.
    """

    NAME, PRESUMES = NeverReachesTheTarget.NAME, SHORT_CUT
    FORMS: ClassVar = {"spare": (-1, 0, 1, 2)}


class SharesBreaksBetweenRoutes(Mistake):
    """A wall that one route enters is paid for by other routes too. Each entry of the queue needs a
    count of its own. Do you change a variable that the next neighbour also uses?
    """

    NEEDS = ("kind breaks", "search")
    FORMS: ClassVar[Choices] = {"shared_by": ("neighbours", "all"), "notices": EARLY_OR_LATE}
    ORDERED = True
    CAUGHT_BY = "with a wall on each side of the start"
    shared_by: str
    left: Any = None

    def steps(self, visit: Visit) -> Steps:
        if self.shared_by == "neighbours" or self.left is None:
            self.left = visit.state
        for square in (plus(visit.square, offset) for offset in self.directions):
            if self.is_inside(square) and (self.left > 0 or not self.is_wall(square)):
                self.left -= self.is_wall(square)
                yield square, self.left, 1


class _KeepsTheMostLeft(Mistake):
    """No mistake: a square is entered again only with more breaks left."""

    def place(self, visit: Visit) -> Square:
        return visit.square

    def is_new(self, visit: Visit) -> bool:
        left: Any = visit.state
        return bool(left > self.seen.get(self.place(visit), -1))

    def mark(self, visit: Visit) -> None:
        left: Any = visit.state
        self.seen[self.place(visit)] = left


class SharesOneRowOfTheMostLeft(_KeepsTheMostLeft):
    NAME, ADVICE = SharesOneRowOfTheGrid.NAME, SharesOneRowOfTheGrid.ADVICE
    NEEDS, CAUGHT_BY = ("kind breaks", "search"), SharesOneRowOfTheGrid.CAUGHT_BY
    FORMS: ClassVar = {"notices": (*EARLY_OR_LATE, "on sight")}
    # Its answers are those of a search that never steps down.
    CLUE = r"\[\[[^\n]*\] ?\* ?[^\n\]]*\]?\)?\] ?\*|\.fill\((new )?(\[|Array)"

    def place(self, visit: Visit) -> Square:
        return 0, visit.square[1]


class SharesBreaksAndKeepsTheMostLeft(SharesBreaksBetweenRoutes, _KeepsTheMostLeft):
    FORMS: ClassVar = {"overdraws": (False, True), "notices": EARLY_OR_LATE}
    shared_by = "neighbours"
    overdraws: bool

    def steps(self, visit: Visit) -> Steps:
        left: Any = visit.state
        for square in (plus(visit.square, offset) for offset in self.directions):
            if self.is_inside(square) and (self.overdraws or left >= self.is_wall(square)):
                left -= self.is_wall(square)
                yield square, left, 1


class GetsTheShortCutWrong(Mistake):
    """The answer is wrong only when k is large for the board, where code often skips the search.
    A straight route takes rows + cols - 2 steps. How many walls can it meet, and what do you
    return?
    """

    NEEDS = ("kind breaks", "search")
    CLUE = SHORT_CUT
    CAUGHT_BY = "with k just too small to go straight, and one with k to spare"
    spare: int
    off_by: int

    @classmethod
    def forms(cls, offsets: Sequence[Square], source: str | None) -> Forms:
        if not source or not super().forms(offsets, source):
            return []
        return [{"spare": spare, "off_by": by} for spare in range(-3, 4) for by in (-1, 0, 1, 2)]

    def answer(self) -> Any:
        straight = sum(map(len, self.search.extent)) - 2
        is_taken = self.question.k >= straight + self.spare
        return straight + self.off_by if is_taken else super().answer()


class KeepsTheWorseOfTwoVisits(Mistake):
    """A square is entered again only with fewer breaks left than before. Coming back is worth it
    only with more. Which way round is your comparison?
    """

    NEEDS = ("kind breaks", "search")
    ORDERED = True
    # Its answers are those of a key without the state.
    CLUE = rf"{A_TABLE}\[[^\n]*\] ?[<>]=? ?{BREAKS}|{BREAKS} ?[<>]=? ?{A_TABLE}[\[.]"
    CAUGHT_BY = "whose best route reaches a square later, but better off"

    def is_new(self, visit: Visit) -> bool:
        left: Any = visit.state
        return bool(left < self.seen.get(visit.square, HUGE))

    def mark(self, visit: Visit) -> None:
        left: Any = visit.state
        self.seen[visit.square] = left


class TakesTheShortestRouteNotTheCheapest(Mistake):
    """The walls are counted along a route with the fewest steps. A longer route may enter fewer.
    What should order the frontier?
    """

    NEEDS = ("costs", "free moves")
    CLUE = r"(?i)heap|priority"
    CAUGHT_BY = "whose cheapest route is a long way round"
    marks = "on pop"

    def priority(self, visit: Visit) -> Any:
        steps, earlier = 0, visit.previous
        while earlier:
            steps, earlier = steps + 1, earlier.previous
        return steps, visit.moves

    def is_new(self, visit: Visit) -> bool:
        return self.key(visit) not in self.seen
