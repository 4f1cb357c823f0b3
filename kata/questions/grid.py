"""Questions on a grid, which need say only where the search starts and ends."""

import re
from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import field, fields, replace
from functools import cache, cached_property
from typing import Annotated, Any, ClassVar, get_type_hints

from kata.engine import finite
from kata.engine.board import Board, Square, board_of_cells
from kata.engine.moves import Piece, has_state, moves_from, with_directions
from kata.errors import InputError, KataError
from kata.questions import boards, picture
from kata.questions.boards import OPEN, WALL, painted
from kata.questions.dice import Dice
from kata.questions.kind import Changes, Kind
from kata.questions.picture import Picture
from kata.questions.reductions import after_cut, board_cuts, smaller, with_fewer
from kata.questions.search import Search

# How a field that is one square may be annotated.
SQUARE_HINTS = (Square, Square | None)

_TO_CELLS = bytes(mark != ord(WALL) for mark in range(256))


class GridKind(Kind):
    """The fewest moves from the nearest of `starts` to the nearest of `goals`."""

    # What a square may hold, by name, as one ASCII character. Only "#" blocks. A name that is
    # also a field of type Square lets that square be drawn on the board.
    MARKS: ClassVar[Mapping[str, str]] = {"open": OPEN, "wall": WALL}
    RULES: ClassVar[Mapping[str, str]] = {
        "square": "the board is not square, as this problem's boards are",
        "open_ends": "an end is blocked; to allow that, say `rules: {open_ends: false}`",
        "different_ends": "the ends are one square, but this problem's must differ",
    }
    # If true, the answer is the moves to the furthest goal, and every goal must be reached.
    EVERY_GOAL: ClassVar[bool] = False
    # Fields that mean nothing when the answer is a table of distances. They are then None.
    TABLE_IGNORES: ClassVar[tuple[str, ...]] = ()
    # The percentages of walls that a random board may have.
    DENSITIES: ClassVar[tuple[int, ...]] = (0, 10, 20, 30, 40)

    board: Annotated[tuple[str, ...], "board"]
    directions: tuple[Annotated[Square, "offset"], ...] | None = None
    # The walls in the order that the case listed them, if it did.
    listed_walls: tuple[Square, ...] | None = field(default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        for name, (row, col) in self.ends.items():
            if not (0 <= row < self.rows and 0 <= col < self.cols):
                raise InputError(f"{name} is off the {self.rows}x{self.cols} board", name)
        if self.directions == ():
            raise InputError("directions is empty; list at least one", "directions")
        if self.directions and len(set(self.directions)) < len(self.directions):
            raise InputError("a direction is listed twice", "directions")
        self.validate()
        _ = self.mover

    @abstractmethod
    def starts(self) -> Iterable[Square]:
        """Where the piece may begin. A wall is no start."""

    def goals(self) -> Iterable[Square]:
        return ()

    def accepts(self, state: Hashable) -> bool:
        """Whether a piece in this state is done once it stands on a goal."""
        return True

    def answer(self) -> Any:
        if self.EVERY_GOAL:
            found, goals = self.distances(), list(self.goals())
            if not all(goal in found for goal in goals):
                return None
            return max((found[goal] for goal in goals), default=0)
        return finite.nearest(*self._search(), list(self.goals()), self.accepts)

    def route(self) -> list[Square] | None:
        """One best route to the nearest goal, both ends included."""
        return finite.best_route(*self._search(), list(self.goals()), self.accepts)

    def distances(self) -> dict[Square, int]:
        """The fewest moves to each square that can be reached."""
        return finite.distances(*self._search())

    def search(self) -> Search | None:
        """The search from `starts` to `goals`, or None if `answer` is not what that finds."""
        if type(self).answer is not GridKind.answer and self.answer() != GridKind.answer(self):
            return None
        starts, goals = list(self.starts()), list(self.goals())
        search = Search(
            piece=self.mover,
            board=self.terrain,
            starts=starts,
            goals=goals,
            accepts=self.accepts,
            every_goal=self.EVERY_GOAL,
        )
        names = list(self.ends)
        if len(names) != 2 or [self.ends[name] for name in names] != [*starts, *goals]:
            return search

        def cleared(room: int) -> Changes:
            board = (OPEN * (2 * room + 1),) * (2 * room + 1)
            return {"board": board, names[0]: (room, room), names[1]: (0, 0)}

        return replace(search, aimed=lambda square: {names[1]: square}, cleared=cleared)

    def _search(self) -> tuple[Board, Piece, list[Square]]:
        return self.terrain, self.mover, list(filter(self.terrain.is_open, self.starts()))

    def marked(self, name: str) -> list[Square]:
        """The squares that hold the mark of this name, row by row."""
        if name not in self.MARKS:
            raise ValueError(f"marked takes one of the names {', '.join(self.MARKS)}")
        found = re.finditer(re.escape(self.MARKS[name]), "".join(self.board))
        return [divmod(each.start(), self.cols) for each in found]

    @property
    def rows(self) -> int:
        return len(self.board)

    @property
    def cols(self) -> int:
        return len(self.board[0])

    @property
    def blocked(self) -> tuple[Square, ...]:
        if self.listed_walls is None:
            return tuple(self.marked("wall")) if "wall" in self.MARKS else ()
        return self.listed_walls

    @property
    def ends(self) -> dict[str, Square]:
        """The fields that are one square each."""
        named = ((name, getattr(self, name)) for name in square_fields(type(self)))
        return {name: square for name, square in named if square is not None}

    @cached_property
    def terrain(self) -> Board:
        """The board as a piece sees it."""
        cells = "".join(self.board).encode("ascii").translate(_TO_CELLS)
        return board_of_cells(cells, self.cols, (0, 0), (0, 0))

    @property
    def mover(self) -> Piece:
        return with_directions(self._given_piece(), self.directions)

    @property
    def moves(self) -> list[list[list[Square]]]:
        """For each square, the squares that are one move away."""
        board, piece = self.terrain, self.mover

        def moves(square: Square) -> list[Square]:
            found = moves_from(piece, board, square, None) if board.is_open(square) else []
            if any(move.cost != 1 or not board.is_open(move.to) for move in found):
                raise KataError(f"{untold} costs, or its moves onto walls")
            return list(dict.fromkeys(move.to for move in found))

        untold = f"the argument `moves` gives only open squares, so not the {piece.name}'s"
        if has_state(piece):
            raise KataError(f"{untold} state")
        return [[moves((row, col)) for col in range(self.cols)] for row in range(self.rows)]

    @property
    def size(self) -> int:
        return self.rows * self.cols

    @property
    def scale(self) -> int:
        return min(max(self.rows, self.cols), 60)

    def measures(self) -> dict[str, int]:
        directions = self.directions or ()
        own = super().measures() if _other_fields(type(self)) else {}
        return {name: own[name] for name in _other_fields(type(self)) if name in own} | {
            "side": max(self.rows, self.cols),
            "rows": self.rows,
            "cols": self.cols,
            "squares": self.size,
            "blocked": sum(row.count(WALL) for row in self.board),
            "directions": len(directions),
            "step": max((abs(part) for pair in directions for part in pair), default=0),
        }

    def facts(self) -> dict[str, bool]:
        ends = self.ends.values()
        return {
            "square": self.rows == self.cols,
            "open_ends": all(self.board[row][col] != WALL for row, col in ends),
            "different_ends": len(set(ends)) == len(ends),
        }

    def random(self, dice: Dice, scale: int) -> Changes:
        rows, cols = dice.sides(scale)
        percent = dice.pick(self.DENSITIES)
        each = dice.between(1, 1 + rows * cols // 12) if loose_marks(type(self)) else 0
        changes = sprinkled(type(self), dice, rows, cols, percent, each)
        for name in _other_fields(type(self)):
            if _is_squares(type(self), name):
                free = [
                    (row, col)
                    for row, col in dice.squares(dice.between(1, 4), rows, cols)
                    if changes["board"][row][col] != WALL
                ]
                changes[name] = tuple(free[: len(getattr(self, name))])
        if self.directions:
            kept = max(dice.between(1, len(self.directions)) for _ in range(2))
            changes["directions"] = tuple(dice.shuffled(self.directions)[:kept])
        return changes

    def reductions(self) -> Iterator[Changes]:
        cuts = list(board_cuts(self.rows, self.cols))
        yield from (self.without(*cut) for cut in cuts if not self._loses_an_end(*cut))
        yield from ({"directions": fewer} for fewer in with_fewer(self.directions or ()))
        placed = {name: tuple(self.marked(name)) for name in self.MARKS if name != "open"}
        for name, squares in placed.items():
            for fewer in with_fewer(squares):
                yield self._remarked(name, squares, fewer)
        for name in [*self.ends, *_other_fields(type(self))]:
            yield from ({name: less} for less in smaller(getattr(self, name)))
        # An end that is fixed to a corner goes to the new corner.
        yield from (self.without(*cut) for cut in cuts if self._loses_an_end(*cut))

    def mirror_images(self) -> Iterator[Changes]:
        """The question turned half round, reflected in each diagonal, and with its ends swapped."""
        last_row, last_col = self.rows - 1, self.cols - 1
        across = tuple(map("".join, zip(*self.board, strict=True)))
        yield self._moved(_turned(self.board), lambda row, col: (last_row - row, last_col - col))
        yield self._moved(across, lambda row, col: (col, row))
        yield self._moved(_turned(across), lambda row, col: (last_col - col, last_row - row))
        if len(self.ends) == 2:
            yield dict(zip(self.ends, reversed(self.ends.values()), strict=True))

    def _moved(self, board: tuple[str, ...], to: Callable[[int, int], Square]) -> Changes:
        changes: Changes = {"board": board} | {name: to(*at) for name, at in self.ends.items()}
        for name in _other_fields(type(self)):
            if _is_squares(type(self), name):
                changes[name] = tuple(to(*square) for square in getattr(self, name))
        return changes

    def picture(self) -> Picture | None:
        """The board in the kind's own marks, with the search if that is what gives the answer."""
        marks = {at: self.MARKS[name] for name in self.MARKS for at in self.marked(name)}
        for name, square in self.ends.items():
            if name in self.MARKS and marks[square] == OPEN:
                marks[square] = self.MARKS[name]
        names = {mark: self.NOUNS.get(name, name) for name, mark in self.MARKS.items()}
        bare = Picture(
            range(self.rows), range(self.cols), marks, picture.marks_legend(marks, names)
        )
        # Among marks that are digits, the search's numbers could not be told apart.
        if type(self).answer is not GridKind.answer or any(map(str.isdigit, names)):
            return bare
        starts, goals = list(self.starts()), list(self.goals())
        if self.EVERY_GOAL or not goals:
            return picture.with_distances(bare, starts, self.distances())
        return picture.with_route(bare, starts, goals, self.route(), GridKind.answer(self))

    def _loses_an_end(self, rows: range, cols: range) -> bool:
        return any(row in rows or col in cols for row, col in self.ends.values())

    def without(self, rows: range, cols: range) -> Changes:
        """The fields that change when these rows and columns are cut out."""
        kept = self.board[: rows.start] + self.board[rows.stop :]
        changes: Changes = {"board": tuple(row[: cols.start] + row[cols.stop :] for row in kept)}
        changes |= {name: after_cut(square, rows, cols) for name, square in self.ends.items()}
        for name in _other_fields(type(self)):
            if _is_squares(type(self), name):
                left = (at for at in getattr(self, name) if at[0] not in rows and at[1] not in cols)
                changes[name] = tuple(after_cut(square, rows, cols) for square in left)
        return changes

    def _remarked(self, name: str, before: Iterable[Square], after: Iterable[Square]) -> Changes:
        marks = dict.fromkeys(before, OPEN) | dict.fromkeys(after, self.MARKS[name])
        return {"board": painted(self.board, marks)}


@cache
def annotations(kind: type[Kind]) -> dict[str, Any]:
    """The annotation of each field."""
    hints = get_type_hints(kind, include_extras=True)
    return {field.name: hints[field.name] for field in fields(kind)}


@cache
def square_fields(kind: type[GridKind]) -> tuple[str, ...]:
    return tuple(key for key, hint in annotations(kind).items() if hint in SQUARE_HINTS)


@cache
def _other_fields(kind: type[GridKind]) -> tuple[str, ...]:
    inherited = {field.name for field in fields(GridKind)} | {*square_fields(kind)}
    return tuple(field.name for field in fields(kind) if field.name not in inherited)


def loose_marks(kind: type[GridKind]) -> list[str]:
    """The marks of which a board may hold any number, but for walls and open squares."""
    named = {"open", "wall", *square_fields(kind)}
    return [mark for name, mark in kind.MARKS.items() if name not in named]


def sprinkled(
    kind: type[GridKind], dice: Dice, rows: int, cols: int, percent: int = 0, marks: int = 1
) -> Changes:
    """Random walls, random ends, and up to `marks` of each other mark."""
    boards.check_squares(rows, cols)
    names = square_fields(kind)
    ends = dice.squares(len(names), rows, cols)
    board = boards.noise(dice, rows, cols, percent if "wall" in kind.MARKS else 0)
    for mark in loose_marks(kind):
        board = painted(board, dict.fromkeys(dice.squares(marks, rows, cols), mark))
    # A board may have fewer squares than the kind has ends.
    placed = {name: ends[min(at, len(ends) - 1)] for at, name in enumerate(names)}
    return {"board": painted(board, dict.fromkeys(ends, OPEN))} | placed


def _turned(board: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(row[::-1] for row in board[::-1])


def _is_squares(kind: type[GridKind], name: str) -> bool:
    return annotations(kind)[name] in (tuple[Square, ...], list[Square])
