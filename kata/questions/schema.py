"""A kind's keys and their types, and how values for them make a question."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import MISSING, fields
from enum import Enum
from functools import cache, cached_property, wraps
from typing import Annotated, Any, get_type_hints

from kata.engine.board import MAX_SIDE, Board, Square, check_sides
from kata.errors import InputError
from kata.questions import boards, forms
from kata.questions.boards import OPEN, WALL, painted
from kata.questions.dice import Dice
from kata.questions.grid import GridKind, annotations, loose_marks, sprinkled, square_fields
from kata.questions.kind import Changes, Kind, running

# The least and the most that a measure may be.
Bounds = Mapping[str, tuple[int | None, int]]
Shape = Callable[[int, int], Square]


class Corner(Enum):
    """A fixed square whose place depends on the size of the board."""

    TOP_LEFT = "top left"
    TOP_RIGHT = "top right"
    BOTTOM_LEFT = "bottom left"
    BOTTOM_RIGHT = "bottom right"

    def on(self, rows: int, cols: int) -> Square:
        return rows - 1 if "bottom" in self.value else 0, cols - 1 if "right" in self.value else 0


class Schema:
    """A kind's keys. Its `parts` are those that must each be fixed, or told by the arguments."""

    def __init__(self, kind: type[Kind]) -> None:
        self.kind = kind
        # The annotation of each key that a case may have, and of each further argument.
        self.keys = {key: hint for key, hint in annotations(kind).items() if key != "piece"}
        self.derived = {key: _returned(getattr(kind, key).fget) for key in kind.DERIVED}
        self.parts = ["piece", *self.keys]
        self.required = [
            field.name
            for field in fields(kind)
            if field.default is MISSING and field.default_factory is MISSING
        ]
        self.usual_arguments = kind.ARGUMENTS or tuple(self.keys)
        self.usual_rules: dict[str, bool] = {}
        self.generators = dict(kind.GENERATORS)
        self.answer = _returned(kind.answer)
        if self.answer is Any:
            self.answer = int | None
        # The further ways in which an answer can be given.
        self.answers = ["squares", "boolean"] if self.answer == int | None else []
        self.marks: Mapping[str, str] = {}
        # The keys that a mark on the board can stand for.
        self.drawable: list[str] = []
        self.table_ignores: tuple[str, ...] = ()

    def make(self, values: Changes, bounds: Bounds) -> Kind:
        for key in self.required:
            if key not in values:
                raise InputError(f"the key {key!r} is missing")
        with running(self.kind):
            for key, form in self._tuple_forms.items():
                if values.get(key) is not None:
                    form.write(values[key], None)  # Refuses a tuple that shrinking cut short.
            return self.kind(**{key: _frozen(value) for key, value in values.items()})

    @cached_property
    def _tuple_forms(self) -> dict[str, forms.Form]:
        every = {
            key: forms.form_of(hint, forms.Style(wide=True)) for key, hint in self.keys.items()
        }
        return {key: form for key, form in every.items() if forms.holds_tuples(form)}

    def fields_of(self, question: Kind) -> Changes:
        return {field.name: getattr(question, field.name) for field in fields(question)}

    def value(self, question: Kind, key: str) -> Any:
        return getattr(question, key)

    def noun(self, key: str) -> str:
        return self.kind.NOUNS.get(key, key)

    def told(self, keys: Collection[str]) -> set[str]:
        """The parts of a question that these keys or arguments determine."""
        return {part for key in keys for part in (key, *self.kind.DERIVED.get(key, ()))}

    def spread(self, values: Changes) -> Changes:
        """Replaces a key that stands for two, such as `n`, by those two."""
        return values

    def keys_to_write(self, question: Kind, given: Sequence[str], fixed: Changes) -> list[str]:
        """The fewest keys that tell this question, as near to the function's own as can be."""
        wanted = [*(key for key in given if key in self.keys), *self.parts]
        keys: list[str] = []
        for key in dict.fromkeys(wanted):
            is_new = key not in (*self.told(keys), *fixed, "piece")
            if is_new and self.value(question, key) is not None:
                keys = [other for other in keys if other not in self.told([key])] + [key]
        return keys

    def sides_of(self, question: Kind) -> Square | None:
        return (question.rows, question.cols) if isinstance(question, GridKind) else None

    def sides(self, values: Changes) -> Square | None:
        """The rows and columns, if the kind has a board and these values tell them."""
        return None

    def implied_rules(
        self, arguments: Collection[str], questions: Sequence[Kind]
    ) -> dict[str, bool]:
        """The rules without which these arguments would not tell the question."""
        return {}

    def told_under(self, rules: Mapping[str, bool], keys: Collection[str]) -> set[str]:
        return self.told(keys)

    def shape(self, rules: Mapping[str, bool], fixed: Changes, bounds: Bounds) -> Shape | None:
        """A function that fits random rows and columns to the problem's rules, or None."""
        return None

    def fitted(self, drawn: Changes, rules: Mapping[str, bool], fixed: Changes) -> Changes:
        """Random values, mended where they would often clash with those that a problem fixes."""
        return drawn

    def all_of_size(
        self, like: Kind, size: int, rules: Mapping[str, bool], fixed: Changes
    ) -> Iterator[Changes]:
        """Every question of this size, as changes to one that the problem has."""
        return like.all_of_size(size)

    def bulk(self, question: Kind) -> int:
        """About how many squares the question holds."""
        return sum(len(each) for each in self.fields_of(question).values() if type(each) is tuple)

    def who(self, question: Kind) -> str:
        """The piece, in words."""
        return question.piece.name if question.piece else "piece"


class GridSchema(Schema):
    """The keys of a grid kind, whose board may be drawn, or given by its sides and walls."""

    kind: type[GridKind]

    def __init__(self, kind: type[GridKind]) -> None:
        super().__init__(kind)
        del self.keys["listed_walls"]
        own = [key for key in self.keys if key not in ("board", "directions")]
        self.marks = kind.MARKS
        self.drawable = [key for key in square_fields(kind) if key in kind.MARKS]
        self.keys |= {"rows": int, "cols": int, "n": int, "blocked": tuple[Square, ...]}
        self.derived |= {"moves": Annotated[list[Square], "function"]}
        contents = "board" if loose_marks(kind) else "blocked"
        self.parts = ["piece", "directions", "rows", "cols", contents, *own]
        undrawn = (key for key in own if key not in self.drawable)
        self.usual_arguments = kind.ARGUMENTS or ("board", *undrawn)
        self.usual_rules = {"open_ends": True}
        self.generators = {name: self._generator(make) for name, make in boards.BOARDS.items()}
        self.generators |= {"sprinkle": self._sprinkle, **kind.GENERATORS}
        if kind.answer is GridKind.answer:
            self.answers += ["table"] if kind.EVERY_GOAL else ["table", "route"]
        self.table_ignores = kind.TABLE_IGNORES

    def make(self, values: Changes, bounds: Bounds) -> Kind:
        if not (sides := self.sides(values)):
            missing = "board" if "board" in self.usual_arguments else "rows"
            raise InputError(f"the key {'cols' if 'rows' in values else missing!r} is missing")
        boards.check_squares(*sides)
        if max(sides) > max(MAX_SIDE, bounds.get("side", (0, 0))[1]):
            check_sides(*sides)
        made: Changes = {
            key: value.on(*sides) if isinstance(value, Corner) else value
            for key, value in values.items()
            if key not in ("rows", "cols", "n", "blocked")
        }
        made["board"] = _resized(tuple(values.get("board", ())), *sides)
        if "blocked" in values:
            made["listed_walls"] = values["blocked"]
            made["board"] = _with_walls(made["board"], values["blocked"])
        return super().make(made, bounds)

    def fields_of(self, question: Kind) -> Changes:
        return {k: value for k, value in super().fields_of(question).items() if k != "listed_walls"}

    def value(self, question: Kind, key: str) -> Any:
        return getattr(question, "rows" if key == "n" else key)

    def told(self, keys: Collection[str]) -> set[str]:
        further = {
            "board": ("rows", "cols", "n", "blocked"),
            "n": ("rows", "cols"),
            "moves": ("piece", "directions"),
        }
        return super().told(keys) | {part for key in keys for part in further.get(key, ())}

    def spread(self, values: Changes) -> Changes:
        sides = dict.fromkeys(("rows", "cols"), values["n"]) if "n" in values else {}
        return {key: value for key, value in values.items() if key != "n"} | sides

    def sides(self, values: Changes) -> Square | None:
        board = values.get("board")
        rows = values.get("rows", values.get("n", len(board) if board else None))
        cols = values.get("cols", values.get("n", len(board[0]) if board else None))
        return None if rows is None or cols is None else (rows, cols)

    def implied_rules(
        self, arguments: Collection[str], questions: Sequence[Kind]
    ) -> dict[str, bool]:
        one_side = len({"rows", "cols"} & self.told(arguments)) == 1
        all_square = all(question.facts()["square"] for question in questions)
        return {"square": True} if "n" in arguments or (one_side and all_square) else {}

    def told_under(self, rules: Mapping[str, bool], keys: Collection[str]) -> set[str]:
        told = self.told(keys)
        return told | self.told(["n"]) if rules.get("square") and {"rows", "cols"} & told else told

    def shape(self, rules: Mapping[str, bool], fixed: Changes, bounds: Bounds) -> Shape:
        def least(measure: str) -> int:
            return max(bounds.get(each, (1, 1))[0] or 1 for each in (measure, "side"))

        def allowed(rows: int, cols: int) -> Square:
            cols = rows if rules.get("square") else cols
            sides = {"rows": max(rows, least("rows")), "cols": max(cols, least("cols"))}
            if fixed_sides := self.sides(fixed):
                return fixed_sides
            return fixed.get("rows", sides["rows"]), fixed.get("cols", sides["cols"])

        return allowed

    def fitted(self, drawn: Changes, rules: Mapping[str, bool], fixed: Changes) -> Changes:
        if not (rules.get("open_ends") and drawn.get("board") and (sides := self.sides(drawn))):
            return drawn
        corners = (end.on(*sides) for end in fixed.values() if isinstance(end, Corner))
        return drawn | {"board": painted(tuple(drawn["board"]), dict.fromkeys(corners, OPEN))}

    def all_of_size(
        self, like: Kind, size: int, rules: Mapping[str, bool], fixed: Changes
    ) -> Iterator[Changes]:
        if self.kind.all_of_size is not Kind.all_of_size:
            yield from like.all_of_size(size)
            return
        has_walls = "wall" in self.marks and "blocked" not in fixed
        marks = [OPEN, *([WALL] if has_walls else []), *loose_marks(self.kind)]
        ends = [name for name in square_fields(self.kind) if name not in fixed]
        allowed = self.shape(rules, fixed, {})
        for rows in range(1, size + 1):
            cols, left_over = divmod(size, rows)
            if left_over or allowed(rows, cols) != (rows, cols):
                continue
            for board, placed in boards.all_boards(rows, cols, marks, len(ends)):
                if not rules.get("open_ends") or all(board[r][c] != WALL for r, c in placed):
                    yield {"board": board, **dict(zip(ends, placed, strict=True))}

    def bulk(self, question: Kind) -> int:
        return question.size

    def who(self, question: Kind) -> str:
        directions = [list(pair) for pair in self.value(question, "directions") or ()]
        return super().who(question) + (f" along {directions}" if directions else "")

    def _sprinkle(
        self, dice: Dice, rows: int, cols: int, percent: int = 0, marks: int = 1
    ) -> Changes:
        return sprinkled(self.kind, dice, rows, cols, percent, marks)

    def _generator(self, make: Callable[..., Board]) -> Callable[..., Changes]:
        @wraps(make)
        def generate(dice: Dice, **parameters: Any) -> Changes:
            board = make(dice, **parameters)
            ends = zip(square_fields(self.kind), (board.start, board.target), strict=False)
            return {"board": boards.rows_of(board), **dict(ends)}

        return generate


@cache
def schema_of(kind: type[Kind]) -> Schema:
    return GridSchema(kind) if issubclass(kind, GridKind) else Schema(kind)


def _returned(function: Callable[..., object]) -> Any:
    return get_type_hints(function, include_extras=True).get("return", Any)


def _frozen(value: Any) -> Any:
    """Turns lists into tuples, so that a question can be hashed."""
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def _resized(board: tuple[str, ...], rows: int, cols: int) -> tuple[str, ...]:
    padded = (*board[:rows], *[""] * (rows - len(board)))
    return tuple(row[:cols].ljust(cols, OPEN) for row in padded)


def _with_walls(board: tuple[str, ...], walls: tuple[Square, ...]) -> tuple[str, ...]:
    rows, cols = len(board), len(board[0])
    if not all(0 <= row < rows and 0 <= col < cols for row, col in walls):
        raise InputError(f"a blocked square is off the {rows}x{cols} board", "blocked")
    return painted(tuple(row.replace(WALL, OPEN) for row in board), dict.fromkeys(walls, WALL))
