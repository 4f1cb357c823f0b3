"""Routes, distances and a piece's moves, as text."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence, Set

from kata.engine.board import Board, Square
from kata.engine.moves import Piece, legal_moves
from kata.engine.weighted import Waypoint
from kata.errors import brief, counted
from kata.questions import picture
from kata.reports.plain import WIDTH, one_line, wrapped

_MOST_ROWS = 60
_MOST_LISTED = 60
_LEAST_RADIUS, _MOST_RADIUS = 4, 12
_TOO_LARGE = "The board is too large to draw here; --svg FILE or --html FILE draws it."


def answer(steps: Sequence[Waypoint]) -> str:
    moves = counted(len(steps) - 1, "move")
    return f"cost {steps[-1].cost:,}, in {moves}" if _has_costs(steps) else moves


def _has_costs(steps: Sequence[Waypoint]) -> bool:
    return any(step.cost != move for move, step in enumerate(steps))


def state_text(state: Hashable) -> str:
    """A piece's state on one line. A set is sorted, so that it reads the same in every run."""
    if isinstance(state, Set):
        return one_line("{" + ", ".join(sorted(map(brief, state))) + "}")
    return one_line(brief(state))


def route(board: Board, steps: Sequence[Waypoint] | None) -> list[str]:
    squares = [step.square for step in steps] if steps else None
    marks = picture.route_marks(board.start, board.target, board.blocked, squares)
    grid = _grid(board, _with_walls(board, marks)) or [_TOO_LARGE]
    if not steps:
        return ["-1: no route leads from S to K", "", *grid]
    items, costly, state = [], _has_costs(steps), None
    for move, ((row, col), after, cost) in enumerate(steps):
        item = f"{move}:({row},{col})"
        if costly:
            item += f"={cost}"
        if after != state:
            item += f"[{state_text(state := after)}]"
        items.append(item)
    key = ["=N is the cost so far."] if costly else []
    if any(step.state is not None for step in steps):
        key.append("[...] is the piece's state from there on.")
    return [
        answer(steps),
        "",
        *grid,
        "",
        *wrapped(" ".join(_abridged(items))),
        *wrapped(" ".join(key)),
    ]


def distance_map(board: Board, found: Mapping[Square, int]) -> list[str]:
    marks = dict.fromkeys(board.blocked, "#") | {at: str(moves) for at, moves in found.items()}
    if grid := _grid(board, _with_walls(board, marks)):
        return ["Distance from S to each square (. is out of reach):", "", *grid]
    layers = _abridged(
        [f"{moves}:{size}" for moves, size in sorted(Counter(found.values()).items())]
    )
    return ["Squares at each distance from S:", "", *wrapped(" ".join(layers))]


def piece_moves(piece: Piece) -> list[str]:
    """Where the piece goes from the middle of an empty board, and of one with three blockers."""
    radius = _radius_for(piece)
    side, middle = 2 * radius + 1, (radius, radius)
    blockers = [(radius - 1, radius), (radius, radius + 2), (radius + 2, radius - 2)]
    halves = []
    for blocked in [], blockers:
        landings = legal_moves(piece, Board(side, side, middle, middle, blocked), middle)
        marks = dict.fromkeys(blocked, "#") | {middle: "S"}
        marks |= {at: "x" if at in blocked else "*" for at in landings if at != middle}
        halves.append(picture.draw(range(side), range(side), marks))
    if 4 * side + 4 > WIDTH:
        lines = [*halves[0], "", *halves[1]]
    else:
        lines = [f"{left}    {right}" for left, right in zip(*halves, strict=True)]
    key = ["* is one move from S: on an empty board, and with blockers (#)."]
    if "x" in marks.values():
        key.append("x is a blocker that it may land on.")
    return [*lines, "", *key]


def _radius_for(piece: Piece) -> int:
    """The radius of a board that has room for the piece's shortest move."""
    side, middle = 2 * _MOST_RADIUS + 1, (_MOST_RADIUS, _MOST_RADIUS)
    landings = legal_moves(piece, Board(side, side, middle, middle), middle)
    lengths = (max(abs(part - _MOST_RADIUS) for part in landing) for landing in landings)
    return min(max(_LEAST_RADIUS, min(lengths, default=0) + 1), _MOST_RADIUS)


def _with_walls(board: Board, marks: Mapping[Square, str]) -> dict[Square, str]:
    """The marks, with # before that of each blocker that the piece enters, as in #3."""
    return {
        at: mark if mark == "#" or board.is_open(at) else f"#{mark}" for at, mark in marks.items()
    }


def _grid(board: Board, marks: Mapping[Square, str]) -> list[str] | None:
    cell = max(map(len, marks.values())) + 1
    if board.rows > _MOST_ROWS or board.cols * cell - 1 > WIDTH:
        return None
    return picture.draw(range(board.rows), range(board.cols), marks)


def _abridged(items: list[str]) -> list[str]:
    half = _MOST_LISTED // 2
    return items if len(items) <= _MOST_LISTED else [*items[:half], "...", *items[-half:]]
