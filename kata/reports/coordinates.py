"""What a page calls the rows, columns and squares of its board."""

from collections.abc import Sequence
from itertools import product

import msgspec

from kata.catalog.problem import Problem
from kata.engine.board import Square
from kata.grading.counterexample import square_name
from kata.questions.kind import Kind
from kata.questions.search import Search


class BoardLabels(msgspec.Struct, frozen=True, rename="camel"):
    """How a page labels its squares: as pairs of numbers, unless each has a name."""

    sentence: str = "Squares are (row, column), from 0."
    # The row and column that the problem gives the top left square.
    corner: Square = (0, 0)
    col_first: bool = False
    # Row by row. A name such as e4 gives the rulers their labels, and a number is written in place.
    names: Sequence[str] | None = None
    is_numbered: bool = False
    has_edges: bool = True

    def name(self, square: Square, cols: int) -> str:
        if self.names:
            return self.names[square[0] * cols + square[1]]
        pair = square[0] + self.corner[0], square[1] + self.corner[1]
        return str(pair[::-1] if self.col_first else pair)


def coordinates_of(problem: Problem, question: Kind, search: Search) -> BoardLabels:
    style, (rows, cols) = problem.spelling.style, search.extent
    squares = product(rows, cols)
    if search.numbered:
        numbers = {search.numbered(at): at for at in range(1, len(rows) * len(cols) + 1)}
        names = [f"square {numbers[square]}" for square in squares]
        return BoardLabels("Each square has its number in a corner.", names=names, is_numbered=True)
    if search.board and style.square in ("name", "number"):
        names = [square_name(problem, question, search, square) for square in squares]
        if style.square == "name":
            return BoardLabels("Squares are named by file and rank.", names=names)
        return BoardLabels("Each square has its number in a corner.", names=names, is_numbered=True)
    corner = rows.start + style.first, cols.start + style.first
    if search.board:
        pair = "(column, row)" if style.col_first else "(row, column)"
        sentence = f"Squares are {pair}, from {style.first}."
    else:
        sentence = (
            f"A square's first coordinate runs {'right' if style.col_first else 'down'}. The board"
            " has no edges; the true search keeps to the part shown, which holds a best route."
        )
    return BoardLabels(sentence, corner, style.col_first, has_edges=bool(search.board))
