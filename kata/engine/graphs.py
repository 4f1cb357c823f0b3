"""A piece on a board, as a graph for `weighted`. A node is a state's number * size + a cell."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property
from heapq import heappop, heappush
from itertools import islice
from math import inf
from typing import Any

from kata.engine.board import Board, Square
from kata.engine.moves import Move, Piece, Ray, first_state, has_state, most_moves, moves_from
from kata.engine.obstacles import Breaks, Rolls
from kata.engine.padded import BLOCKED, OPEN, Padded
from kata.errors import KataError

MAX_STATES = 10_000
# A look ahead ends after this many moves without a new state.
_PATIENCE = 200
# A state has its own copy of the board, its ground. Past this much memory, states share one.
MOST_GROUND_BYTES = 32 * 2**20

# Each node that is one move away, with the cost of the move.
Edges = list[tuple[int, int]]


class Graph(Padded, ABC):
    def __init__(self, board: Board, piece: Piece, offsets: Iterable[Square] = ()) -> None:
        super().__init__(board, offsets)
        self.board, self.piece = board, piece
        self.size, self.squares = len(self.terrain), board.rows * board.cols

    @abstractmethod
    def edges(self, node: int) -> Edges: ...

    def look_ahead(self, square: Square, state: Hashable) -> None:
        """Raises if too many states are quickly found to lie beyond this one."""

    def first_node(self, square: Square) -> int:
        return self.cell(square)

    def state(self, node: int) -> Hashable:
        return None

    def position(self, node: int) -> tuple[Square, Hashable]:
        return self.square(node % self.size), self.state(node)


class RaysGraph(Graph):
    """The graph of a piece that moves along rays. It serves one search, cheapest first.

    A ray stops at a cell where an earlier one had at least as far left to go.
    """

    def __init__(self, board: Board, piece: Piece, rays: Sequence[Ray]) -> None:
        super().__init__(board, piece, [(dr, dc) for dr, dc, _ in rays])
        longest = max(board.rows, board.cols)
        self.rays = [
            (self.steps[dr, dc], limit if limit and limit < longest else inf, [0.0] * self.size)
            for dr, dc, limit in rays
            if (dr, dc) in self.steps
        ]

    def edges(self, node: int) -> Edges:
        terrain, found = self.terrain, []
        for step, left, passed in self.rays:
            cell = node + step
            while terrain[cell] == OPEN and left > passed[cell]:
                found.append((cell, 1))
                if left == 1:
                    break
                passed[cell] = left
                cell, left = cell + step, left - 1
        return found


class RollingGraph(Graph):
    def __init__(self, board: Board, piece: Piece, rule: Rolls) -> None:
        super().__init__(board, piece, rule.offsets)
        self.by_distance = rule.by_distance

    def edges(self, node: int) -> Edges:
        terrain, found = self.terrain, []
        for step in self.steps.values():
            end = node
            while terrain[end + step] == OPEN:
                end += step
            if end != node:
                found.append((end, (end - node) // step if self.by_distance else 1))
        return found


class BreakingGraph(Graph):
    """The graph of a piece that breaks walls. A state's number is the number of breaks left."""

    def __init__(self, board: Board, piece: Piece, rule: Breaks, left: int | None) -> None:
        super().__init__(board, piece, rule.offsets)
        self.rule, self.left = rule, left
        self.one_break = 0 if left is None else self.size

    def edges(self, node: int) -> Edges:
        terrain, cell, found = self.terrain, node % self.size, []
        for step in self.steps.values():
            ground = terrain[cell + step]
            if ground == OPEN:
                found.append((node + step, self.rule.open_cost))
            elif ground == BLOCKED and node >= self.one_break:
                found.append((node + step - self.one_break, self.rule.wall_cost))
        return found

    def first_node(self, square: Square) -> int:
        return (self.left or 0) * self.size + self.cell(square)

    def state(self, node: int) -> Hashable:
        return None if self.left is None else node // self.size


class FunctionGraph(Graph):
    """The graph of any piece. Its cells have no border, and its states are numbered as met.

    It serves one search, cheapest first, so it leaves out a second step to the same square.
    """

    def __init__(self, board: Board, piece: Piece) -> None:
        super().__init__(board, piece)
        self.rule: Any = piece.moves
        self.has_state, self.endless = has_state(piece), most_moves(board)
        self.states = [first_state(piece)]
        self.first_nodes = {first_state(piece): 0}
        # By state: the cells still worth a step, and what a step turns a cell into.
        self.grounds = [(bytearray(self.terrain), BLOCKED)]

    def edges(self, node: int) -> Edges:
        number, cell = node // self.size, node % self.size
        board, square, state = self.board, divmod(cell, self.width), self.states[number]
        try:
            given = self.rule(board, square, state) if self.has_state else self.rule(board, square)
            offered = [*islice(given, self.endless)]
        except (Exception, SystemExit):
            offered = None
        found: Edges = []
        if offered is None or len(offered) == self.endless or not self._add(offered, number, found):
            # Something is unusual. The careful call either puts it in order or says what is wrong.
            self._add(moves_from(self.piece, board, square, state), number, found)
        return found

    def _add(self, offered: list[Any], number: int, found: Edges) -> bool:
        """Adds the offered moves to `found`. False if one is unusual and needs the checked call."""
        rows, cols, same_state = self.board.rows, self.width, number * self.size
        ground, stepped_on = self.grounds[number]
        try:
            for move in offered:
                if type(move) is tuple:
                    row, col = move
                    if not type(row) is type(col) is int:
                        return False
                    if 0 <= row < rows and 0 <= col < cols and ground[cell := row * cols + col]:
                        ground[cell] = stepped_on
                        found.append((same_state + cell, 1))
                elif type(move) is Move and type(move.to) is tuple:
                    (row, col), cost, state = move.to, move.cost, move.state
                    if not type(row) is type(col) is type(cost) is int or cost < 0:
                        return False
                    first = same_state if state is None else self.first_nodes.get(state)
                    if first is None and not self.has_state:
                        return False
                    if 0 <= row < rows and 0 <= col < cols:
                        first = self._number(state) if first is None else first
                        found.append((first + row * cols + col, cost))
                else:
                    return False
        except KataError:
            raise
        except Exception:
            return False
        return True

    def _number(self, state: Hashable) -> int:
        """Numbers a new state, and returns its first node."""
        if len(self.states) == MAX_STATES:
            raise KataError(
                f"piece {self.piece.name!r} is past the limit of {MAX_STATES:,} different states;"
                " keep in its state only what changes its moves"
            )
        first = self.first_nodes[state] = len(self.states) * self.size
        self.states.append(state)
        if first < MOST_GROUND_BYTES:
            self.grounds.append((bytearray(self.terrain), BLOCKED))
        else:
            self.grounds.append(self._shared_ground)
        return first

    @cached_property
    def _shared_ground(self) -> tuple[bytearray, int]:
        return bytearray(self.terrain), OPEN

    def look_ahead(self, square: Square, state: Hashable) -> None:
        # Always following the newest state meets the limit in about that many moves.
        scout = FunctionGraph(self.board, self.piece)
        cell = self.cell(square)
        start = cell if state in scout.first_nodes else scout._number(state) + cell
        newest, seen, moves_left = [-start], {start}, _PATIENCE
        while newest and moves_left and len(seen) < 20 * MAX_STATES:
            known = len(scout.states)
            for after, _ in scout.edges(-heappop(newest)):
                if after not in seen:
                    seen.add(after)
                    heappush(newest, -after)
            moves_left = _PATIENCE if len(scout.states) > known else moves_left - 1

    def state(self, node: int) -> Hashable:
        return self.states[node // self.size]
