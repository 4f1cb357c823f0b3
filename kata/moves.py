"""How pieces move: the vocabulary that plugins are written in."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import count, islice
from typing import NamedTuple

from kata.board import Board, Square, as_int, as_pair, as_pairs
from kata.errors import InputError, KataError, brief

Moves = Callable[[Board, Square], Iterable[Square]]


class Ray(NamedTuple):
    """A step that may be repeated `limit` times in one move; None is without limit."""

    dr: int
    dc: int
    limit: int | None


@dataclass(frozen=True)
class Rays:
    """Moves along fixed offsets. Made by `steps`, `slides`, `leaps` and `rides`; joined by `|`."""

    _rays: tuple[Ray, ...]

    def __call__(self, board: Board, square: Square) -> Iterator[Square]:
        row, col = square
        for dr, dc, limit in self._rays:
            for distance in islice(count(1), limit):
                landing = row + dr * distance, col + dc * distance
                if not board.is_open(landing):
                    break
                yield landing

    def __or__(self, other: "Rays") -> "Rays":
        if not isinstance(other, Rays):
            return NotImplemented
        return Rays(tuple(dict.fromkeys(self._rays + other._rays)))


def steps(offsets: Iterable[Iterable[int]]) -> Rays:
    """One step by any of these (dr, dc). An offset does not imply its reverse."""
    return slides(offsets, limit=1)


def slides(offsets: Iterable[Iterable[int]], limit: int | None = None) -> Rays:
    """Up to `limit` steps along one of these (dr, dc), never through a blocker."""
    if limit is not None and not 1 <= as_int(limit, "limit") < 2**63:
        raise KataError(f"a limit is a positive number of steps or None, not {limit}")
    pairs = as_pairs(offsets, "directions")
    if (0, 0) in pairs:
        raise InputError("the direction [0, 0] goes nowhere", "directions")
    return Rays(tuple(Ray(dr, dc, limit) for dr, dc in dict.fromkeys(pairs)))


def leaps(a: int, b: int) -> Rays:
    """One jump of `a` squares along one axis and `b` along the other, in every reflection."""
    return rides(a, b, limit=1)


def rides(a: int, b: int, limit: int | None = None) -> Rays:
    """The (a, b) leap, repeated in a straight line while it lands on open squares."""
    a, b = as_pair((a, b), "leap")
    reflections = {(x * i, y * j) for x, y in [(a, b), (b, a)] for i in (1, -1) for j in (1, -1)}
    return slides(sorted(reflections), limit)


@dataclass(frozen=True)
class Piece:
    """A name, and `moves(board, square)`, which gives the squares one move away."""

    name: str
    moves: Moves

    def __post_init__(self) -> None:
        _check_definition(self.name, self.moves)


@dataclass(frozen=True)
class PieceFamily:
    """A piece whose directions come with the case: `moves_for(directions)` gives its moves."""

    name: str
    moves_for: Callable[[list[Square]], Moves]

    def __post_init__(self) -> None:
        _check_definition(self.name, self.moves_for)


def _check_definition(name: object, rule: object) -> None:
    if not isinstance(name, str) or not name.strip() or not name.isprintable():
        raise KataError(f"a piece's name is one line of text, not {brief(name)}")
    if not callable(rule):
        raise KataError(f"piece {name!r} needs a callable such as leaps(1, 2), not {brief(rule)}")


def with_directions(piece: Piece | PieceFamily, directions: Iterable[Square] | None) -> Piece:
    """The piece itself, or the member of the family that has these directions."""
    if isinstance(piece, Piece):
        if directions is not None:
            raise InputError(f"{piece.name} has its own moves: give no directions", "directions")
        return piece
    if directions is None:
        raise InputError(f"{piece.name} has no moves of its own: it needs directions", "piece")
    try:
        return Piece(piece.name, piece.moves_for(list(directions)))
    except KataError:
        raise
    except (Exception, SystemExit) as error:
        raise KataError(f"piece {piece.name!r} failed: {error!r}") from error


def legal_moves(piece: Piece, board: Board, square: Square) -> list[Square]:
    """The open squares one move away. A plugin's fault becomes an error that names the piece."""
    too_many = 16 * board.rows * board.cols + 10_000
    try:
        offered = as_pairs(islice(piece.moves(board, square), too_many), "move")
    except (Exception, SystemExit) as error:
        cause = str(error) if isinstance(error, KataError) else repr(error)
        raise KataError(f"piece {piece.name!r} failed at {square}: {cause}") from error
    if len(offered) == too_many:
        raise KataError(f"piece {piece.name!r} never stops offering moves from {square}")
    return [landing for landing in offered if board.is_open(landing)]
