"""The fast path for costs and states: Dijkstra's search over whole numbers.

The frontier is one list for each total cost. So equal costs make it a BFS by layers, costs of
0 and 1 make it a 0-1 BFS, and the heap is hardly used.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from kata.engine.board import Square
from kata.engine.graphs import Graph
from kata.errors import KataError

# Pairs of a square and a state, beyond one for each square.
MAX_EXTRA_NODES = 1_000_000
# A search that grows past this many nodes looks ahead, once, for states without end.
LONG_SEARCH = 20_000


class Waypoint(NamedTuple):
    """A square, with the piece's state there and the cost so far."""

    square: Square
    state: Hashable
    cost: int


class Dijkstra:
    def __init__(self, graph: Graph, starts: Iterable[Square]) -> None:
        self.graph = graph
        self._least = {graph.first_node(start): 0 for start in starts}
        self._previous: dict[int, int] = {}

    def nodes(self) -> Iterator[int]:
        """Each node in reach, cheapest first."""
        least, previous, edges = self._least, self._previous, self.graph.edges
        most = self.graph.squares + MAX_EXTRA_NODES
        next_check = min(most, LONG_SEARCH)
        totals, frontier = [0], {0: list(least)}
        while totals:
            total = heappop(totals)
            # A move that costs nothing adds to this list while it is read.
            for node in frontier[total]:
                if least[node] < total:
                    continue
                yield node
                for after, cost in edges(node):
                    cost += total
                    if after not in least or cost < least[after]:
                        least[after], previous[after] = cost, node
                        if cost in frontier:
                            frontier[cost].append(after)
                        else:
                            frontier[cost] = [after]
                            heappush(totals, cost)
                if len(least) > next_check:
                    if len(least) > most:
                        raise KataError(
                            f"piece {self.graph.piece.name!r} is past this board's limit of"
                            f" {most:,} pairs of a square and a state"
                        )
                    self.graph.look_ahead(*self.graph.position(node))
                    next_check = most
            del frontier[total]

    def arrival(self, goals: Iterable[Square], accepts: Callable[[Hashable], bool]) -> int | None:
        """The cheapest node on one of these squares, in a state that is accepted."""
        size, wanted = self.graph.size, {self.graph.cell(goal) for goal in goals}
        for node in self.nodes() if wanted else ():
            if node % size in wanted and accepts(self.graph.state(node)):
                return node
        return None

    def step(self, node: int) -> Waypoint:
        return Waypoint(*self.graph.position(node), self.cost(node))

    def cost(self, node: int) -> int:
        return self._least[node]

    def steps_to(self, node: int) -> list[Waypoint]:
        backwards = [node]
        while backwards[-1] in self._previous:
            backwards.append(self._previous[backwards[-1]])
        return [self.step(node) for node in reversed(backwards)]
