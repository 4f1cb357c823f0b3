"""How a square or a board may be written, given the types that a function declares."""

from collections.abc import Iterator, Sequence
from itertools import product

from kata import values
from kata.catalog.problem import Problem
from kata.questions.boards import OPEN, WALL
from kata.questions.spelling import PIECE, SHAPE, Slot, Spelling
from kata.signatures import names
from kata.signatures.usual import INTEGERS, squares_of
from kata.submission.outline import Parameter

_WALLS: dict[str, tuple[values.Value, ...]] = {"integers": (1, 0), "booleans": (True, False)}


def styled(
    problem: Problem, spelling: Spelling, parameters: list[Parameter], records: Sequence[str]
) -> Iterator[Spelling]:
    """The spelling in each style. `records` are what a pair may be where no type is declared."""
    usual, keys = problem.spelling, spelling.arguments
    typed = dict(zip(spelling.slots, parameters, strict=True))
    by_key = {slot.key: each for slot, each in typed.items()}
    is_counted = usual.has_edges and bool({*keys} & {*squares_of(problem)})
    firsts = dict.fromkeys([usual.style.first, 0, 1] if is_counted else [usual.style.first])
    is_rectangular = "cols" in usual.schema.told(keys) and "n" not in keys
    may_turn = is_rectangular and any(names.may_be_col_first(each.name) for each in parameters)
    has_tuples = "tuple" in records
    may_be_set = (
        has_tuples and "blocked" in by_key and "list" not in by_key["blocked"].declared.lower()
    )
    # A typed language finds an enum's constant by the declared type. Others are tried both ways.
    may_be_constant = has_tuples and PIECE in by_key and by_key[PIECE].type is not values.TEXT
    if SHAPE in by_key:
        record = getattr(by_key[SHAPE].type, "record", "tuple" if has_tuples else "")
        spelling = spelling.changed(shape_record=record)
    for (square, record), boarded, as_constant in product(
        square_styles(problem, typed, records),
        _boards(problem, spelling, by_key.get("board")),
        _tried(may_be_constant),
    ):
        drawn = boarded.changed(square=square, record=record, piece_as_constant=as_constant)
        for as_set in reversed(_tried(may_be_set and (square != "pair" or bool(record)))):
            if square == "name":
                yield from (drawn.changed(as_set=as_set, capitals=each) for each in (False, True))
                continue
            for first, col_first in product(firsts, _tried(may_turn)):
                yield drawn.changed(as_set=as_set, first=first, col_first=col_first)


def _tried(may_hold: bool) -> list[bool]:
    return [False, True] if may_hold else [False]


def square_styles(
    problem: Problem, typed: dict[Slot, Parameter], records: Sequence[str] = ()
) -> list[tuple[str, str]]:
    """The styles that a square may have, each with its record."""
    pairs = [("pair", record) for record in records or [""]]
    whole = [each for slot, each in typed.items() if slot.key in squares_of(problem)]
    if any(slot.part is not None for slot in typed):
        return [("integers", "tuple" if "tuple" in records else "")]
    if not whole:
        return pairs if len(pairs) == 1 else [("pair", "")]
    if declared := next((each.type for each in whole if each.type), None):
        return [(square_style(declared) or "pair", getattr(declared, "record", ""))]
    with_edges = [("name", ""), ("number", "")] if problem.spelling.has_edges else []
    return [*pairs[:2], *with_edges, *pairs[2:]]


def _boards(problem: Problem, spelling: Spelling, board: Parameter | None) -> list[Spelling]:
    """The spelling with each style that its board may have."""
    if not board or not has_plain_board(spelling):
        return [spelling]
    style = board_style(board.type) if board.type else None
    found = [
        with_board(spelling, each, wall)
        for each in ([style] if style else ["integers", "strings", "characters"])
        for wall in _WALLS.get(each, (WALL, "X"))
    ]
    may_be_usual = "board" in problem.spelling.arguments and style in (None, spelling.style.board)
    return [spelling, *found] if may_be_usual else found


def has_plain_board(spelling: Spelling) -> bool:
    """Whether the function is given a board that shows only open squares and walls."""
    marks = {*spelling.schema.marks} - {*spelling.schema.drawable}
    return "board" in spelling.arguments and not spelling.drawn and marks == {"open", "wall"}


def with_board(spelling: Spelling, board: str, wall: values.Value) -> Spelling:
    empty = OPEN if isinstance(wall, str) else type(wall)(not wall)
    return spelling.changed(board=board, symbols={OPEN: empty, WALL: wall})


def item_of(declared: values.Type) -> values.Type | None:
    return None if isinstance(declared, values.Atom) else values.item_type(declared)


def square_style(declared: values.Type | None) -> str | None:
    if declared in INTEGERS:
        return "number"
    if declared is values.TEXT:
        return "name"
    return "pair" if declared and item_of(declared) in INTEGERS else None


def board_style(declared: values.Type) -> str | None:
    row = item_of(declared)
    if row is values.TEXT:
        return "strings"
    styles = {values.BOOL: "booleans", values.CHAR: "characters"}
    styles |= dict.fromkeys(INTEGERS, "integers")
    cell = item_of(row) if row and not isinstance(row, values.Pair) else None
    return styles.get(cell) if isinstance(cell, values.Atom) else None
