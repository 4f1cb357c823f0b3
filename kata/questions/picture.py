"""Small boards as text."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from kata.engine.board import Square
from kata.questions.boards import OPEN, WALL

# What fits in 80 columns and on one screen.
WIDTH, MAX_ROWS, MAX_COLS = 76, 30, 38


class Picture(Struct, frozen=True):
    """A drawing of some rows and columns of a board, with `.` for each square without a mark."""

    rows: range
    cols: range
    marks: Mapping[Square, str]
    legend: str
    route: list[Square] | None = None

    @property
    def sides(self) -> tuple[int, int]:
        return len(self.rows), len(self.cols)


def fits(rows: int, cols: int) -> bool:
    return rows <= MAX_ROWS and cols <= MAX_COLS


def draw(rows: Iterable[int], cols: range, marks: Mapping[Square, str]) -> list[str]:
    width = _mark_width(marks)
    return [" ".join(marks.get((row, col), ".").rjust(width) for col in cols) for row in rows]


def beside(title: str, left: list[str], other_title: str, right: list[str]) -> list[str]:
    width = max(map(len, [title, *left])) + 4
    pairs = zip([title, *left], [other_title, *right], strict=True)
    return [one.ljust(width) + other for one, other in pairs]


def cropped(whole: Picture) -> Picture:
    """Crops a picture that does not fit the terminal to the part round the route's start."""
    marks = whole.marks
    if fits(*whole.sides) and _width(whole) <= WIDTH:
        return whole
    if whole.route and len(whole.route) > 10:
        # The last digit is enough to follow a route by, and halves the width.
        numbered = {at for move, at in enumerate(whole.route) if marks.get(at) == str(move)}
        if numbered:
            marks = {at: mark[-1] if at in numbered else mark for at, mark in marks.items()}
    legend = whole.legend if marks is whole.marks else f"{whole.legend}; only last digits are shown"
    short = replace(whole, marks=marks, legend=legend)
    most_cols = (WIDTH + 1) // (_mark_width(marks) + 1)
    if len(whole.rows) <= MAX_ROWS and len(whole.cols) <= most_cols:
        return short
    letters = [at for at, mark in marks.items() if mark == "S"]
    letters = letters or [at for at, mark in marks.items() if mark == "0" or mark.isalpha()]
    row, col = letters[0] if letters else (whole.rows[0], whole.cols[0])
    rows, cols = _window(whole.rows, row, MAX_ROWS), _window(whole.cols, col, most_cols)
    part = f"{len(rows)}x{len(cols)} of the {'x'.join(map(str, whole.sides))} squares"
    legend += f"; these are {part}, with row {rows[0]} and column {cols[0]} at the top left"
    return replace(short, rows=rows, cols=cols, legend=legend)


def _window(axis: range, middle: int, most: int) -> range:
    first = max(0, min(axis.index(middle) - most // 2, len(axis) - most))
    return axis[first : first + most]


def _mark_width(marks: Mapping[Square, str]) -> int:
    return max(map(len, marks.values()), default=1)


def _width(drawn: Picture) -> int:
    return len(drawn.cols) * (_mark_width(drawn.marks) + 1) - 1


def marks_legend(marks: Mapping[Square, str], names: Mapping[str, str]) -> str:
    """Says what each mark on the board is, but for open squares."""
    shown = {*marks.values()} - {OPEN}
    return ", ".join(f"{mark} is {name}" for mark, name in names.items() if mark in shown)


def with_distances(bare: Picture, starts: Iterable[Square], found: Mapping[Square, int]) -> Picture:
    """Adds each square's distance, after its mark if it has one and is not a start."""
    kept = {at: mark for at, mark in bare.marks.items() if mark != OPEN}
    kept |= dict.fromkeys(starts, "")
    numbers = {square: f"{kept.get(square, '')}{moves}" for square, moves in found.items()}
    legend = "the numbers are the fewest moves to there"
    return replace(bare, marks={**bare.marks, **numbers}, legend=legend)


def with_route(
    bare: Picture,
    starts: Sequence[Square],
    goals: Sequence[Square],
    route: list[Square] | None,
    cost: int | None,
) -> Picture:
    """Numbers the route's open squares and walls. An end with no mark of its own gets a letter."""
    marks = dict(bare.marks)
    for end, squares, letters in ("start", starts, "S@$"), ("goal", goals, "K*!"):
        if not route and len(squares) == 1 and marks[squares[0]] == WALL:
            return replace(bare, legend=f"the {end} is a wall, so there is no way")
        others = {marks[at] for at in marks.keys() - squares}
        letter = next((each for each in letters if each not in others), "?")
        marks |= {at: letter for at in squares if marks[at] == OPEN}
    called = (
        " or ".join(sorted({marks[at] for at in ends})) or "nowhere" for ends in (starts, goals)
    )
    legend = route_legend(route, *called)
    for move, square in enumerate(route or []):
        if marks[square] in (OPEN, WALL):
            marks[square] = f"{marks[square].strip(OPEN)}{move}"
    if route and cost != len(route) - 1:
        legend += f", at a cost of {cost}"
    return replace(bare, marks=marks, legend=legend, route=route)


def route_marks(
    start: Square, target: Square, blocked: Iterable[Square], route: list[Square] | None
) -> dict[Square, str]:
    marks = dict.fromkeys(blocked, "#")
    marks |= {square: str(move) for move, square in enumerate(route or [])}
    return marks | {target: "K", start: "S"}


def route_legend(route: list[Square] | None, start: str = "S", goal: str = "K") -> str:
    if route is None:
        return f"no route leads from {start} to {goal}"
    if len(route) == 1:
        return f"{start} is already there"
    if len(route) == 2:
        return f"one move leads from {start} to {goal}"
    return f"the numbers are one best route from {start} to {goal}"
