"""The ways in which an answer may be asked for, each with its own test of what is right."""

import json
from collections.abc import Callable
from itertools import pairwise
from typing import Any, cast

from kata import values
from kata.engine import finite
from kata.engine.board import Square
from kata.errors import KataError, brief, counted
from kata.questions.forms import Coordinates, Sides, Style, form_of
from kata.questions.grid import GridKind
from kata.questions.kind import Kind
from kata.values import Value


class AnswerForm:
    """The kind's own answer: most often, the number of moves."""

    sentence = "Return that number"

    def __init__(self, hint: Any, style: Style, no_way: Value, has_no_way: bool) -> None:
        self.form, self.square = form_of(hint, style), form_of(Square, style)
        self.style, self.no_way, self.has_no_way = style, no_way, has_no_way

    @property
    def type(self) -> values.Type:
        return self.form.type

    def of(self, question: Kind, sides: Sides) -> Value:
        found = question.answer()
        return self.no_way if found is None else self.form.write(found, sides)

    def with_both_ends(self, question: Kind, sides: Sides, route: Value) -> Value:
        """Converts a route in this form to the list of all its squares, both ends included."""
        return route

    def fault(self, question: Kind, sides: Sides, expected: Value, actual: Value) -> str | None:
        """Judges an answer that is not the expected one. See `Spelling.fault`."""
        # Where there is always a way, an empty list or text is an answer like any other.
        if self.no_way in (expected, actual) and (self.has_no_way or question.answer() is None):
            return ""
        if type(question).check is Kind.check:
            return first_difference(expected, actual, self.style.tolerance)
        try:
            given = self.form.read(actual, sides)
        except KataError as error:
            return str(error)
        if not isinstance(why := question.check(given), str | None):
            raise TypeError(f"check must return text or None, not {brief(why)}")
        return why


class SquareCount(AnswerForm):
    sentence = "Return the number of squares on the way, both ends included"

    def of(self, question: Kind, sides: Sides) -> Value:
        moves = question.answer()
        return self.no_way if moves is None else self.form.write(moves + 1, sides)


class Boolean(AnswerForm):
    sentence = "Return true if there is a way"
    type = values.BOOL

    def of(self, question: Kind, sides: Sides) -> Value:
        return question.answer() is not None


class DistanceTable(AnswerForm):
    sentence = "Return a table of the fewest moves to each square"

    @property
    def type(self) -> values.Type:
        return values.Table(self.form.type)

    def of(self, question: Kind, sides: Sides) -> Value:
        grid = cast("GridKind", question)
        found, cols = grid.distances(), range(grid.cols)
        if self.style.at_wall is not None:
            found = dict.fromkeys(grid.blocked, self.style.at_wall) | found
        return [[found.get((row, col), self.no_way) for col in cols] for row in range(grid.rows)]

    def fault(self, question: Kind, sides: Sides, expected: Value, actual: Value) -> str | None:
        return first_difference(expected, actual, self.style.tolerance)


class Route(AnswerForm):
    sentence = "Return the squares of any best route, both ends included"

    @property
    def type(self) -> values.Type:
        return values.List(self.square.type)

    def of(self, question: Kind, sides: Sides) -> Value:
        route = cast("GridKind", question).route()
        return [self.square.write(square, sides) for square in route] if route else self.no_way

    def fault(self, question: Kind, sides: Sides, expected: Value, actual: Value) -> str | None:
        if actual == self.no_way or not actual:
            return "" if expected == self.no_way else "it gives no route, but there is one"
        try:
            route = [self.square.read(square, sides) for square in actual]
        except KataError as error:
            return str(error)
        return _route_fault(cast("GridKind", question), route, lambda at: brief_json(actual[at]))


class RouteWithoutStart(Route):
    """A route as the squares that its moves land on. It is empty if no move is needed."""

    sentence = "Return the squares of any best route, without the start"

    def of(self, question: Kind, sides: Sides) -> Value:
        route = super().of(question, sides)
        return route if route == self.no_way else route[1:]

    def with_both_ends(self, question: Kind, sides: Sides, route: Value) -> Value:
        [start] = cast("GridKind", question).starts()
        return [self.square.write(start, sides), *route]

    def fault(self, question: Kind, sides: Sides, expected: Value, actual: Value) -> str | None:
        if actual == []:
            return "an empty route says that the start is the target"
        if actual != self.no_way:
            actual = self.with_both_ends(question, sides, actual)
        return super().fault(question, sides, expected, actual)


class RouteInLetters(Route):
    """A route as a letter for each move. It is empty if no move is needed."""

    sentence = "Return the moves of any best route as letters"
    type = values.TEXT

    def __init__(self, hint: Any, style: Style, no_way: Value, has_no_way: bool) -> None:
        super().__init__(hint, style, no_way, has_no_way)
        # Wrong letters can lead off the board, where a square has no name or number.
        self.square = Coordinates(values.PAIR, style.first, style.col_first)

    def of(self, question: Kind, sides: Sides) -> Value:
        if not (route := cast("GridKind", question).route()):
            return self.no_way
        letters = {move: letter for letter, move in self.style.letters.items()}
        moves = [(to[0] - at[0], to[1] - at[1]) for at, to in pairwise(route)]
        if strange := [move for move in moves if move not in letters]:
            raise KataError(f"the move {list(strange[0])} has no letter; give it one in `letters`")
        return "".join(letters[move] for move in moves)

    def with_both_ends(self, question: Kind, sides: Sides, route: Value) -> Value:
        squares = [*cast("GridKind", question).starts()]
        if len(squares) != 1:
            raise KataError("a route in letters needs a question with one start")
        for letter in route:
            (row, col), (down, right) = squares[-1], self.style.letters.get(letter, (0, 0))
            squares.append((row + down, col + right))
        return [self.square.write(square, sides) for square in squares]

    def fault(self, question: Kind, sides: Sides, expected: Value, actual: Value) -> str | None:
        if actual != self.no_way:
            if strange := [letter for letter in actual if letter not in self.style.letters]:
                return f"{strange[0]!r} is not one of the letters {', '.join(self.style.letters)}"
            actual = self.with_both_ends(question, sides, actual)
        return super().fault(question, sides, expected, actual)


ANSWERS: dict[str, type[AnswerForm]] = {
    "moves": AnswerForm,
    "squares": SquareCount,
    "boolean": Boolean,
    "route": Route,
    "table": DistanceTable,
}


def first_difference(
    expected: Value, actual: Value, tolerance: float, place: str = "answer"
) -> str | None:
    """Where two values first differ: empty for plain numbers and booleans. None if they agree."""
    if expected == actual or _is_close(expected, actual, tolerance):
        return None
    if not (isinstance(expected, list) and isinstance(actual, list)):
        if place == "answer" and not isinstance(expected, str):
            return ""
        return f"{place} is {brief_json(actual)}, but should be {brief_json(expected)}"
    if len(actual) != len(expected):
        return f"{place} has {counted(len(actual), 'item')}, but should have {len(expected):,}"
    for at, (wanted, given) in enumerate(zip(expected, actual, strict=True)):
        if wanted != given and (
            why := first_difference(wanted, given, tolerance, f"{place}[{at}]")
        ):
            return why
    return None


def _is_close(expected: Value, actual: Value, tolerance: float) -> bool:
    are_numbers = type(expected) is float and type(actual) in (int, float)
    return are_numbers and abs(actual - expected) <= tolerance * max(1, abs(expected))


def brief_json(value: Value, longest: int = 60) -> str:
    """The value as JSON or, if that is long, its size in words."""
    if len(text := json.dumps(value, ensure_ascii=False)) <= longest:
        return text
    if not isinstance(value, list):
        return f"{text[: longest - 3]}..."
    widths = {len(row) if isinstance(row, list) else None for row in value}
    if len(widths) == 1 and (width := widths.pop()) not in (None, 2):
        return f"a table of {len(value)}x{width}"
    return f"a list of {len(value):,}"


def _route_fault(question: GridKind, route: list[Square], name: Callable[[int], str]) -> str | None:
    board, piece = question.terrain, question.mover
    if route[0] not in set(question.starts()):
        return f"the route begins at {name(0)}, which is not the start"
    if not board.is_open(route[0]):
        return f"the route begins at {name(0)}, which is a wall"
    costs: list[dict[Any, int]] = finite.costs_along(board, piece, route)
    if not all(costs):
        move = costs.index({})
        why = f"is not one that the {piece.name} can make"
        if not board.is_open(route[move]):
            why = "lands on a wall" if board.inside(route[move]) else "leaves the board"
        return f"move {move}, from {name(move - 1)} to {name(move)}, {why}"
    totals = [total for state, total in costs[-1].items() if question.accepts(state)]
    if route[-1] not in set(question.goals()) or not totals:
        return f"the route ends at {name(-1)}, short of the goal"
    if min(totals) == (best := question.answer()):
        return None
    if min(totals) == len(route) - 1:
        return (
            f"the route is legal, but takes {counted(min(totals), 'move')} where {best:,} will do"
        )
    return f"the route is legal, but costs {min(totals):,} where {best:,} will do"
