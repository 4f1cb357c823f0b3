"""How a slide or a roll ends, and what it counts for."""

from collections.abc import Hashable, Iterator
from itertools import takewhile
from typing import ClassVar

from kata import Mistake, Square, Visit
from kata_problems.mistakes.common import EARLY_OR_LATE, Traits, plus
from kata_problems.mistakes.moves import Steps


class _Slide(Mistake):
    NEEDS = ("offsets", "slides")

    def line(self, square: Square, offset: Square) -> Iterator[Square]:
        """Every square up to the edge."""
        while self.is_inside(square := plus(square, offset)):
            yield square


class CountsEachSquareOfASlide(_Slide):
    """Every square that the piece crosses counts as a move. A slide is one move however far it
    goes. What count should all the squares along one ray get?
    """

    IS_SLIP = False
    CAUGHT_BY = "with a slide of two squares or more"

    def longest(self, offset: Square) -> int:
        return 1


class CountsTurnsWithAPlainQueue(_Slide):
    """The search goes square by square and counts the turns, so steps differ in cost, and the first
    way to a square need not have the fewest slides. Could one move add a whole ray to the queue?
    """

    IS_SLIP = False
    FORMS: ClassVar = {"notices": EARLY_OR_LATE, "keeps_heading": (False, True)}
    ORDERED = True
    CAUGHT_BY = "where the route with the fewest squares has more turns"
    keeps_heading: bool

    def key(self, visit: Visit) -> Hashable:
        return super().key(visit if self.keeps_heading else visit._replace(state=None))

    def steps(self, visit: Visit) -> Steps:
        for offset in self.directions:
            if self.can_enter(square := plus(visit.square, offset)):
                yield square, offset, int(offset != visit.state)


class CutsSlidesShort(_Slide):
    """A long slide is split into several moves, or never made. The board need not be 8x8, or even
    square. What should end a ray, other than a blocker or the edge?
    """

    FORMS: ClassVar = {"reach": (7, 8, "shorter side", "rows", "cols", "one too few")}
    CAUGHT_BY = "with a very long slide, along each axis"
    reach: int | str

    def longest(self, offset: Square) -> int:
        rows, cols = len(self.rows), len(self.cols)
        sides = {"shorter side": min(rows, cols), "rows": rows, "cols": cols}
        sides["one too few"] = max(rows, cols, 2) - 1
        return sides[self.reach] - 1 if isinstance(self.reach, str) else self.reach


class SlidesThroughBlockers(_Slide):
    """A slide carries on past a blocked square. The piece cannot jump, so a blocker hides all that
    is behind it. Does a blocker end your ray, or only skip one square of it?
    """

    IS_SLIP = False
    CAUGHT_BY = "with a blocker straight between the ends"

    def ray(self, square: Square, offset: Square) -> Iterator[Square]:
        return (each for each in self.line(square, offset) if not self.is_wall(each))


class LandsOnBlockers(_Slide):
    """The piece can stop on a blocked square and move on from there. It may never enter one. Do
    you look at a square before you queue it?
    """

    CAUGHT_BY = "with a blocker straight between the ends"

    def ray(self, square: Square, offset: Square) -> Iterator[Square]:
        for each in self.line(square, offset):
            yield each
            if self.is_wall(each):
                return


class StopsAtVisitedSquares(_Slide):
    """A slide ends at the first square that the search has already seen. That square need not be
    queued again, but it blocks nothing. What about the new squares beyond it?
    """

    FORMS: ClassVar = {"marks": ("on push", "on pop")}
    ORDERED = True
    CAUGHT_BY = "whose best route crosses a square that was reached before"

    def ray(self, square: Square, offset: Square) -> Iterator[Square]:
        return takewhile(
            lambda each: self.is_new(Visit(each, None, 0)), super().ray(square, offset)
        )


class StopsOnlyAtWalls(_Slide):
    """Each slide runs on until it meets a blocker or the edge, like a ball in a maze. This piece
    may stop on any square along the way. Which squares of a ray do you queue?
    """

    IS_SLIP = False
    FORMS: ClassVar = {"sees_goal": (False, True)}
    CAUGHT_BY = "that must stop half way along a line"
    sees_goal: bool

    def ray(self, square: Square, offset: Square) -> Iterator[Square]:
        passed = list(super().ray(square, offset))
        goals = [each for each in passed if self.sees_goal and each in self.goal_squares]
        return iter(goals or passed[-1:])


class _Roll(Mistake):
    NEEDS: ClassVar[Traits] = ("rolls",)

    def rolls(self, square: Square) -> Iterator[list[Square]]:
        """For each direction, the squares that a roll passes, up to the one where it stops."""
        for offset in self.directions:
            passed = [square]
            while self.can_enter(ahead := plus(passed[-1], offset)):
                passed.append(ahead)
            yield passed[1:]

    def stop(self, passed: list[Square], at: int) -> Steps:
        return [(passed[at], None, at % len(passed) + 1 if "costs" in self.traits else 1)]


class StopsMidRoll(_Roll):
    """The piece stops or turns wherever it likes, as if it walked. Once it rolls, only a wall or
    the edge stops it. Which one square of each roll belongs in the queue?
    """

    IS_SLIP = False
    CAUGHT_BY = "whose destination the piece can only roll past"

    def steps(self, visit: Visit) -> Steps:
        for passed in self.rolls(visit.square):
            for at in range(len(passed)):
                yield from self.stop(passed, at)


class CountsRollingOverTheGoal(_Roll):
    """Passing over the destination counts as arriving, but the piece must come to rest there. Do
    you compare with the destination during a roll, or after it?
    """

    FORMS: ClassVar = {"notices": EARLY_OR_LATE}
    CAUGHT_BY = "whose destination the piece can only roll past"

    def steps(self, visit: Visit) -> Steps:
        for passed in self.rolls(visit.square):
            for at, square in enumerate(passed):
                if square in self.goal_squares or at == len(passed) - 1:
                    yield from self.stop(passed, at)


class CountsTheStepIntoTheWall(_Roll):
    """Each roll counts one square too many. The loop goes one step too far, and you take the
    square back. Do you take the count back too?
    """

    NEEDS = ("rolls", "costs")

    def count(self, visit: Visit, cost: int) -> int:
        return super().count(visit, cost + 1)
