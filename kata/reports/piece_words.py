"""How a piece moves, in sentences."""

import shlex
from collections.abc import Iterable, Iterator
from itertools import islice, product

from kata.catalog.problem import Problem
from kata.engine.board import Square
from kata.engine.moves import Piece, Ray, first_state, moves_from, rays_of, reflections
from kata.engine.notation import LameRays
from kata.engine.obstacles import Breaks, Rolls
from kata.errors import counted
from kata.questions.grid import GridKind

_MOST_SAMPLED_SQUARES = 1000
_LINES = {(0, 1): "along a row or a column", (1, 1): "diagonally"}


def noun(piece: Piece) -> str:
    """The word for the piece in a sentence: its name, or "piece" for a name such as betza:NB."""
    return "piece" if ":" in piece.name else piece.name


def has_costs(problem: Problem, piece: Piece) -> bool:
    """Whether a move that costs other than 1 turns up on the problem's boards."""
    if rays_of(piece):
        return False
    questions = (case.question for case in problem.cases)
    boards = (each.terrain for each in questions if isinstance(each, GridKind))
    places = (
        (board, square)
        for board in boards
        for square in product(range(board.rows), range(board.cols))
        if board.is_open(square)
    )
    return any(
        move.cost != 1
        for board, square in islice(places, _MOST_SAMPLED_SQUARES)
        for move in moves_from(piece, board, square, first_state(piece))
    )


def has_walls(problem: Problem) -> bool:
    questions = (case.question for case in problem.cases)
    return any(getattr(question, "blocked", ()) for question in questions)


def is_slider(piece: Piece) -> bool:
    return any(ray.limit != 1 for ray in rays_of(piece) or ())


def how_it_moves(problem: Problem, piece: Piece) -> str:
    drawn = f"`kata pieces {shlex.quote(piece.name)}` shows how it moves."
    if rays := rays_of(piece):
        said = f"A move is {'; or '.join(_ways(rays))}."
        # The task for a board without edges speaks of blocked squares itself.
        if has_walls(problem) and problem.spelling.schema.marks:
            said += (
                f" It never lands on a wall{', or slides past one' if is_slider(piece) else ''}."
            )
        return said
    if isinstance(rule := piece.moves, LameRays):
        free = _ways(rays_of(Piece(piece.name, rule.free)) or ())
        lame = (f"{way}, if it passes over no wall" for way in _ways(rule.lame))
        return f"A move is {'; or '.join([*free, *lame])}. It never lands on a wall. {drawn}"
    if isinstance(rule, Rolls):
        said = f"A move is a roll {_along(rule.offsets)}, until a wall or the edge stops it."
        return f"{said} A roll costs the number of its steps." if rule.by_distance else said
    if isinstance(rule, Breaks):
        return _breaking(problem, piece, rule)
    return f"{drawn} Its moves differ in cost." if has_costs(problem, piece) else drawn


def _breaking(problem: Problem, piece: Piece, rule: Breaks) -> str:
    said = f"A move is one step {_along(rule.offsets)}, even onto a wall."
    movers = (case.question.mover for case in problem.cases)
    if type(piece.state) is int and all(mover.state == piece.state for mover in movers):
        said += f" The piece may enter at most {counted(piece.state, 'wall')}."
    if (rule.wall_cost, rule.open_cost) != (1, 1):
        said += f" A step onto a wall costs {rule.wall_cost}, and any other {rule.open_cost}."
    return said


def _ways(rays: Iterable[Ray]) -> Iterator[str]:
    by_limit: dict[int | None, list[Square]] = {}
    for dr, dc, limit in rays:
        by_limit.setdefault(limit, []).append((dr, dc))
    for limit, offsets in by_limit.items():
        if limit == 1:
            yield f"one step {_along(offsets)}"
        else:
            count = f"up to {limit}" if limit else "any number of"
            yield f"{count} steps in a straight line, {_along(offsets)}"


def _along(offsets: Iterable[Square]) -> str:
    """The directions of these offsets: in words for a symmetric set, and otherwise as pairs."""
    left, phrases = set(offsets), []
    for short, long in sorted({tuple(sorted(map(abs, offset))) for offset in left}):
        if left >= (every_way := set(reflections(short, long))):
            left -= every_way
            phrases.append(_LINES.get((short, long)) or _leap(short, long))
    if left:
        phrases.append(f"by (rows down, columns right) = {' or '.join(map(str, sorted(left)))}")
    return ", or ".join(phrases)


def _leap(short: int, long: int) -> str:
    if short in (0, long):
        return f"of {long} squares {_LINES[short // long, 1]}"
    return f"of {long} squares one way and {short} the other"
