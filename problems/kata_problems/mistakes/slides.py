"""How a slide or a roll ends, and what it counts for."""

from collections.abc import Hashable, Iterator
from itertools import takewhile
from typing import ClassVar

from kata import Mistake, Square, Visit
from kata_problems.mistakes import edges
from kata_problems.mistakes.common import EARLY_OR_LATE, Traits, plus
from kata_problems.mistakes.moves import DriftsBetweenMoves, Steps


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

    CAUGHT_BY = "with a slide of two squares or more"

    def longest(self, offset: Square) -> int:
        return 1


class CountsOnAlongTheRay(CountsEachSquareOfASlide):
    FORMS: ClassVar = {"counts_from": ("the table", "the start")}
    ORDERED = True
    counts_from: str

    def steps(self, visit: Visit) -> Steps:
        for offset in self.directions:
            cost = 0
            for square in takewhile(self.can_enter, self.line(visit.square, offset)):
                yield square, None, (cost := cost + 1)
                if self.counts_from == "the table":
                    cost = self.seen.get((square, None), visit.moves + cost) - visit.moves


class CountsTurnsWithAPlainQueue(_Slide):
    """The search goes square by square and counts the turns, so steps differ in cost, and the first
    way to a square need not have the fewest slides. Could one move add a whole ray to the queue?
    """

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

    CAUGHT_BY = "with a blocker straight between the ends"

    def ray(self, square: Square, offset: Square) -> Iterator[Square]:
        return (each for each in self.line(square, offset) if not self.is_wall(each))


class LandsOnBlockers(_Slide):
    """The piece can stop on a blocked square and move on from there. It may never enter one. Do
    you look at a square before you queue it?
    """

    FORMS: ClassVar = {"stops_there": (True, False)}
    CAUGHT_BY = "with a blocker straight between the ends"
    stops_there: bool

    def ray(self, square: Square, offset: Square) -> Iterator[Square]:
        for each in self.line(square, offset):
            yield each
            if self.stops_there and self.is_wall(each):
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

    FORMS: ClassVar = {"sees_goal": (False, True)}
    CAUGHT_BY = "that must stop half way along a line"
    sees_goal: bool

    def ray(self, square: Square, offset: Square) -> Iterator[Square]:
        passed = list(super().ray(square, offset))
        goals = [each for each in passed if self.sees_goal and each in self.goal_squares]
        return iter(goals or passed[-1:])


class SlidesInPlaceOfStepping(Mistake):
    """The piece goes any distance along a direction in one move. Here a move is one step. How many
    squares should each direction add to the queue?
    """

    NEEDS = ("offsets", "rays", "edges")
    UNLESS = ("slides",)
    CAUGHT_BY = "with two steps in a line"

    def longest(self, offset: Square) -> int:
        return len(self.rows) + len(self.cols)


class _Roll(Mistake):
    NEEDS: ClassVar[Traits] = ("rolls",)

    def rolls(self, square: Square) -> Iterator[list[Square]]:
        """The squares that each roll passes, with the last."""
        for offset in self.directions:
            passed = [square]
            while self.can_enter(ahead := plus(passed[-1], offset)):
                passed.append(ahead)
            yield passed[1:]

    def stop(self, passed: list[Square], at: int) -> Steps:
        return [(passed[at], None, at % len(passed) + 1 if "costs" in self.traits else 1)]


class _RollsWithinItsBounds(_Roll):
    def steps(self, visit: Visit) -> Steps:
        for passed in filter(None, self.rolls(visit.square)):
            yield from self.stop(passed, -1)


class RollsOnASquareBoard(edges.AssumesASquareBoard, _RollsWithinItsBounds):
    NEEDS = ("rolls", "oblong")


class RollsOnATurnedBoard(edges.SwapsRowsAndColumns, _RollsWithinItsBounds):
    NEEDS = ("rolls", "oblong")


class RollsShortOfTheEdge(edges.StopsShortOfTheEdge, _RollsWithinItsBounds):
    NEEDS = ("rolls",)
    FORMS: ClassVar = {"moved": [(0, 0, -1, -1), (-1, -1, 0, 0), (-1, -1, -1, -1)]}


class StopsMidRoll(_Roll):
    """The ball stops or turns wherever it likes, as if it walked. Once it rolls, only a wall or
    the edge stops it. Which one square of each roll belongs in the queue?
    """

    CAUGHT_BY = "whose destination the ball can only roll past"

    def steps(self, visit: Visit) -> Steps:
        for passed in self.rolls(visit.square):
            for at in range(len(passed)):
                yield from self.stop(passed, at)


class CountsRollingOverTheGoal(_Roll):
    """Passing over the destination counts as arriving, but the ball must come to rest there. Do
    you compare with the destination during a roll, or after it?
    """

    FORMS: ClassVar = {"notices": EARLY_OR_LATE}
    CAUGHT_BY = "whose destination the ball can only roll past"

    def steps(self, visit: Visit) -> Steps:
        for passed in self.rolls(visit.square):
            for at, square in enumerate(passed):
                if square in self.goal_squares or at == len(passed) - 1:
                    yield from self.stop(passed, at)


class MarksSquaresRolledOver(_Roll):
    """Squares that the ball only rolled over are marked as visited. It may need to cross one again,
    or to stop there from another side. Which squares are the nodes of this search?
    """

    FORMS: ClassVar = {"is_stopped": (False, True)}
    ORDERED = True
    CAUGHT_BY = "whose route stops on a square that it rolled over before"
    is_stopped: bool

    def steps(self, visit: Visit) -> Steps:
        for passed in self.rolls(visit.square):
            if self.is_stopped:
                passed = list(takewhile(lambda each: (each, None) not in self.seen, passed))
            yield from self.stop(passed, -1) if passed else ()
            for square in passed[:-1]:
                self.mark(Visit(square, None, 0))


class TakesVisitedStopsForWalls(_Roll):
    """The ball cannot roll through a square where it has stopped before. Only a wall stops it. If
    you mark visits in the maze itself, does the roll tell that mark from a wall?
    """

    FORMS: ClassVar = {"marks": ("on push", "on pop")}
    ORDERED = True
    # It comes to the same squares as a ball that walks, so look for a roll and a mark in the maze.
    CLUE = r"(?s)\A(?=.*\bwhile\b[^\n]*(\]\[|>= ?0|0 ?<=|\w\(\w)).*\]\[[^\]]*\] ?= ?(2|-1)\b"
    CAUGHT_BY = "whose route rolls through a square where it has stopped"

    def steps(self, visit: Visit) -> Steps:
        for whole in self.rolls(visit.square):
            passed = list(takewhile(lambda each: (each, None) not in self.seen, whole))
            yield from self.stop(passed, -1) if passed else ()


class CountsTheStepIntoTheWall(_Roll):
    """Each roll counts one square too many. The loop goes one step too far, and you take the
    square back. Do you take the count back too?
    """

    NEEDS = ("rolls", "costs")

    def count(self, visit: Visit, cost: int) -> int:
        return super().count(visit, cost + 1)


class RollsOnFromTheLastStop(_Roll):
    NAME, ADVICE = DriftsBetweenMoves.NAME, DriftsBetweenMoves.ADVICE
    ORDERED = True

    def steps(self, visit: Visit) -> Steps:
        square = visit.square
        for offset in self.directions:
            passed = []
            while self.can_enter(plus(square, offset)):
                passed.append(square := plus(square, offset))
            yield from self.stop(passed, -1) if passed else ()
