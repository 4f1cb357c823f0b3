"""Smaller versions of numbers, squares, lists and boards, for shrinking a failing input."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any, TypeVar

from kata.engine.board import Square

Item = TypeVar("Item")


def spans(length: int) -> Iterator[range]:
    """Runs of indices to cut: everything, then halves, quarters, and at last each one alone."""
    width = length
    while width:
        for start in reversed(range(0, length, width)):
            yield range(start, min(start + width, length))
        width //= 2


def with_fewer(items: tuple[Item, ...]) -> Iterator[tuple[Item, ...]]:
    return (items[: cut.start] + items[cut.stop :] for cut in spans(len(items)))


def _toward_zero(value: int) -> Iterator[int]:
    """Integers nearer to 0: first 0, and last those two away (on the same colour) and one away."""
    sign, size = (1 if value > 0 else -1), abs(value)
    strides = [size >> shift for shift in range(size.bit_length())] + [2, 1]
    return (value - sign * by for by in sorted(set(strides), reverse=True) if by <= size)


def _toward_origin(square: Square) -> Iterator[Square]:
    row, col = square
    if min(abs(row), abs(col)) > 1:
        yield int(row / 2), int(col / 2)
    yield from ((nearer, col) for nearer in _toward_zero(row))
    yield from ((row, nearer) for nearer in _toward_zero(col))
    if row and col:
        yield row - row // abs(row), col - col // abs(col)


def smaller(value: Any) -> Iterator[Any]:
    """Smaller values of the same type, boldest first: for a number, a square, text or a list."""
    if type(value) is int:
        yield from _toward_zero(value)
    elif type(value) is float:
        rounded = dict.fromkeys([0.0, *(round(value, digits) for digits in range(4))])
        yield from takewhile(lambda plainer: plainer != value, rounded)
    elif isinstance(value, str):
        yield from map("".join, with_fewer(tuple(value)))
    elif isinstance(value, tuple) and list(map(type, value)) == [int, int]:
        yield from _toward_origin(value)
    elif isinstance(value, tuple):
        yield from with_fewer(value)
        for at, item in enumerate(value):
            for less in smaller(item):
                # Squares in a list are most often meant to differ.
                if not (isinstance(less, tuple) and less in value):
                    yield (*value[:at], less, *value[at + 1 :])


def board_cuts(height: int, width: int) -> Iterator[tuple[range, range]]:
    """Rows and columns to cut out: each alone, and then both, which keeps a board square."""
    row_cuts = [rows for rows in spans(height) if len(rows) < height]
    yield from ((rows, range(0)) for rows in row_cuts)
    yield from ((range(0), cols) for cols in spans(width) if len(cols) < width)
    for rows in row_cuts if height == width else ():
        mirrored = range(width - rows.stop, width - rows.start)
        first, last = range(len(rows)), range(width - len(rows), width)
        yield from ((rows, cols) for cols in dict.fromkeys([rows, mirrored, last, first]))


def after_cut(square: Square, rows: range, cols: range) -> Square:
    """Where a square is once these rows and columns are cut. A cut square moves to just before."""
    row, col = (
        max(0, at - len(range(cut.start, min(cut.stop, at + 1))))
        for at, cut in zip(square, (rows, cols), strict=True)
    )
    return row, col
