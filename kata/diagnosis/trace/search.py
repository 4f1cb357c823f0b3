"""The search that the code made on one input, given which of its numbers are the squares."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from kata.diagnosis.trace.instrument import Site
from kata.diagnosis.trace.records import IndexPath, TraceEvent, Values
from kata.diagnosis.trace.truth import Truth
from kata.engine.board import Square

BINDING = ("bind", "enter")
# A search that adds a square more often than this is no longer told apart by its entries.
_MOST_COMPARED = 12


class Holder(NamedTuple):
    """Says where the code holds one integer: in which variable, and where in its value."""

    # The site that sets it or, for a square that is being tried, the function that has it.
    owner: Site | None
    name: str
    index_path: IndexPath


class Reading(NamedTuple):
    """Where the code keeps its squares. Each is a row and a column, or one number."""

    # The sites that add to the frontier, and where an entry has its square.
    frontier: frozenset[Site]
    index_paths: tuple[IndexPath, ...]
    frame: tuple[str, int]
    # The square that it has taken from the frontier.
    taken: tuple[Holder, ...]
    # In each function that has one, the square that it is trying to move to.
    tried: tuple[tuple[Holder, ...], ...] = ()

    @property
    def take(self) -> Site:
        """The site that takes a square from the frontier."""
        assert self.taken[0].owner
        return self.taken[0].owner

    def is_above_take(self, site: Site) -> bool:
        """Whether the site is above the take in its function, where a frontier is seeded."""
        return site.function is self.take.function and site.span.start < self.take.span.start


class TestedCondition(NamedTuple):
    """One evaluation of the condition of an `if` or a `while`."""

    at: int
    site: Site
    # The square that was being tried, if one was.
    square: Square | None


@dataclass(eq=False)
class Entry:
    """One entry of the code's frontier. Times are indexes of the run's events."""

    square: Square
    parent: "Entry | None"
    site: Site
    added: int
    # By the true rules, each state that its route can end in, and the cost. Empty if illegal.
    costs: dict[Hashable, int]
    numbers: Sequence[int] = ()
    taken: int | None = None
    # What happened between its being taken and the next entry's.
    tests: list[TestedCondition] = field(default_factory=list)
    children: "list[Entry]" = field(default_factory=list)

    @property
    def cost(self) -> int:
        return min(self.costs.values())

    def route(self) -> "list[Entry]":
        """The entries that led to this one, from the first to itself."""
        route = [self]
        while parent := route[-1].parent:
            route.append(parent)
        return route[::-1]


class TracedSearch:
    """Replays a run's events as a search: what was added and taken, and from where."""

    def __init__(self, events: Sequence[TraceEvent], truth: Truth, reading: Reading) -> None:
        self.events, self.truth, self.reading = events, truth, reading
        self.entries: list[Entry] = []
        self.takes: list[Entry] = []
        # How many squares it took that it was never seen to add, and that are no start.
        self.strays = 0
        self.current: Entry | None = None
        self._frame = truth.frames[reading.frame]
        self._waiting: dict[Square, list[Entry]] = defaultdict(list)
        self._latest: dict[Square, Entry] = {}
        self._variables: dict[tuple[Site | None, str | None], tuple[int, Values]] = {}
        self._callers: list[Entry | None] = []
        self._taking = {(slot.owner, slot.name) for slot in reading.taken}
        self._seeding: set[Site] = set()
        for at, event in enumerate(events):
            self._follow(at, event)

    def _follow(self, at: int, event: TraceEvent) -> None:
        site = event.site
        if site.role in BINDING:
            bound = at, event.values
            self._variables[site, event.name] = self._variables[site.function, event.name] = bound
            if (site, event.name) in self._taking and (square := self._square(self.reading.taken)):
                self._take(at, square)
        elif site.role == "test" and self.current:
            self.current.tests.append(TestedCondition(at, site, self.being_tried(site.function)))
        elif site in self.reading.frontier and event.name is None:
            self.current = self._callers.pop() if self._callers else self.current
        elif site in self.reading.frontier:
            self._callers += [self.current] if site.role == "call" else []
            if all(path in event.values for path in self.reading.index_paths):
                self._add(at, event)

    def _square(self, slots: Sequence[Holder]) -> Square | None:
        """The square that these variables hold, or None unless all were set since the last take."""
        since = (self.takes[-1].taken or 0) if self.takes else -1
        bound = [self._variables.get((slot.owner, slot.name), (-1, {})) for slot in slots]
        # A row that is set in an outer loop holds for several columns.
        is_new = min(at for at, _ in bound) > since
        parts = [
            values.get(slot.index_path) for slot, (_, values) in zip(slots, bound, strict=True)
        ]
        return self._frame(*parts) if is_new and None not in parts else None

    def _add(self, at: int, event: TraceEvent) -> None:
        site = event.site
        square = self._frame(*(event.values[path] for path in self.reading.index_paths))
        if not self.takes:
            self._seeding.add(site)
        parent = (
            None if site in self._seeding and self.reading.is_above_take(site) else self.current
        )
        entry = self.entered(square, parent, site, at)
        entry.numbers = list(event.values.values())
        self._waiting[square].append(entry)

    def entered(self, square: Square, parent: Entry | None, site: Site, at: int) -> Entry:
        truth = self.truth
        costs = (
            truth.after(parent.square, parent.costs, square) if parent else truth.at_start(square)
        )
        self.entries.append(entry := Entry(square, parent, site, at, costs))
        (parent.children if parent else []).append(entry)
        return entry

    def _take(self, at: int, square: Square) -> None:
        if waiting := self._waiting[square]:
            entry = self._likeliest(waiting, at) if waiting[1:] else waiting[0]
            waiting.remove(entry)
        elif square in self._latest:
            earlier = self._latest[square]
            entry = self.entered(square, earlier.parent, earlier.site, at)
            (earlier.parent.children if earlier.parent else [entry]).remove(entry)
        else:
            entry = self.entered(square, None, self.reading.take, at)
            self.strays += square not in self.truth.starts
        entry.taken = at
        self.takes.append(entry)
        self.current = self._latest[square] = entry

    def _likeliest(self, waiting: list[Entry], at: int) -> Entry:
        """Picks which of a square's waiting entries was taken, by the other numbers in each."""
        if self._callers:
            return waiting[-1]
        near = (each for each in self.events[max(at - 4, 0) : at + 4] if each.site.role in BINDING)
        line = self.reading.take.line
        taken = Counter(n for e in near if 0 <= e.site.line - line <= 2 for n in e.values.values())

        def unlikeness(entry: Entry) -> tuple[int, float]:
            return (Counter(entry.numbers) - taken).total(), entry.cost if entry.costs else 1e9

        return min(waiting[:_MOST_COMPARED], key=unlikeness)

    @property
    def verb(self) -> str:
        """A sentence's word for a new entry: "added", or "reached" if no container holds it."""
        return "added" if next(iter(self.reading.frontier)).role == "add" else "reached"

    def is_in_order(self) -> bool:
        """Whether the search took its entries cheapest first."""
        costs = [each.cost for each in self.takes if each.costs]
        left = [each.cost for each in self.entries if each.costs and each.taken is None]
        return costs == sorted(costs) and min(left, default=inf) >= max(costs, default=0)

    def begins_rightly(self) -> bool:
        """Whether the search set off only from true starts."""
        return self.roots() <= set(self.truth.starts)

    def being_tried(self, function: Site | None) -> Square | None:
        """The square that this function has worked out since the last take, if any."""
        tried = (each for each in self.reading.tried if each[0].owner is function)
        return next(map(self._square, tried), None)

    def is_astray(self) -> bool:
        """Whether most of the steps that the search tried are in none of the piece's directions."""
        tried = {(each.square, it.square) for each in self.takes for it in each.tests}
        tried |= {(each.square, it.square) for each in self.takes for it in each.children}
        steps = [(at, to) for at, to in tried if to and to != at]
        return 2 * sum(not self.truth.is_in_line(*step) for step in steps) > len(steps)

    def waited_until(self, entry: Entry) -> int:
        """When an entry left the frontier: it was taken, or the frontier was made anew."""
        # A square that is taken without having been added begins another search.
        begun = [e.added for e in self.takes if entry.added < e.added == e.taken][:1]
        if entry.taken is not None:
            return min([entry.taken, *begun])
        later = enumerate(self.events[entry.added :], entry.added)
        anew = (
            at
            for at, event in later
            if event.site.role == "bind"
            and event.name in entry.site.sets
            and event.name not in event.site.uses
        )
        return min([next(anew, len(self.events)), *begun])

    def roots(self) -> set[Square]:
        return {each.square for each in self.entries if not each.parent}
