"""Sorts cases into groups by what they test, so that code which ignores a rule loses its group."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import product

from kata.catalog.problem import Case, Problem
from kata.catalog.problem_file import EDGES, LARGE, NO_WAY, SMALL, WALLS
from kata.catalog.sweep import is_sweep
from kata.engine import finite, infinite
from kata.engine.board import Board, board_of_cells
from kata.errors import KataError
from kata.questions.kind import Kind, running
from kata.questions.search import Search

# With fewer cases from the seed than this, a group's stored cases carry points too.
_LEAST_SEEDED = 3


def group_of(problem: Problem, case: Case) -> str:
    for name, group in problem.groups.items():
        if case.name in group.cases:
            return name
    if is_sweep(problem, case):
        return SMALL
    if problem.is_no_way(case):
        return NO_WAY
    return what_matters(case.question) if problem.is_small(case.question) else LARGE


@lru_cache(maxsize=1024)
def what_matters(question: Kind) -> str:
    """A small case's group: WALLS or EDGES if its answer changes without them, or else SMALL."""
    # A plugin's piece may refuse a board that its problem never gives it.
    with suppress(KataError), running(type(question)):
        if not (search := question.search()):
            return SMALL
        if not (board := search.board):
            return WALLS if search.walls and _detours_on_the_plane(search) else SMALL
        found = _costs(search, board)
        if search.walls and found != _costs(search, _open_board(board, 0)):
            return WALLS
        # Only a leap can leave the board and come back to any purpose.
        margin = max((abs(part) for offset in search.rays or () for part in offset), default=0)
        if margin > 1 and found != _costs(search, _open_board(board, margin), margin):
            return EDGES
    return SMALL


def carry_points(problem: Problem, cases: Sequence[Case]) -> list[bool]:
    """For each case, whether it has a share of its group's points.

    Anyone may have seen the stored cases, so those drawn from a seed take their place.
    """
    seeded = Counter(group_of(problem, case) for case in cases if case.seeded)
    return [case.seeded or seeded[group_of(problem, case)] < _LEAST_SEEDED for case in cases]


def _costs(search: Search, board: Board, margin: int = 0) -> object:
    """The search's costs on another board, which holds the original `margin` from each edge."""
    goals = search.goals or [at for at in product(*search.extent) if at not in search.walls]
    starts, goals = (
        [(row + margin, col + margin) for row, col in squares] for squares in (search.starts, goals)
    )
    if search.goals and not search.every_goal:
        return finite.nearest(board, search.piece, starts, goals, search.accepts)
    costs = list(map(finite.distances(board, search.piece, starts).get, goals))
    return max(filter(None, costs), default=0) if search.goals and None not in costs else costs


def _open_board(like: Board, margin: int) -> Board:
    rows, cols = like.rows + 2 * margin, like.cols + 2 * margin
    return board_of_cells(b"\1" * (rows * cols), cols, (0, 0), (0, 0))


def _detours_on_the_plane(search: Search) -> bool:
    return any(
        infinite.distance(search.piece, start, goal, search.walls)
        != infinite.distance(search.piece, start, goal, frozenset())
        for start, goal in product(search.starts, search.goals)
    )
