"""Which piece a file is about, going by its names or its table of moves. It is never run."""

import re
from collections.abc import Iterator
from itertools import pairwise

from kata.catalog.problem import Problem
from kata.engine.board import Board, Square
from kata.engine.moves import Piece, has_state, moves_from, rays_of
from kata.errors import KataError
from kata.plugins import registry
from kata.signatures import names
from kata.signatures.evidence import Evidence
from kata.submission.outline import Function

# The `x` of `x + 2`, so that a list of squares to move to reads as a list of offsets.
_BASE = re.compile(r"[A-Za-z_][\w.]*(?:\[[01]\])? *(?=[+-] *\d\b)")
_DIGITS = re.compile(r"(?:(?:[+-] *)?\b\d\b[\s,()\[\]{}]*){4,}")


class PieceNotNamed(KataError):
    """`--piece auto` found nothing, or more than one thing, that says which piece is meant."""


def named_in(text: str) -> Piece | None:
    """The piece, if the text names just one. `capture_king` names the target, not the piece."""
    found = _all_named_in(text)
    return found[0] if len(found) == 1 else None


def piece_of(problem: Problem, file: Evidence, function: Function | None) -> Piece:
    """The piece that the file names or has a table of moves for. Raises PieceNotNamed.

    Names are sought in the function first, then in what it calls, then in the whole file.
    """
    usual = problem.rules.fixed.get("piece")
    if not isinstance(usual, Piece):
        raise KataError(f"{problem.name} cannot take another piece: its cases say how it moves")
    near = [function.label, function.source, file.code_of(function)] if function else []
    # The function name that the kata prescribes says nothing of the candidate's piece.
    asked_for = re.compile(f"{problem.signature.function}|{problem.signature.camel_case}")
    for text in *near, file.text:
        if piece := named_in(asked_for.sub("", text)):
            return piece
    tabled = _with_the_moves_in(near[-1]) if near else []
    tabled = tabled or _with_the_moves_in(file.text)
    # A nightrider has a knight's table.
    if usual in tabled and len({_directions(each) for each in tabled}) == 1:
        return usual
    if len(tabled) == 1:
        return tabled[0]
    piece = named_in(file.submission.file_name) or named_in(function.name if function else "")
    if piece and (piece in tabled or not tabled):
        return piece
    doubt = " or ".join(f"the {each.name}" for each in tabled)
    raise PieceNotNamed(
        f"{file.submission.file_name} does not say which piece it moves"
        f"{f': its moves suit {doubt}' if tabled else ''}. Name it, as in"
        f" --piece {(tabled or [usual])[0].name}"
    )


def has_other_moves(piece: Piece, text: str) -> bool:
    """Whether the text holds another piece's table of moves."""
    return any(_directions(each) != _directions(piece) for each in _with_the_moves_in(text))


def _all_named_in(text: str) -> list[Piece]:
    def singular(text: str) -> str:
        return " ".join(word.removesuffix("s") for word in names.words(text))

    said = re.sub(r"capture (the )?\w+", "", singular(text))
    return [piece for piece in _known() if f" {singular(piece.name)} " in f" {said} "]


def _known() -> list[Piece]:
    """The installed pieces that have no state, and whose moves each cost 1."""
    board = Board(8, 8, (0, 0), (0, 0))
    return [
        piece
        for piece in registry().pieces.values()
        if isinstance(piece, Piece)
        and not has_state(piece)
        and all(move.cost == 1 for move in moves_from(piece, board, (3, 3), None))
    ]


def _with_the_moves_in(text: str) -> list[Piece]:
    """The pieces whose directions best match a table in the text, which may have a slip in it."""
    tables = list(_tables(text))
    likeness = {
        piece.name: max((len(own & each) / len(own | each) for each in tables), default=0)
        for piece in _known()
        if (own := _directions(piece))
    }
    best = max(likeness.values(), default=0)
    return [piece for piece in _known() if likeness.get(piece.name) == best > 0.5]


def _directions(piece: Piece) -> frozenset[Square]:
    return frozenset((ray.dr, ray.dc) for ray in rays_of(piece) or ())


def _tables(text: str) -> Iterator[set[Square]]:
    """The sets of offsets in the text: each list of digits in pairs, and adjacent lists zipped."""
    lists = [
        [int(each) for each in re.findall(r"-?\d", digits.replace(" ", ""))]
        for digits in _DIGITS.findall(_BASE.sub("", text))
    ]
    yield from (set(zip(each[::2], each[1::2], strict=False)) for each in lists)
    yield from (set(zip(a, b, strict=True)) for a, b in pairwise(lists) if len(a) == len(b))
