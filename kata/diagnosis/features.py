"""What the model must know of a problem, and of each of its questions."""

from collections import deque
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from math import inf
from typing import Any
from weakref import WeakKeyDictionary, proxy

from kata.catalog.problem import Case, Problem, report_fault
from kata.diagnosis.mistake import Mistake, TooLong
from kata.diagnosis.visit import Reached, Visit, heading
from kata.engine.board import Square
from kata.engine.moves import first_state, has_state
from kata.errors import KataError
from kata.grading import fresh
from kata.questions.grid import GridKind
from kata.questions.kind import running
from kata.questions.search import Search, Successor
from kata.values import Pair, Table, Value

# Enough small inputs to tell most mistakes apart, and few enough to run every model on.
_PROBES = 100
# Traits are read from the smallest cases only, since that runs the piece and the model on them.
_MAX_SAMPLES, _MAX_SAMPLE_AREA = 40, 400
# The graph is built in Python while a candidate waits, so a larger one is cut short.
_MAX_GRAPH_EDGES = 60_000
# A problem with more squares than this cannot be meant for a plain search.
_HUGE_AREA = 10**7

_features: "WeakKeyDictionary[Problem, ProblemFeatures]" = WeakKeyDictionary()


def features_of(problem: Problem) -> "ProblemFeatures":
    if problem not in _features:
        _features[problem] = ProblemFeatures(proxy(problem))
    return _features[problem]


class CaseContext:
    """One question, with its right answer in the model's terms."""

    def __init__(self, features: "ProblemFeatures", case: Case) -> None:
        self.features, self.case, self.question = features, case, case.question
        self.no_way = case.spelling.no_way

    @property
    def traits(self) -> frozenset[str]:
        return self.features.traits

    @property
    def offsets(self) -> Sequence[Square]:
        return self.features.offsets

    @cached_property
    def search(self) -> Search | None:
        """The question's search, or None if it has none that the model can run."""
        try:
            with running(type(self.question)):
                search = self.question.search()
        except KataError as error:
            report_fault(error)
            return None
        if search and not search.board and set((search.rays or {}).values()) != {1}:
            return None
        return search

    @cached_property
    def searched(self) -> Search | None:
        """The search that code makes on the way, even if the kind's answer is something else."""
        if self.search or not isinstance(question := self.question, GridKind):
            return self.search
        with suppress(KataError), running(type(question)):
            starts, goals = list(question.starts()), list(question.goals())
            return Search(
                piece=question.mover,
                board=question.terrain,
                starts=starts,
                goals=goals,
                accepts=question.accepts,
                every_goal=question.EVERY_GOAL,
            )
        return None

    @cached_property
    def area(self) -> int:
        """The number of squares to search or, with no search, the question's size."""
        if not self.search:
            return self.question.size
        return len(self.search.extent[0]) * len(self.search.extent[1])

    @cached_property
    def marked_walls(self) -> dict[Square, int]:
        """What a table holds for each wall, if the problem tells walls from no way."""
        mark = self.case.spelling.style.at_wall
        return dict.fromkeys(self.search.walls, mark) if self.search and mark is not None else {}

    @cached_property
    def right(self) -> Any:
        """The right answer as `Mistake.find` gives it: a count, a route, a table or None."""
        expected, answer = self.case.expected, self.case.spelling.answer
        if answer == "table":
            cells = ((row, *cell) for row, line in enumerate(expected) for cell in enumerate(line))
            found = {(row, col): moves for row, col, moves in cells if moves != self.no_way}
            return {at: moves for at, moves in found.items() if at not in self.marked_walls}
        if self.features.problem.is_no_way(self.case):
            return None
        if answer == "route":
            return self.route(expected)
        return expected - 1 if answer == "squares" else expected

    def route(self, written: Value) -> list[Square]:
        """Reads a route as squares. Anything that names no square becomes one off the board."""
        spelling = self.case.spelling
        sides = spelling.sides(self.question)

        def read(square: Value) -> Any:
            try:
                return spelling.answering.square.read(square, sides)
            except KataError:
                return -1, -1

        return list(map(read, spelling.answering.with_both_ends(self.question, sides, written)))

    @cached_property
    def graph(self) -> Reached:
        """The positions and moves that a right breadth-first search reaches."""
        model = Mistake(self, {})
        model.begin()
        queue = deque(model.first_visits())
        depths: dict[Hashable, int] = {model.key(visit): 0 for visit in queue}
        neighbours: dict[Hashable, list[Hashable]] = {}
        edges, goal_depth = 0, inf
        stops_early = "one search" in self.traits
        while queue and queue[0].moves <= goal_depth and edges < _MAX_GRAPH_EDGES:
            visit = queue.popleft()
            if stops_early and model.is_goal(visit):
                goal_depth = min(goal_depth, visit.moves)
            ahead = neighbours[model.key(visit)] = []
            for square, state, _ in model.steps(visit):
                ahead.append((square, state))
                if (square, state) not in depths:
                    depths[square, state] = visit.moves + 1
                    queue.append(Visit(square, state, visit.moves + 1))
            edges += len(ahead) + 1
        is_whole = edges < _MAX_GRAPH_EDGES
        sure_depth = goal_depth if is_whole or not queue else min(goal_depth, queue[0].moves)
        return Reached(depths, neighbours, sure_depth - 1, is_whole)


class ProblemFeatures:
    """A problem's traits, which decide the mistakes that apply, and inputs to probe it with."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        by_size = sorted(problem.cases, key=lambda case: case.question.size)
        self.cases = [CaseContext(self, case) for case in by_size]
        small = [each for each in self.cases[:_MAX_SAMPLES] if each.area <= _MAX_SAMPLE_AREA]
        self._samples = small or self.cases[:1]
        searches = [each.search for each in self._samples if each.search]
        if len(searches) < len(self._samples):
            searches = []
        moves = [move for search in searches for move in _first_moves(search)]
        self.offsets = _offsets(searches, moves)
        self.traits = frozenset([*self._spelling_traits(), *self._search_traits(searches, moves)])
        # A kind may answer in its own way, and then the model says nothing true of it.
        if searches and not all(map(_is_modelled, self._samples[:12])):
            self.traits = frozenset(self._spelling_traits())

    @property
    def is_reversible(self) -> bool:
        """Whether the way from the goal to the start is always as long as the way there."""
        is_symmetric = set(self.offsets) == {(-dr, -dc) for dr, dc in self.offsets}
        return is_symmetric and {"own moves", "rays"} <= self.traits

    @cached_property
    def probes(self) -> list[CaseContext]:
        """Small generated inputs, smallest first. They are the same for every submission."""
        cases = [*fresh.small_probes(self.problem, _PROBES), *islice(self._without_a_way(), 8)]
        found = {case.question: CaseContext(self, case) for case in cases}
        return sorted(found.values(), key=lambda context: context.question.size)

    @cached_property
    def standing_probes(self) -> list[CaseContext]:
        """Inputs that start on the goal, where the problem allows it. Chance seldom gives one."""
        cases = (
            self.problem.changed(context.question, search.aimed(search.starts[0]))
            for context in self.probes[::12]
            if (search := context.search) and search.aimed and search.starts
        )
        return [CaseContext(self, case) for case in cases if case]

    def _without_a_way(self) -> Iterator[Case]:
        """Generates cases whose goal is out of reach, since many mistakes show only on those."""
        problem, dice = self.problem, self.problem.dice(2)
        for _ in range(_PROBES if problem.spelling.has_no_way else 0):
            case = problem.relative(dice.pick(problem.cases).question, dice, 4)
            if case and problem.is_no_way(case):
                yield case

    @cached_property
    def larger_probes(self) -> list[CaseContext]:
        dice, cases = self.problem.dice(1), self.problem.cases
        scales = [scale for scale in (12, 16, 22, 30, 40) for _ in range(4)]
        drawn = (self.problem.relative(dice.pick(cases).question, dice, each) for each in scales)
        found = {case.question: CaseContext(self, case) for case in drawn if case}
        return sorted(found.values(), key=lambda context: context.question.size)

    def _spelling_traits(self) -> Iterator[str]:
        problem, spelling = self.problem, self.problem.spelling
        yield f"returns {spelling.answer}"
        answers = (case.expected for case in problem.cases if not problem.is_no_way(case))
        if spelling.answer != "moves" or all(type(answer) is int for answer in answers):
            yield "counts"
        names = (vars(base).get("NAME") for base in spelling.kind.__mro__)
        yield from (f"kind {name}" for name in names if name)
        yield from (f"takes {key}" for key in spelling.arguments)
        pieces = {piece.name for case in problem.cases if (piece := case.question.piece)}
        conditions = {
            f"piece {min(pieces, default='')}": len(pieces) == 1,
            "takes board": any(isinstance(each, Table) for each in spelling.signature.types),
            "takes a square": any(isinstance(each, Pair) for each in spelling.signature.types),
            "no way": spelling.answer == "table" or spelling.has_no_way,
            "named squares": spelling.style.square == "name",
            "counts from 1": spelling.style.first == 1,
            "huge": self.cases[-1].area > _HUGE_AREA,
        }
        yield from (trait for trait, holds in conditions.items() if holds)

    def _search_traits(
        self, searches: list[Search], moves: list[tuple[Square, Successor]]
    ) -> set[str]:
        if not searches:
            return set()
        first, rules = searches[0], self.problem.rules
        boards = [search.board for search in searches if search.board]
        limits = {limit for search in searches for limit in (search.rays or {}).values()}
        has_rays = all(search.rays for search in searches)
        lengths = [max(abs(to[0] - at[0]), abs(to[1] - at[1])) for at, (to, _, _) in moves]
        offsets = self.offsets if "moves" not in self.problem.spelling.arguments else []
        starts = {tuple(search.starts) for search in searches}
        has_one_stop = all(
            len({(at, heading(at, step[0])) for at, step in some}) == len(some)
            for some in map(_first_moves, searches)
        )
        floods = first.every_goal or self.problem.spelling.answer == "table"
        conditions = {
            "search": True,
            "one search": not floods,
            "edges": boards,
            "no edges": not boards,
            "oblong": boards and not rules.requires("square") and self._has_many_sizes(),
            "many sizes": boards and self._has_many_sizes(),
            "walls": any(search.walls for search in searches),
            "offsets": offsets,
            "own moves": offsets and "directions" not in self.problem.spelling.arguments,
            "rays": has_rays,
            "slides": has_rays and limits != {1},
            "jumps": any(max(map(abs, offset)) > 1 for offset in offsets),
            "diagonals": any(abs(dr) == abs(dc) == 1 for dr, dc in offsets),
            "straights": any(0 in offset for offset in offsets),
            "rolls": offsets and not has_rays and max(lengths, default=0) > 1 and has_one_stop,
            "state": has_state(first.piece),
            "costs": any(cost != 1 for _, (_, _, cost) in moves),
            "free moves": any(cost == 0 for _, (_, _, cost) in moves),
            "many starts": any(len(search.starts) > 1 for search in searches),
            "one goal": not floods and all(len(search.goals) == 1 for search in searches),
            "two ends": all(search.aimed for search in searches) and len(starts) > 1,
            "every goal": first.every_goal,
        }
        return {trait for trait, holds in conditions.items() if holds}

    def _has_many_sizes(self) -> bool:
        return self.cases[0].question.size != self.cases[-1].question.size


def _first_moves(search: Search) -> list[tuple[Square, Successor]]:
    """Some of the moves that a piece with rules of its own makes."""
    if search.rays or not search.board:
        return []
    squares = ((row, col) for row in search.extent[0] for col in search.extent[1])
    state = first_state(search.piece)
    some = islice(filter(search.board.is_open, squares), 30)
    return [(square, step) for square in some for step in search.steps(square, state)]


def _offsets(searches: list[Search], moves: list[tuple[Square, Successor]]) -> list[Square]:
    """Every direction that a piece of the problem has. Empty if some move follows none."""
    if all(search.rays for search in searches):
        return list(dict.fromkeys(each for search in searches for each in search.rays or ()))
    is_straight = all(at[0] == to[0] or at[1] == to[1] for at, (to, _, _) in moves)
    if not is_straight or len({search.piece.name for search in searches}) > 1:
        return []
    return sorted({heading(at, to) for at, (to, _, _) in moves} - {(0, 0)})


def _is_modelled(context: CaseContext) -> bool:
    """Whether the model with no mistake gives this case's answer, or takes too long to tell."""
    try:
        found = Mistake(context, {}, allowance=20_000).find()
    except TooLong:
        return True
    if "returns boolean" in context.traits:
        return (found is None) == (context.right is None)
    if "returns route" in context.traits:
        return bool(found) == bool(context.right)
    return bool(found == context.right)
