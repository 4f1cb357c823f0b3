"""One HTML page, which needs no network, that plays a search, alone or beside another."""

import zlib
from base64 import b64encode
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

import msgspec

from kata.engine import finite, history
from kata.engine.board import MAX_SIDE, Board, Square, cells_of
from kata.engine.moves import Piece, has_state
from kata.errors import counted
from kata.grading.result import SearchRun
from kata.questions.kind import Kind
from kata.reports.coordinates import BoardLabels
from kata.reports.drawings import state_text
from kata.reports.plain import inert

MAX_SQUARES = 1_000_000
_ROWS_AND_COLUMNS = BoardLabels()


class Claim(NamedTuple):
    """A submission's distances, to be played beside the true search."""

    label: str
    # None for a square that it calls out of reach. Squares that it was not asked are left out.
    distances: Mapping[Square, int | None]


class Replay(NamedTuple):
    """A submission's own search, to be played step by step beside the true one."""

    run: SearchRun
    faulty_line: int | None
    faulty_square: Square | None


def fits(board: Board) -> bool:
    return board.rows * board.cols <= MAX_SQUARES and max(board.rows, board.cols) <= MAX_SIDE


def render(
    board: Board,
    piece: Piece,
    starts: Iterable[Square],
    goals: Iterable[Square],
    *,
    title: str,
    sentences: Sequence[str] = (),
    sentences_below: Sequence[str] = (),
    accepts: Callable[[Hashable], bool] | None = None,
    every_goal: bool = False,
    marks: Mapping[Square, str] | None = None,
    beside: Claim | Replay | None = None,
    coordinates: BoardLabels = _ROWS_AND_COLUMNS,
    state: str = Kind.STATE,
) -> str:
    """The page that plays a search, up to the nearest goal or, with `every_goal`, the last.

    `state` says what the piece's state is, if it has one.
    """
    if not fits(board):
        too_large = f"A board of {board.rows}x{board.cols} is too large to play."
        return render_text(title, [*sentences, too_large, *sentences_below])
    starts = list(filter(board.is_open, dict.fromkeys(starts)))
    goals = list(filter(board.inside, dict.fromkeys(goals)))
    unreached = set(goals)

    def is_done(square: Square, held: Hashable) -> bool:
        if square not in unreached or (accepts and not accepts(held)):
            return False
        unreached.remove(square)
        return not (every_goal and unreached)

    graph = finite.graph_of(board, piece)
    found = history.record(graph, starts, is_done)
    positions = [graph.position(node) for node in found.nodes]
    states = {state: at for at, state in enumerate(dict.fromkeys(state for _, state in positions))}
    search: dict[str, object] = {
        "rows": board.rows,
        "cols": board.cols,
        "open": list(cells_of(board)),
        "starts": starts,
        "goals": goals,
        "marks": [[square, inert(mark)] for square, mark in (marks or {}).items()],
        "cells": [row * board.cols + col for (row, col), _ in positions],
        "states": [states[state] for _, state in positions] if has_state(piece) else None,
        "stateNames": [state_text(state) for state in states],
        "totals": found.totals,
        "parents": found.parents,
        "left": found.left,
        "costs": found.costs,
        "arrival": found.arrival,
        "cutShort": found.cut_short,
        "everyGoal": every_goal,
        "coordinates": coordinates,
    }
    words: dict[str, object] = {"beside": None, "finding": "", "source": []}
    words |= {"coordinates": coordinates.sentence, "state": inert(state) * has_state(piece)}
    if isinstance(beside, Claim):
        search["claim"], finding = _compared(board, piece, starts, beside, coordinates)
        words |= {"beside": inert(beside.label), "finding": finding}
    elif beside:
        run = beside.run
        search["replay"] = {
            "events": run.events,
            "wrong": run.wrong,
            "faultyLine": beside.faulty_line,
            "faultySquare": beside.faulty_square,
        }
        source = inert(run.source).expandtabs(4).rstrip().split("\n")
        words |= {"beside": "Your search", "file": inert(run.file), "source": source}
    packed = b64encode(zlib.compress(msgspec.json.encode(search), 3)).decode()
    return _page(title, sentences, sentences_below, search=packed, **words)


def render_text(title: str, sentences: Sequence[str]) -> str:
    """The same page, without a board."""
    return _page(title, sentences, (), search="")


def _compared(
    board: Board, piece: Piece, starts: list[Square], claim: Claim, coordinates: BoardLabels
) -> tuple[list[tuple[Square, int | None, int | None]], str]:
    """Each square with its claimed and its true cost, and a sentence on where they first part."""
    truth = finite.distances(board, piece, starts)
    table = [(at, cost, truth.get(at)) for at, cost in claim.distances.items() if board.inside(at)]
    if not (wrong := [(at, said, true) for at, said, true in table if said != true]):
        return table, ""
    first, said, true = min(wrong, key=lambda row: _least(row[1], row[2]))
    name = coordinates.name(first, board.cols)
    return table, (
        f"The boards differ on {counted(len(wrong), 'square')}, first on {name}. It is"
        f" {_away(true)}, but this board has it {_away(said)}."
    )


def _least(*costs: int | None) -> int:
    return min(cost for cost in costs if cost is not None)


def _away(cost: int | None) -> str:
    return "out of reach" if cost is None else f"{cost:,} away"


def _page(title: str, above: Sequence[str], below: Sequence[str], **values: object) -> str:
    # Slow to import, and a grade that is printed as text never needs it.
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader("kata.reports", "player_page"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template("page.html").render(
        title=inert(title),
        sentences=map(inert, above),
        sentences_below=map(inert, below),
        **values,
    )
