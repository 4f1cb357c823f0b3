"""A search with all that went through its queue, so that it can be played back."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from heapq import heappop, heappush

from kata.engine.board import Square
from kata.engine.graphs import Graph

# Past this many entries, a history is cut short.
MAX_ENTRIES = 1_000_000
NEVER = -1


@dataclass
class History:
    """The entries that went through a search's queue. Each list but `costs` has an item for each.

    A layer is the entries that are the cheapest in the queue at one time.
    """

    nodes: list[int] = field(default_factory=list)
    totals: list[int] = field(default_factory=list)
    # The entry whose move queued this one, or NEVER.
    parents: list[int] = field(default_factory=list)
    # The last layer at whose start the entry was in the queue, or NEVER if it still is.
    left: list[int] = field(default_factory=list)
    # The total cost of each layer.
    costs: list[int] = field(default_factory=list)
    # The entry at which the search was done.
    arrival: int | None = None
    cut_short: bool = False


def record(
    graph: Graph, starts: Iterable[Square], is_done: Callable[[Square, Hashable], bool]
) -> History:
    """Searches until `is_done` says so of an entry that leaves the queue, or none is left."""
    history = History()
    best: dict[int, int] = {}
    waiting: dict[int, list[int]] = {}
    cheapest: list[int] = []

    def queue(node: int, total: int, parent: int) -> None:
        if node in best:
            history.left[best[node]] = len(history.costs) - 1
        if total not in waiting:
            heappush(cheapest, total)
        best[node] = len(history.nodes)
        waiting.setdefault(total, []).append(best[node])
        history.nodes.append(node)
        history.totals.append(total)
        history.parents.append(parent)
        history.left.append(NEVER)

    for start in dict.fromkeys(starts):
        queue(graph.first_node(start), 0, NEVER)
    while cheapest:
        total = heappop(cheapest)
        if not (layer := [entry for entry in waiting.pop(total) if history.left[entry] == NEVER]):
            continue
        history.costs.append(total)
        for entry in layer:
            history.left[entry] = len(history.costs) - 1
            if history.arrival is None and is_done(*graph.position(history.nodes[entry])):
                history.arrival = entry
        history.cut_short = history.arrival is None and len(history.nodes) > MAX_ENTRIES
        if history.arrival is not None or history.cut_short:
            break
        for entry in layer:
            for node, cost in graph.edges(history.nodes[entry]):
                if node not in best or total + cost < history.totals[best[node]]:
                    queue(node, total + cost, entry)
    return history
