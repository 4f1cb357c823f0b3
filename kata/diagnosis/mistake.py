"""The model of a candidate's search, with a method for each step that can go wrong."""

import re
from collections import deque
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from heapq import heappop, heappush
from itertools import product
from math import inf
from typing import TYPE_CHECKING, Any, ClassVar, cast

from kata.diagnosis.visit import Reached, Visit, first_counts, heading, route_to
from kata.engine.board import Square
from kata.engine.moves import first_state
from kata.questions.search import Search, Successor

if TYPE_CHECKING:
    from kata.diagnosis.features import CaseContext

# One way to make a mistake: a value for each attribute that its `FORMS` lists.
MistakeForm = Mapping[str, Any]


class TooLong(Exception):
    """The model has tried as many moves as it was allowed."""


class Mistake:
    """A right search. A subclass gets one step wrong, and gives the advice as its docstring.

    Two mistakes at once are a class with both as bases, so a step should call `super()`.
    """

    # By default the class's name in snake case. A subclass with no docstring keeps its base's.
    NAME: ClassVar[str] = ""
    ADVICE: ClassVar[str] = ""
    # It applies to a problem that has all of these traits, and none of those.
    NEEDS: ClassVar[tuple[str, ...]] = ()
    UNLESS: ClassVar[tuple[str, ...]] = ()
    # The ways in which it is made: for each attribute, the values that it may have.
    FORMS: ClassVar[Mapping[str, Iterable[Any]]] = {}
    # A pattern that the source must hold, for a mistake that answers alone cannot single out.
    CLUE: ClassVar[str] = ""
    # The same, for a pattern that is no reason to prefer it to another mistake.
    PRESUMES: ClassVar[str] = ""
    # Whether its answers depend on the order in which the candidate lists the moves.
    ORDERED: ClassVar[bool] = False
    # Whether it may show only on a large input, and so is worth running on one.
    ON_LARGE: ClassVar[bool] = False
    # Whether it gives only a range for each answer, and so is tried when nothing else fits.
    IS_ROUGH: ClassVar[bool] = False
    # False if it ignores a rule or is the wrong search, which earns fewer points than a slip.
    IS_SLIP: ClassVar[bool] = True
    # Ends the sentence "Add a case ...".
    CAUGHT_BY: ClassVar[str] = ""
    # Worked out: the names of the steps that it overrides.
    SWAPS: ClassVar[set[str]] = set()

    # Habits, which are harmless alone but change how a mistake shows.
    notices = "on pop"  # The goal: or "on push", or "on sight", before asking if it is new.
    marks = "on push"  # Or "on pop", where it skips a square that is already marked.
    order: Sequence[Square] = ()
    # Whether a square off the board is an index out of range, or just one more square.
    has_table = True

    def __init_subclass__(cls) -> None:
        swapping = (base for base in cls.__mro__ if base is not Mistake)
        cls.SWAPS = STEPS & {name for base in swapping for name in vars(base)}
        if cls.__doc__ and not cls.__name__.startswith("_"):
            cls.ADVICE = " ".join(cls.__doc__.split())
            if "NAME" not in vars(cls):
                cls.NAME = re.sub(r"\B(?=[A-Z])", "_", cls.__name__).lower()

    @classmethod
    def forms(cls, offsets: Sequence[Square], source: str | None) -> Iterable[MistakeForm]:
        """Each way to make it, given the piece's offsets. A source of None is any program."""
        if source is not None and not re.search(cls.CLUE, source):
            return []
        return [dict(zip(cls.FORMS, each, strict=True)) for each in product(*cls.FORMS.values())]

    def __init__(self, context: "CaseContext", form: MistakeForm, allowance: float = inf) -> None:
        self._context, self._allowance, self.spent = context, allowance, 0
        self.question: Any = context.question
        self.traits = context.traits
        # A mistake that applies to a kind without a search never looks at it.
        self.search = cast(Search, context.search)
        # The crashes that may happen, and whether each must.
        self.crashes: dict[str, bool] = {}
        self._moves_made = -2  # Before the first move, any crash is certain.
        self._first_outside = inf
        vars(self).update(form)

    @property
    def right(self) -> Any:
        """What `find` should give."""
        return self._context.right

    @property
    def graph(self) -> Reached:
        return self._context.graph

    # The answer. A mistake in these steps alone is never run, so it costs nothing at any size.

    def answer(self) -> Any:
        """What it returns: a value, the text of one such as "None", or a range of integers."""
        found = self.find() if searches(type(self)) else self.right
        if "returns table" in self.traits:
            rows, cols = cast(Search, self._context.search).extent
            walls = self._context.marked_walls
            return [
                [walls.get((row, col), self._counted(found.get((row, col)))) for col in cols]
                for row in rows
            ]
        if "returns boolean" in self.traits:
            return found is not None
        if "returns route" in self.traits and found:
            return self.report_route(found)
        return self._counted(found)

    def _counted(self, moves: Any) -> Any:
        if not isinstance(moves, int):
            return self.report_no_way() if moves is None else moves
        return self.report(moves + 1 if "returns squares" in self.traits else moves)

    def report(self, count: int) -> Any:
        return count

    def report_route(self, route: list[Square]) -> Any:
        return route

    def report_no_way(self) -> Any:
        return self._context.no_way

    def work(self) -> tuple[float, float]:
        """For a mistake that costs time: the fewest and the most steps that it takes here."""
        return 0, inf

    # Start and goal.

    def read(self) -> Search:
        """The search to make, as the candidate understands the question."""
        return self.search

    def starts(self) -> Iterable[Square]:
        return [square for square in self.search.starts if square not in self.search.walls]

    def goals(self) -> Iterable[Square]:
        return self.search.goals

    def is_goal(self, visit: Visit) -> bool:
        return visit.square in self.goal_squares and self.search.accepts(visit.state)

    # Moves.

    def offsets(self) -> Sequence[Square]:
        """The directions to try. Empty if the piece's moves follow none."""
        return self.order or list(self.search.rays or self._context.offsets)

    def steps(self, visit: Visit) -> Iterable[Successor]:
        if self.search.rays:
            rays = (self.ray(visit.square, offset) for offset in self.directions)
            return ((square, None, 1) for ray in rays for square in ray)
        true = self.search.steps(visit.square, visit.state)
        if not self.directions:
            return true
        row, col = visit.square
        ahead = [(dr, dc) for dr, dc in self.directions if self.is_inside((row + dr, col + dc))]
        headed = [(heading(visit.square, step[0]), step) for step in true]
        return [step for way in ahead for its, step in headed if its == way]

    def ray(self, square: Square, offset: Square) -> Iterator[Square]:
        """Where one move along this offset may end."""
        left = self.longest(offset)
        while left and self.can_enter(square := (square[0] + offset[0], square[1] + offset[1])):
            yield square
            left -= 1

    def longest(self, offset: Square) -> int:
        rays = self.search.rays or {}
        limit = rays[offset] if offset in rays else next(iter(rays.values()))
        return limit or len(self.rows) + len(self.cols)

    def can_enter(self, square: Square) -> bool:
        return self.is_inside(square) and not self.is_wall(square)

    def is_wall(self, square: Square) -> bool:
        return square in self.search.walls

    # Edges.

    def bounds(self) -> tuple[range, range]:
        """The rows and the columns that pass its bounds check."""
        return self.search.extent

    def is_inside(self, square: Square) -> bool:
        self.spend()
        if square[0] not in self.rows or square[1] not in self.cols:
            return False
        board = self.search.board
        return not board or not self.has_table or board.inside(square) or self.off_table(square)

    def off_table(self, square: Square) -> bool:
        """Records an index out of range at this square. True if the search goes on from it."""
        self._first_outside = min(self._first_outside, self._moves_made)
        return False

    # Seen, frontier and count.

    def key(self, visit: Visit) -> Hashable:
        return visit.square, visit.state

    def is_new(self, visit: Visit) -> bool:
        best = self.seen.get(self.key(visit))
        return best is None or ("costs" in self.traits and visit.moves < best)

    def mark(self, visit: Visit) -> None:
        self.seen[self.key(visit)] = visit.moves

    def priority(self, visit: Visit) -> Any:
        """The visit's key in a heap, or None if the frontier is a queue."""
        return (visit.moves, visit.square) if "costs" in self.traits else None

    def push(self, visit: Visit) -> None:
        if (priority := self.priority(visit)) is None:
            self.queue.append(visit)
        else:
            self._pushed += 1
            heappush(self.heap, (priority, self._pushed, visit))

    def pop(self) -> Visit:
        return heappop(self.heap)[-1] if self.heap else self.queue.popleft()

    def count(self, visit: Visit, cost: int) -> int:
        """The total after one more move."""
        return visit.moves + cost

    # The whole search.

    def begin(self) -> None:
        """Reads the question, and sets up an empty frontier and empty marks."""
        # Paid in advance, so that a board past the allowance costs nothing.
        self.spend(8 * len(self.search.extent[0]) * len(self.search.extent[1]))
        self.search = self.read()
        self.rows, self.cols = self.bounds()
        self.directions, self.goal_squares = self.offsets(), set(self.goals())
        self.seen: dict[Hashable, int] = {}
        self.queue: deque[Visit] = deque()
        self.heap: list[tuple[Any, int, Visit]] = []
        self._pushed = 0

    def first_visits(self) -> list[Visit]:
        return [Visit(square, first_state(self.search.piece), 0) for square in self.starts()]

    def explore(self, starts: list[Visit]) -> Iterator[Visit]:
        """Runs the search, and yields each visit when it is tested for being the goal."""
        for start in starts:
            self._enter(start)
            if self.notices != "on pop":
                yield start
        while self.queue or self.heap:
            visit = self.pop()
            if self.marks == "on pop":
                if not self.is_new(visit):
                    continue
                self.mark(visit)
            if self.notices == "on pop":
                yield visit
            self._moves_made = visit.moves
            for square, state, cost in self.steps(visit):
                self.spend()
                following = Visit(square, state, self.count(visit, cost), visit)
                if is_new := self.is_new(following):
                    self._enter(following)
                if self.notices == "on sight" or (is_new and self.notices == "on push"):
                    yield following

    def _enter(self, visit: Visit) -> None:
        if self.marks == "on push":
            self.mark(visit)
        self.push(visit)

    def find(self) -> Any:
        """The count, route or table of counts that it finds. None if it finds no way."""
        self.begin()
        visits = self.explore(self.first_visits())
        if "returns table" in self.traits or self.search.every_goal:
            table = first_counts(visits)
            self._note_outside(inf)
            return table if "returns table" in self.traits else self.furthest(table)
        last = next(filter(self.is_goal, visits), None)
        if last and searches(type(self), "bounds", "is_inside"):
            # In another order, the rest of this layer would have been expanded first.
            next((visit for visit in visits if visit.moves > last.moves), None)
        self._note_outside(last.moves if last else inf)
        return last and (route_to(last) if "returns route" in self.traits else last.moves)

    def furthest(self, table: Mapping[Square, int]) -> int | None:
        """The answer when every goal must be reached."""
        if not self.goal_squares <= table.keys():
            return None
        return max((table[goal] for goal in self.goal_squares), default=0)

    def spend(self, steps: int = 1) -> None:
        """Counts steps against the allowance. Call this in any loop that might not end."""
        if self.spent + steps > self._allowance:
            raise TooLong
        self.spent += steps

    def _note_outside(self, moves: float) -> None:
        if self._first_outside < inf:
            self.crashes["index"] = self._first_outside < moves - 1


STEPS = {name for name, step in vars(Mistake).items() if callable(step) and name[0] != "_"}
_SEARCH_STEPS = STEPS - {"answer", "report", "report_route", "report_no_way", "work"}


def searches(mistake: type[Mistake], *steps: str) -> bool:
    """Whether the mistake overrides one of these steps: by default, any step of the search."""
    return not mistake.SWAPS.isdisjoint(steps or _SEARCH_STEPS)
