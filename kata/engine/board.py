"""A rectangle of open and blocked squares, with a start and a target."""

from collections.abc import Iterable, Set
from functools import cached_property
from itertools import compress, product
from operator import index, not_
from typing import Any, Self

from kata.errors import InputError, KataError, brief

Square = tuple[int, int]

MAX_SIDE = 2000

_NO_SQUARE = 2
_TO_CELLS = bytes(mark != ord("#") if mark in b"SK.#" else _NO_SQUARE for mark in range(256))
_TO_TEXT = bytes.maketrans(b"\1\0", b".#")


def as_int(value: Any, what: str) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise InputError(f"{what} must be an integer, not {brief(value)}", what)
    return index(value)


def as_pair(value: Any, what: str) -> Square:
    try:
        first, second = value
        if type(value) in (set, frozenset):
            raise TypeError  # A set has no first and second.
        if type(first) is type(second) is int:
            return first, second
        return as_int(first, what), as_int(second, what)
    except (TypeError, ValueError):
        raise InputError(f"{what}: {brief(value)} is not a pair of integers", what) from None


def as_pairs(values: Any, what: str) -> tuple[Square, ...]:
    if not isinstance(values, Iterable) or isinstance(values, str):
        raise InputError(f"{what} must be a list of pairs, not {brief(values)}", what)
    return tuple(as_pair(value, what) for value in values)


def check_sides(rows: int, cols: int) -> None:
    if not (1 <= rows <= MAX_SIDE and 1 <= cols <= MAX_SIDE):
        raise KataError(
            f"a board of {rows}x{cols} is outside the limit of 1x1 to {MAX_SIDE}x{MAX_SIDE}"
        )


class Board:
    """Squares are (row, col), with row 0 on top. The start may equal the target."""

    def __init__(
        self, rows: int, cols: int, start: Square, target: Square, blocked: Iterable[Square] = ()
    ) -> None:
        self.rows, self.cols = as_int(rows, "rows"), as_int(cols, "cols")
        check_sides(self.rows, self.cols)
        self.start, self.target = as_pair(start, "start"), as_pair(target, "target")
        cells = bytearray(b"\1") * (self.rows * self.cols)
        for square in as_pairs(blocked, "blocked"):
            cells[self._index(square, "blocked square")] = 0
        for what, square in ("start", self.start), ("target", self.target):
            if not cells[self._index(square, what)]:
                raise KataError(f"the {what} {list(square)} is blocked")
        self._cells = bytes(cells)

    @classmethod
    def parse(cls, lines: str | Iterable[str]) -> Self:
        """The board drawn by rows of `S` (start), `K` (target), `#` (blocked) and `.`."""
        rows = _tidy_rows(lines)
        cols = len(next(iter(rows.values())))
        check_sides(len(rows), cols)
        text = "".join(rows.values()).encode("ascii", "replace")
        cells, line_numbers = text.translate(_TO_CELLS), list(rows)
        if _NO_SQUARE in cells:
            mark = "".join(rows.values())[cells.index(_NO_SQUARE)]
            number = next(number for number, row in rows.items() if mark in row)
            raise InputError(f"{mark!r} is not a square; use S, K, # and .", "board", number)
        for number, row in rows.items():
            if len(row) != cols:
                cause = f"ragged board: this row has {len(row)} squares and the first has {cols}"
                raise InputError(cause, "board", number)
        for letter, what in (b"S", "start"), (b"K", "king"):
            if letter not in text:
                raise InputError(f"the board has no {what} ({letter.decode()})", "board")
            if (second := text.find(letter, text.index(letter) + 1)) >= 0:
                cause = f"the board has two {what}s; it needs exactly one {letter.decode()}"
                raise InputError(cause, "board", line_numbers[second // cols])
        board = cls(len(rows), cols, divmod(text.index(b"S"), cols), divmod(text.index(b"K"), cols))
        board._cells = cells
        return board

    def inside(self, square: Square) -> bool:
        row, col = square
        return 0 <= row < self.rows and 0 <= col < self.cols

    def is_open(self, square: Square) -> bool:
        """Whether the square is on the board and not blocked. The start and the target are open."""
        row, col = square
        cols = self.cols
        return 0 <= row < self.rows and 0 <= col < cols and self._cells[row * cols + col] == 1

    @cached_property
    def blocked(self) -> frozenset[Square]:
        return frozenset(
            compress(product(range(self.rows), range(self.cols)), map(not_, self._cells))
        )

    def _index(self, square: Square, what: str) -> int:
        if not self.inside(square):
            raise KataError(f"the {what} {list(square)} is off the {self.rows}x{self.cols} board")
        return square[0] * self.cols + square[1]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _identity(self) -> tuple[object, ...]:
        return self.cols, self.start, self.target, self._cells

    def __repr__(self) -> str:
        return f"<Board {self.rows}x{self.cols} from {self.start} to {self.target}>"


# The three functions below are for the kit alone, so they are no methods of the public class.


def cells_of(board: Board) -> bytes:
    """The board's cells row by row: 1 for an open square and 0 for a blocked one."""
    return board._cells


def board_of_cells(cells: bytes, cols: int, start: Square, target: Square) -> Board:
    """A board that is not checked: a side may be past the limit, and an end may be blocked."""
    board = object.__new__(Board)
    board.rows, board.cols, board.start, board.target = len(cells) // cols, cols, start, target
    board._cells = cells
    return board


def lines_of(board: Board) -> list[str]:
    """The rows that `Board.parse` reads."""
    text = bytearray(board._cells.translate(_TO_TEXT))
    for (row, col), letter in (board.target, "K"), (board.start, "S"):
        text[row * board.cols + col] = ord(letter)
    return [text[at : at + board.cols].decode() for at in range(0, len(text), board.cols)]


def _tidy_rows(lines: str | Iterable[str]) -> dict[int, str]:
    """Each row by its line's index, with S and K in upper case and without spaces."""
    if isinstance(lines, str):
        lines = lines.splitlines()
    if not isinstance(lines, Iterable) or isinstance(lines, Set):
        raise KataError(f"a board is a list of strings, not {brief(lines)}")
    rows: dict[int, str] = {}
    for number, line in enumerate(lines):
        if not isinstance(line, str):
            raise InputError(f"a board's row is a string, not {brief(line)}", "board", number)
        if row := "".join(line.lstrip("\ufeff").split()).replace("s", "S").replace("k", "K"):
            if rows and number - 1 not in rows:
                raise InputError("a blank line splits the board in two", "board", number - 1)
            if len(rows) == MAX_SIDE:
                raise InputError(f"the board is past the limit of {MAX_SIDE}x{MAX_SIDE}", "board")
            rows[number] = row
    if not rows:
        raise InputError("the board is empty", "board")
    return rows
