"""Measures a submission's moves and distances, by asking it for one goal after another."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from kata.diagnosis.behaviour import Seen
from kata.diagnosis.features import CaseContext
from kata.diagnosis.hypothesis import Modelled
from kata.diagnosis.mistake import Mistake
from kata.diagnosis.prober import Prober
from kata.engine.board import Square
from kata.grading.result import Distances, Figure
from kata.questions import picture
from kata.questions.answers import brief_json

# The most squares of a table, and of one for a language that is slow to start.
_MAX_SQUARES, _MAX_DEAR_SQUARES = 64, 12
# Moves are measured this far from the start: one square beyond a knight's jump.
_MAX_REACH = 3
# The budget of one survey. It covers the largest table, or thirty calls that are slow to start.
_CALLS = 300
_AXES = "; the first coordinate runs down"

# For each square, what was seen with the goal there.
Survey = dict[Square, Seen]


class HasTheWrongMoves(Mistake):
    """The piece's moves are not those that the statement gives it. Check your list entry by
    entry. Is a sign or a digit wrong?
    """

    measured: Sequence[Square]

    def offsets(self) -> Sequence[Square]:
        return self.measured


class MoveSet:
    """The squares that it answers with one move, from the middle of an open board."""

    def __init__(self, prober: Prober, like: CaseContext) -> None:
        self._survey: Survey = {}
        self.true: set[Square] = set()
        self.found: set[Square] = set()
        search = like.search
        if (
            not (search and search.cleared and "search" in like.traits)
            or {"costs", "returns boolean"} & like.traits
        ):
            return
        reach = max((abs(part) for offset in search.rays or () for part in offset), default=1)
        self._reach = min(reach + (not prober.is_slow_to_start), _MAX_REACH)
        case = prober.problem.changed(like.question, search.cleared(self._reach))
        self._context = prober.context(case) if case else like
        if not (search := self._context.search) or search.walls or len(search.starts) != 1:
            return
        (row, col), around = search.starts[0], range(-self._reach, self._reach + 1)
        squares = {(row + dr, col + dc): (dr, dc) for dr in around for dc in around if dr or dc}
        self._survey = _surveyed(prober, self._context, squares)
        for square, seen in self._survey.items():
            if _moves(seen.context, seen.context.case.expected) == 1:
                self.true.add(squares[square])
            if _moves(seen.context, _given(seen)) == 1:
                self.found.add(squares[square])

    @property
    def differs(self) -> bool:
        return bool(self.found) and self.found != self.true

    def hypotheses(self) -> list[Modelled]:
        if not self.differs or not {"own moves", "rays"} <= self._context.traits:
            return []
        # Where no search can reach, an answer of 1 comes from a formula, and is no move.
        if {"slides", "huge"} & self._context.traits:
            return []
        # One missing move has a name of its own.
        if self.found < self.true and len(self.true - self.found) == 1:
            return []
        return [Modelled((HasTheWrongMoves,), {"measured": sorted(self.found)})]

    def figure(self) -> Figure:
        around = range(-self._reach, self._reach + 1)
        true = dict.fromkeys(self.true, "o")
        found = dict.fromkeys(self.true, "-") | dict.fromkeys(self.found, "+")
        found |= dict.fromkeys(self.found & self.true, "o")
        halves = [picture.draw(around, around, each | {(0, 0): "S"}) for each in (true, found)]
        legend = "o is one move from S, - is missing and + is extra; a move is (down, across)"
        lines = picture.beside("the piece", halves[0], "yours", halves[1])
        return Figure(title="Its moves, on an open board", lines=lines, legend=legend)


def _surveyed(prober: Prober, context: CaseContext, squares: Iterable[Square]) -> Survey:
    """Runs the submission with the goal on each of these squares, as far as the budget allows."""
    survey = {}
    prober.renew(_CALLS)
    for square in squares:
        if not (context.search and context.search.aimed and prober.has_budget()):
            break
        aimed: CaseContext | None = context
        if list(context.search.goals) != [square]:
            case = prober.problem.changed(context.question, context.search.aimed(square))
            aimed = prober.context(case) if case else None
        if aimed and aimed.search and list(aimed.search.goals) == [square]:
            survey[square] = prober.ask(aimed)
    return survey


def _given(seen: Seen) -> Any:
    return None if seen.outcome.failure else seen.outcome.value


def _moves(context: CaseContext, value: Any) -> int | None:
    """The number of moves that an answer stands for, or None for no way."""
    if value is None or value == context.no_way:
        return None
    if isinstance(value, str):  # A route in letters.
        return len(value)
    if isinstance(value, list):
        return len(value) - 1
    return int(value) - ("returns squares" in context.traits)


def distances(prober: Prober, failure: Seen) -> tuple[Distances, Figure, str] | None:
    """Compares the submission's distance to each square of the failing input with the true one.

    It gives the table, a drawing of both, and a sentence on the nearest square that is wrong.
    """
    context = failure.context
    if (
        not (search := context.search)
        or "returns boolean" in context.traits
        or failure.outcome.failure
    ):
        return None
    if "search" not in context.traits:
        return None
    rows, cols = search.extent
    if not search.board:
        axes = zip(*search.starts, *search.goals, strict=True)
        rows, cols = (range(min(axis) - 1, max(axis) + 2) for axis in axes)
    if not picture.fits(len(rows), 3 * len(cols)):
        return None
    squares = [(row, col) for row in rows for col in cols if (row, col) not in search.walls]
    true: Mapping[Square, int | None]
    if "returns table" in context.traits:
        given = failure.outcome.value
        if (len(given), *{len(line) for line in given}) != (len(rows), len(cols)):
            return None
        true = {square: context.right.get(square) for square in squares}
        found = {(row, col): _moves(context, given[row][col]) for row, col in squares}
    elif len(squares) <= (_MAX_DEAR_SQUARES if prober.is_slow_to_start else _MAX_SQUARES):
        survey = _surveyed(prober, context, squares)
        survey = {at: seen for at, seen in survey.items() if not seen.outcome.failure}
        true = {at: _moves(context, seen.context.case.expected) for at, seen in survey.items()}
        found = {at: _moves(context, _given(seen)) for at, seen in survey.items()}
    else:
        return None
    wrong = [square for square in found if found[square] != true[square]]
    if not wrong or len(found) < 2:
        return None
    first = min(wrong, key=lambda square: (true[square] is None, true[square], square))
    halves = []
    for table in true, found:
        marks = dict.fromkeys(squares, "?") | dict.fromkeys(search.starts, "S")
        marks |= {at: "-" if moves is None else str(moves) for at, moves in table.items()}
        marks |= {at: f"*{marks[at]}" for at in wrong if table is found}
        halves.append(picture.draw(rows, cols, dict.fromkeys(search.walls, "#") | marks))
    measure = "cost" if "costs" in context.traits else "moves"
    figure = Figure(
        title=f"The {measure} to each square of that input",
        lines=picture.beside("true", halves[0], "yours", halves[1]),
        legend="* is wrong and - is no way" + ("" if search.board else _AXES),
    )
    told = ["no way" if table[first] is None else table[first] for table in (found, true)]
    spelling = context.case.spelling
    named = brief_json(spelling.answering.square.write(first, spelling.sides(context.question)))
    parting = f"The nearest square that it gets wrong is {named}: {told[0]} in place of {told[1]}."
    return _table("Your answers", found), figure, parting


def _table(label: str, moves: Mapping[Square, int | None]) -> Distances:
    return Distances(label=label, distances=[(*square, count) for square, count in moves.items()])
