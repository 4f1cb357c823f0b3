"""The fast path for the least cost of a piece that is written as a function.

The squares of one cost and one state are expanded together, and no route is kept. It handles only
plain moves within the limits: at anything else it gives up, and `weighted` answers or says why not.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from heapq import heappop, heappush
from itertools import chain, islice, repeat

from kata.engine import graphs, weighted
from kata.engine.board import Square
from kata.engine.graphs import FunctionGraph
from kata.engine.moves import Move, first_state
from kata.engine.padded import OPEN

# A state's copy of the board marks the squares that a step has queued, and those that are settled.
_QUEUED, _SETTLED = 2, 3
_USUAL_MOVES = 64

# Squares, by the cost of the move to them and the state after it.
_Landings = dict[tuple[int, Hashable], list[Square]]


class GaveUp(Exception):
    pass


def least_cost(
    graph: FunctionGraph,
    starts: list[Square],
    goals: Iterable[Square],
    accepts: Callable[[Hashable], bool],
) -> int | None:
    wanted = set(filter(graph.board.inside, goals))
    grounds: dict[Hashable, bytearray] = {}
    most_states = min(graphs.MAX_STATES, graphs.MOST_GROUND_BYTES // graph.size)
    totals, frontier = [0], {0: {first_state(graph.piece): starts}}
    settled = 0
    while totals and wanted:
        total = heappop(totals)
        for state, queued in frontier.pop(total).items():
            if state not in grounds:
                grounds[state] = bytearray(graph.terrain)
            squares = _settle(queued, grounds[state], graph.width)
            if not wanted.isdisjoint(squares) and accepts(state):
                return total
            if not squares:
                continue
            if settled <= weighted.LONG_SEARCH < settled + len(squares):
                graph.look_ahead(squares[0], state)
            settled += len(squares)
            if len(grounds) > most_states or settled > graph.squares + weighted.MAX_EXTRA_NODES:
                raise GaveUp
            for (cost, after), landings in _expand(graph, squares, state, grounds[state]).items():
                if cost < 0 or not (after is None or graph.has_state):
                    raise GaveUp
                if landings:
                    if total + cost not in frontier:
                        frontier[total + cost] = {}
                        heappush(totals, total + cost)
                    layer = frontier[total + cost]
                    layer.setdefault(state if after is None else after, []).extend(landings)
    return None


def _settle(queued: list[Square], ground: bytearray, cols: int) -> list[Square]:
    """Marks as settled, and returns, the queued squares that no cheaper route has reached."""
    squares = []
    for square in queued:
        row, col = square
        if not type(row) is type(col) is int:
            raise GaveUp
        if ground[cell := row * cols + col] != _SETTLED:
            ground[cell] = _SETTLED
            squares.append(square)
    return squares


def _expand(
    graph: FunctionGraph, squares: list[Square], state: Hashable, ground: bytearray
) -> _Landings:
    rows, cols = graph.board.rows, graph.width
    found: _Landings = defaultdict(list)
    stepped = found[1, None]
    states = [repeat(state)] if graph.has_state else []
    offers = chain.from_iterable(map(graph.rule, repeat(graph.board), squares, *states))
    try:
        for move in islice(offers, graph.endless + _USUAL_MOVES * len(squares)):
            if type(move) is tuple:
                row, col = move
                if 0 <= row < rows and 0 <= col < cols and ground[cell := row * cols + col] == OPEN:
                    ground[cell] = _QUEUED
                    stepped.append(move)
            elif type(move) is Move and type(move.cost) is int and type(move.to) is tuple:
                landings = found[move.cost, move.state]
                row, col = move.to
                if 0 <= row < rows and 0 <= col < cols:
                    landings.append(move.to)
            else:
                raise GaveUp
        for _ in offers:
            raise GaveUp
    except (Exception, SystemExit):
        raise GaveUp from None
    return found
