"""Where the search starts, and what it takes for the goal."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, ClassVar

from kata import Mistake, Search, Square, Visit
from kata_problems.mistakes.common import Choices, Traits, plus, swapped


class SearchesBackwards(Mistake):
    """These are the answers for the trip from the goal to the start, or with every move negated.
    The two trips differ when a move cannot be taken back. Where does your search start, and does
    it add each step or subtract it?
    """

    NEEDS: ClassVar[Traits] = ("two ends",)
    UNLESS: ClassVar[Traits] = ("takes moves",)
    CAUGHT_BY = "with a move that cannot be taken back"

    def read(self) -> Search:
        search = super().read()
        return replace(search, starts=search.goals, goals=search.starts)


class SearchesFromTheKing(SearchesBackwards):
    """These are the answers for the trip from the goal to the start. Some pieces cannot take a
    move back. Does `moves` say where the piece can go, or where it can come from?
    """

    NEEDS = ("two ends", "takes moves")
    UNLESS = ()


class ReadsSquaresAsColumnThenRow(Mistake):
    """The start or the goal is in the wrong place, with row and column exchanged. In which order
    does the statement give them, and in which do you use them?
    """

    NEEDS: ClassVar[Traits] = ("two ends", "edges")
    UNLESS = ("takes moves",)
    FORMS: ClassVar[Choices] = {"exchanged": ("starts", "goals")}
    CAUGHT_BY = "whose ends are off the main diagonal"
    exchanged: str

    def starts(self) -> Iterable[Square]:
        true = super().starts()
        return _on_table(self, map(swapped, true)) if "starts" in self.exchanged else true

    def goals(self) -> Iterable[Square]:
        return map(swapped, super().goals()) if "goals" in self.exchanged else super().goals()


class ReadsBothEndsAsColumnThenRow(ReadsSquaresAsColumnThenRow):
    # On an empty board this is the same as mixing up the height and the width.
    NEEDS = ("two ends", "edges", "walls")
    FORMS: ClassVar = {"exchanged": ("starts goals",)}


class CountsSquaresFromZero(Mistake):
    """The statement numbers the squares from 1, and your board runs from 0, so an end is one
    square off along each axis. Which is the last square of a board of n? Do you shift both ends,
    or neither and the bounds?
    """

    NEEDS = ("counts from 1", "edges")
    FORMS: ClassVar = {"shifted": ("starts goals", "starts", "goals")}
    CAUGHT_BY = "with an end in the last row"
    shifted: str

    def starts(self) -> Iterable[Square]:
        by = int("starts" in self.shifted)
        return _on_table(self, (plus(square, (by, by)) for square in super().starts()))

    def goals(self) -> Iterable[Square]:
        by = int("goals" in self.shifted)
        return _on_table(self, (plus(square, (by, by)) for square in super().goals()))


def _on_table(model: Mistake, squares: Iterable[Square]) -> list[Square]:
    """Lists the squares, and records a possible index error if one is off the board."""
    listed, board = list(squares), model.search.board
    if board and not all(map(board.inside, listed)):
        model.crashes.setdefault("index", False)
    return listed


class MakesItsTableOneTooSmall(Mistake):
    """The squares run from 1 to n, but a table of n rows ends at n - 1. Could you make it one
    larger, or take 1 from each coordinate first?
    """

    NEEDS = ("counts from 1", "edges")
    CAUGHT_BY = "with an end in the last row"

    def is_inside(self, square: Square) -> bool:
        is_last = square[0] == self.rows[-1] or square[1] == self.cols[-1]
        return super().is_inside(square) and (not is_last or self.off_table(square))

    def starts(self) -> Iterable[Square]:
        _on_table(self, (plus(square, (1, 1)) for square in super().starts()))
        return super().starts()


class MissesSourceEqualToTarget(Mistake):
    """The start may be the goal, and then no move is needed. A search that looks for the goal only
    after a move never sees that. When does yours first compare the two?
    """

    UNLESS: ClassVar[Traits] = ("no edges", "every goal", "returns table")
    FORMS: ClassVar = {"notices": ("on push", "on sight")}
    CAUGHT_BY = "that starts on the goal"

    def is_goal(self, visit: Visit) -> bool:
        return visit.previous is not None and super().is_goal(visit)


class MissesATargetAtTheOrigin(MissesSourceEqualToTarget):
    NAME = "misses_a_target_at_the_origin"
    NEEDS = ("no edges",)
    UNLESS = ()


class StartsOnAWall(Mistake):
    """The start itself may be a wall, and then there is no route. Your search tests each square
    that it moves to. Which square does it never move to?
    """

    NEEDS = ("walls",)
    CAUGHT_BY = "whose start is a wall"

    def starts(self) -> Iterable[Square]:
        return self.search.starts


class EndsOnAWall(Mistake):
    """The goal itself may be a wall, and then there is no route. Do you compare a square with the
    goal before or after you ask whether it is open?
    """

    NEEDS = ("walls", "offsets", "rays")
    CAUGHT_BY = "whose goal is a wall"

    def is_wall(self, square: Square) -> bool:
        return square not in self.goal_squares and super().is_wall(square)


class UsesOnlyOneStart(Mistake):
    """The search spreads from one start, but there can be many, and all set off at once. What
    should the queue hold before the first move?
    """

    IS_SLIP = False
    NEEDS = ("many starts",)
    FORMS: ClassVar = {"only": (slice(1), slice(-1, None)), "crosses_starts": (True, False)}
    CAUGHT_BY = "with several starts"
    only: slice
    crosses_starts: bool

    def can_enter(self, square: Square) -> bool:
        is_shut = not self.crosses_starts and square in self.search.starts
        return not is_shut and super().can_enter(square)

    def starts(self) -> Iterable[Square]:
        return list(super().starts())[self.only]

    def explore(self, starts: list[Visit]) -> Iterator[Visit]:
        yield from super().explore(starts)
        if not self.crosses_starts:
            yield from (Visit(square, None, 0) for square in self.search.starts)


class SearchesStartsOneAtATime(Mistake):
    """Each start gets a search of its own, and the first claims squares that a later one would
    have reached sooner. They all set off at once. What should the queue hold before the first move?
    """

    NEEDS = ("many starts",)
    FORMS: ClassVar = {"adds_up": (False, True), "knows_starts": (True, False)}
    CAUGHT_BY = "with two starts that share the work"
    adds_up: bool
    knows_starts: bool

    def explore(self, starts: list[Visit]) -> Iterator[Visit]:
        for start in starts if self.knows_starts else ():
            self.mark(start)
            yield start
        so_far = 0
        for start in starts:
            for visit in super().explore([start._replace(moves=so_far if self.adds_up else 0)]):
                so_far = max(so_far, visit.moves)
                yield visit


class IgnoresWhatIsNeverReached(Mistake):
    """When some square can never be reached, you return how long the rest took, and the statement
    asks for {no_way}. What could you count before the search, and look at after it?
    """

    NEEDS = ("every goal",)
    FORMS: ClassVar = {"ignores": ("always", "with a start", "with no start")}
    CAUGHT_BY = "with a square that is cut off"
    ignores: str

    def furthest(self, table: Mapping[Square, int]) -> int | None:
        if self.ignores == ("with no start" if table else "with a start"):
            return super().furthest(table)
        return max(table.values(), default=0)


class MissesThatNothingIsLeftToDo(Mistake):
    """When there is nothing to reach, no time passes, and the answer is 0. What does your count
    start as, and what happens to it if the loop runs once or not at all?
    """

    NEEDS = ("every goal",)
    FORMS: ClassVar = {"when": ("always", "no start", "a start"), "then": (-1, 1)}
    CAUGHT_BY = "with nothing to reach"
    when: str
    then: int

    def answer(self) -> Any:
        starts = "a start" if self.search.starts else "no start"
        is_missed = not self.search.goals and self.when in ("always", starts)
        return self.then if is_missed else super().answer()


class CountsTheLastEmptyRound(Mistake):
    """The count is one too high: the last round takes squares off the queue and reaches nothing
    new, yet it is counted. When should a round count?
    """

    NAME = "counts_one_move_too_many"
    NEEDS = ("every goal",)

    def report(self, count: int) -> Any:
        return super().report(count + bool(self.search.starts))
