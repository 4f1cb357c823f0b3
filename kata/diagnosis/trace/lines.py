"""Which lines bear on a step, as far as the nesting and the names in the source tell."""

from collections.abc import Collection, Iterator, Sequence

from kata.diagnosis.trace.instrument import Site
from kata.diagnosis.trace.search import BINDING, TracedSearch

# Further back than this, every line leads to every other.
_DEPTH = 4
_SETTING = ("bind", "add", "write", "return")


def behind(site: Site, sites: Sequence[Site], roles: Collection[str] = _SETTING) -> Iterator[Site]:
    """The sites that set what this one reads, directly or through others. The nearest are first."""
    layer, left = [site], [each for each in sites if each.role in roles and each is not site]
    for _ in range(_DEPTH):
        layer = [each for each in left if any(_feeds(each, reader) for reader in layer)]
        left = [each for each in left if each not in layer]
        yield from layer


def names_behind(site: Site, sites: Sequence[Site]) -> set[str]:
    """The names that a site reads, directly or through assignments."""
    return {name for each in [site, *behind(site, sites, ["bind"])] for name in each.uses}


def _feeds(source: Site, reader: Site) -> bool:
    """Whether `reader` reads what `source` sets or returns."""
    function = source.function
    if source.role == "return":
        return bool(function and reader.uses.intersection(function.sets))
    # A container is passed from function to function, and a variable is not.
    is_in_scope = source.role != "bind" or not function or function.holds(reader)
    return is_in_scope and not reader.uses.isdisjoint(source.sets)


class Lines:
    """The parts that the sites play in one search. Each list has the likeliest fault first."""

    def __init__(self, search: TracedSearch, sites: Sequence[Site]) -> None:
        self._search, self._reading, self._all = search, search.reading, sites
        ran = {event.site for event in search.events}
        # What sets a constant may have run before the trace began.
        self._sites = [each for each in sites if each in ran or not each.function]
        tried = {slot[:2] for slots in search.reading.tried for slot in slots}
        self._tried = {name for _, name in tried}
        # The sites that work out the square being tried.
        self._sums = [
            each
            for each in sites
            if each.role == "bind" and any((each.function, name) in tried for name in each.sets)
        ]
        self.take = take = search.reading.take
        self.add = max(search.reading.frontier, key=lambda each: each.span.start)
        around = [each for each in sites if each.holds(take) and each.function is take.function]
        # The search's own loop, or the function that recurses.
        self.loop = min([*around, take], key=lambda each: each.span.start)

    def is_per_square(self, site: Site) -> bool:
        """Whether the site runs for each square that is taken, in the loop or in a helper."""
        if site.function is self.take.function and self.take.role != "enter":
            return self.loop.holds(site) and not site.holds(self.take) and site is not self.take
        return site.function is not None

    def tests_around(self, site: Site) -> list[Site]:
        """The tests that enclose a site, nearest first, without the search's own loop."""
        tests = [each for each in self._all if each.role == "test" and each.holds(site)]
        return [each for each in tests[::-1] if each is not self.loop]

    def exits(self) -> list[Site]:
        """The tests inside the search's loop that check a square for the goal, and return."""
        returns = [each for each in self._all if each.role == "return" and self.loop.holds(each)]
        tests = (test for each in returns for test in self.tests_around(each)[:1])
        return list(filter(self.asks_of_one_square, tests))

    def asks_of_one_square(self, test: Site) -> bool:
        """Whether the test reads the current square, and not a whole layer or the marks."""
        between = range(self.take.span.start, test.span.start)
        binds = (e for e in self._all if e.role in BINDING and e.span.start in between)
        return not test.holds(self.take) and any(test.uses.intersection(e.sets) for e in binds)

    def may_refuse(self, site: Site) -> bool:
        """Whether the site is a test that can keep a square out of the frontier."""
        is_after = site.function is self.add.function and site.span.start > self.add.span.start
        is_guard = site.role == "test" and self.is_per_square(site) and not is_after
        return is_guard and site not in self.exits()

    def reads_tried(self, test: Site) -> bool:
        """Whether the test depends on the square that the search is trying to move to."""
        return not names_behind(test, self._sites).isdisjoint(self._tried)

    def reads_state(self, test: Site) -> bool:
        """Whether the test reads something that was taken from the frontier with the square."""
        squares = {each.name for each in self._reading.taken}
        return not test.uses.isdisjoint({*self.take.sets} - squares)

    def holds_a_square(self, site: Site) -> bool:
        """Whether the site takes a square from the frontier, or works out the next square."""
        return site in self._sums or any(site is each.owner for each in self._reading.taken)

    def frontier_made(self) -> list[Site]:
        """Where the frontier is declared, and perhaps told how to order its entries."""
        return [e for e in self._sites if e.role == "bind" and self.add.sets[0] in e.sets]

    def outermost(self) -> list[Site]:
        """The functions that ran, and that the search is no part of."""
        return [e for e in self._sites if e.role == "enter" and not e.holds(self.take)][::-1]

    def drops_signs(self) -> bool:
        """Whether the code uses something like `abs`."""
        return any("abs" in name.lower() for each in self._all for name in each.uses)

    def helpers(self, site: Site) -> list[Site]:
        """The `return` statements of the functions that the site calls."""
        return list(behind(site, self._sites, ["return"]))[::-1]

    def marks(self, test: Site | None = None) -> list[Site]:
        """The sites that write to a container other than the frontier.

        With `test`, only those whose container that test reads.
        """
        writes = [each for each in self._sites[::-1] if each.role in ("add", "write")]
        marks = [each for each in writes if each.sets != self.add.sets]
        if not test:
            return marks
        # It may look the square up itself, in a helper, or in a variable that was set just before.
        binds = (each for each in self._sites if each.role == "bind" and self.is_per_square(each))
        readers = [test, *self.helpers(test), *(each for each in binds if _feeds(each, test))]
        return [each for each in marks if any(_feeds(each, reader) for reader in readers)]

    def inputs(self, test: Site) -> list[Site]:
        """What a test depends on: a helper, the marks, and what was worked out beforehand."""
        marks = self.marks(test)
        made = [each for each in behind(test, self._sites, ["bind"]) if not self.loop.holds(each)]
        made.sort(key=lambda each: not any(each.sets == mark.sets for mark in marks))
        return [*self.helpers(test)[:1], *marks[:1], *made]

    def count(self, site: Site) -> list[Site]:
        """The sites that make the count that this one reads: where it goes up, then its start."""
        found = [each for each in behind(site, self._sites) if each is not self.take]
        found = [each for each in found if each not in self._sums]
        # A variable that merely passes a value on has no sum and no number.
        making = [e for e in found if e.role != "bind" or not e.text or _computes(e.text)]
        kept_in = next((set(each.sets) for each in making if self.loop.holds(each)), set())
        rising = [e for e in making if kept_in.intersection(e.sets) and self.loop.holds(e)][-1:]
        begun = [e for e in found if kept_in.intersection(e.sets) and not self.loop.holds(e)]
        after = [each for each in making[:1] if each.span.start >= self.loop.span.stop]
        return [*after, *rising, *begun[-1:], *making, *found]

    def moves(self) -> list[Site]:
        """Where the next square is worked out: the sum, the table of moves, and the loops."""
        sums = list(filter(self.is_per_square, self._sums)) or [self.add]
        first = sums[0]
        sources = [each for site in sums for each in behind(site, self._all)]
        sources = [each for each in sources if each not in self._reading.frontier]
        tables = [each for each in [first, *sources] if _is_table(each.text)]
        loops = [e for e in self._sites[::-1] if self.is_per_square(e) and e.role != "enter"]
        loops = [each for each in loops if any(map(each.holds, sums))]
        # A slip in a table spoils a move or two, and one in a sum spoils them all.
        early = sums[1:2] if self._search.is_astray() else []
        return [first, *early, *tables[:1], *loops[:1], *sums, *tables, *loops]


def _computes(text: str) -> bool:
    return text[-1].isdigit() or "+" in text or "-" in text


def _is_table(text: str) -> bool:
    return text.count(",") >= 3 and sum(map(str.isdigit, text)) >= 4
