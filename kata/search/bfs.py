"""Breadth-first search over any graph. This is the truth that the fast paths are tested against."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)
Neighbours = Callable[[Node], Iterable[Node]]


def explore(start: Node, neighbours: Neighbours[Node]) -> Iterator[tuple[Node, Node, int]]:
    """Every reachable node, nearest first, with the node before it and its distance."""
    reached = {start}
    frontier = deque([(start, 0)])
    yield start, start, 0
    while frontier:
        node, moves = frontier.popleft()
        for neighbour in neighbours(node):
            if neighbour not in reached:
                reached.add(neighbour)
                frontier.append((neighbour, moves + 1))
                yield neighbour, node, moves + 1


def distance(start: Node, goal: Node, neighbours: Neighbours[Node]) -> int:
    """The fewest moves from start to goal, or -1."""
    return next((moves for node, _, moves in explore(start, neighbours) if node == goal), -1)


def route(start: Node, goal: Node, neighbours: Neighbours[Node]) -> list[Node] | None:
    """One shortest route, both ends included, or None."""
    came_from = {}
    for node, previous, _ in explore(start, neighbours):
        came_from[node] = previous
        if node == goal:
            backwards = [goal]
            while backwards[-1] != start:
                backwards.append(came_from[backwards[-1]])
            return backwards[::-1]
    return None
