"""Finds which container is the frontier, and which integers are the square.

A choice of those is a `Reading`. The best is the one under which the code's steps are legal moves
or, if few are under any, the one under which it sets off from the start. Several runs are read
together, since on a tiny board nearly any numbers pass for squares.
"""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import permutations, product
from typing import NamedTuple

from kata.diagnosis.trace.instrument import Site
from kata.diagnosis.trace.lines import names_behind
from kata.diagnosis.trace.records import LENGTH, TraceEvent, Values
from kata.diagnosis.trace.search import BINDING, Holder, Reading
from kata.diagnosis.trace.truth import Truth
from kata.engine.board import Square

# The start of a run is enough to read it: this many events, and this many added entries.
_EVENTS, _ADDS = 1500, 40
# Only the likeliest of each are kept, so that every combination can be tried in a moment.
_PATHS, _FRONTIERS, _VARIABLES = 7, 10, 8
# Faulty code makes illegal moves, and some code adds every neighbour and tests it when taken.
_FEWEST_LEGAL, _LEAST_LEGAL_SHARE = 3, 0.3
# The row and the column of one entry are taken within so many lines of each other.
_LINES_APART = 3

# Higher is likelier.
Rank = tuple[float, ...]


class CalibrationRun(NamedTuple):
    """A traced run on a known board, from which to learn which integers are squares."""

    events: Sequence[TraceEvent]
    truth: Truth


class _Support(NamedTuple):
    """What the runs and the source say in favour of one reading."""

    reading: Reading
    # See `_tally`.
    counts: Counter[str]
    # Whether the square that is taken comes out of this frontier.
    is_fed: bool
    # Whether the squares pass through some container. Those of a sweep of a table do not.
    is_drawn: bool
    # Whether the search sets off only from true starts.
    is_rooted: bool


class _Indexed:
    """A run's first events, indexed by container and by variable. Times are indexes of events."""

    def __init__(self, run: CalibrationRun) -> None:
        self.events, self.truth = run.events[:_EVENTS], run.truth
        self.added: dict[tuple[str, object], list[tuple[int, Site, Values]]] = defaultdict(list)
        self.held: dict[Holder, list[tuple[int, int]]] = defaultdict(list)
        for at, (site, name, values) in enumerate(self.events):
            if site.role in ("add", "write", "call") and name is not None:
                self.added[_container(site)].append((at, site, values))
            for path, value in values.items() if site.role in BINDING and name else ():
                self.held[Holder(site, name or "", path)].append((at, value))
        self.adds = cache(self._adds)
        self.distinct = {slot: {value for _, value in it} for slot, it in self.held.items()}

    def entries(self, reading: Reading) -> list[tuple[int, Site, Values]]:
        return self.added[_container(next(iter(reading.frontier)))]

    def _adds(self, reading: Reading) -> list[tuple[int, Site, Square]]:
        frame, paths = self.truth.frames[reading.frame], reading.index_paths
        whole = (each for each in self.entries(reading) if all(map(each[2].__contains__, paths)))
        return [(at, site, frame(*map(values.get, paths))) for at, site, values in whole]

    def takes(self, reading: Reading) -> list[tuple[int, Square]]:
        frame = self.truth.frames[reading.frame]
        parts = zip(*(self.held.get(slot, ()) for slot in reading.taken), strict=False)
        return [(max(each)[0], frame(*(value for _, value in each))) for each in parts]

    def first_take(self, reading: Reading) -> Square | None:
        if not all(slot in self.held for slot in reading.taken):
            return None
        return self.truth.frames[reading.frame](*(self.held[slot][0][1] for slot in reading.taken))


def reading_of(runs: Sequence[CalibrationRun], sites: Sequence[Site]) -> Reading | None:
    """The likeliest reading of these runs, or None if they show no search."""
    indexed = list(map(_Indexed, runs))
    behind = {each: names_behind(each, sites) for each in sites if each.role in BINDING}
    filled = {each.sets[0] for each in sites if each.role == "add"}
    frontiers = sorted(_frontiers(indexed), key=lambda each: -each[0])

    def best(
        readings: Iterable[Reading], rank_of: Callable[[_Support], Rank | None]
    ) -> Reading | None:
        supports = (_support(each, indexed, behind[each.take], filled) for each in readings)
        ranked = ((rank, each.reading) for each in supports if (rank := rank_of(each)))
        return max(ranked, key=lambda each: each[0], default=(None, None))[1]

    likely = (frontier for score, frontier in frontiers[:_FRONTIERS] if score > 0)
    found = best((it for each in likely for it in _with_takes(each, indexed)), _rank_by_legal_moves)
    if not found:
        found = best(_from_the_start((each for _, each in frontiers), indexed), _rank_by_any_moves)
    return found and found._replace(tried=_tried(found, indexed))


def _from_the_start(frontiers: Iterable[Reading], runs: Sequence[_Indexed]) -> Iterator[Reading]:
    """The readings under which every run's first take is a start.

    There are none if every start is on a diagonal, where a row cannot be told from a column.
    """
    if all(run.truth.starts_on_a_diagonal for run in runs):
        return
    for frontier in frontiers:
        if next(iter(frontier.frontier)).role != "write":
            for reading in _with_takes(frontier, runs):
                if all(run.first_take(reading) in run.truth.starts for run in runs):
                    yield reading


def _container(site: Site) -> tuple[str, object]:
    return site.role, site.sets[0] or site


def _frontiers(runs: Sequence[_Indexed]) -> Iterator[tuple[float, Reading]]:
    """Each container with each choice of square, and how much its entries look like a search's."""
    for role, name in dict.fromkeys(key for run in runs for key in run.added):
        added = [each for run in runs for each in run.added[role, name]]
        counts = Counter(path for _, _, values in added for path in values if LENGTH not in path)
        paths = sorted(path for path, _ in counts.most_common(_PATHS))
        sites = frozenset(site for _, site, _ in added)
        for frame in runs[0].truth.frames:
            for chosen in permutations(paths, frame[1]):
                first, last = chosen[0], chosen[-1]
                if len(first) == len(last) and first[:-1] != last[:-1]:
                    continue  # The row of one square of a route, and the column of another.
                reading = Reading(sites, chosen, frame, ())
                score = sum(_connected(reading, run) for run in runs)
                # Filling a table connects all its squares too, so a table comes second.
                yield score * (1 if role == "write" else 2), reading


def _connected(reading: Reading, run: _Indexed) -> float:
    """Scores a reading by how many added squares are one move from an earlier one."""
    truth, frame = run.truth, run.truth.frames[reading.frame]
    parts = (
        tuple(map(values.get, reading.index_paths)) for *_, values in run.entries(reading)[:_ADDS]
    )
    ends = [*truth.starts, *(truth.goals if len(truth.goals) == 1 else ())]
    in_reach = {to for end in ends for to in [end, *truth.neighbours.get(end, ())]}
    score = 0.0
    for square in (frame(*each) for each in dict.fromkeys(parts) if None not in each):
        score += 1 if square in in_reach else -0.25
        # For a table, code may search from every square in turn.
        if square in in_reach or "returns table" in truth.context.traits:
            in_reach.update(truth.neighbours.get(square, ()))
    return score


def _with_takes(frontier: Reading, runs: Sequence[_Indexed]) -> Iterator[Reading]:
    """Completes a reading with each choice of the variables that hold the square taken.

    They must hold nothing but the starts and what was added to the frontier.
    """
    choices = []
    for path in frontier.index_paths:
        fits, misfits = Counter[Holder](), set()
        for run in runs:
            added = {values.get(path) for *_, values in run.entries(frontier)}
            for slot, values in run.distinct.items():
                # A parameter that is set once is less likely than a variable that is.
                fits[slot] += 2 * len(values) - (
                    slot.owner is not None and slot.owner.role == "enter"
                )
                misfits |= {slot} if len(values - added) > len(run.truth.starts) else set()
        fitting = [slot for slot, _ in fits.most_common() if slot not in misfits]
        # The items of a list of squares all fit, and must not crowd out the plain variables.
        plain = [slot for slot in fitting[_VARIABLES:] if not slot.index_path[1:]]
        choices.append(fitting[:_VARIABLES] + plain[: _VARIABLES // 2])
    is_row_first = frontier.index_paths[0] < frontier.index_paths[-1]
    for taken in product(*choices):
        first, last = taken[0], taken[-1]
        assert first.owner and last.owner
        # In one variable, a row and a column lie the same way round as when they were added.
        is_alike = first.name != last.name or (first.index_path < last.index_path) == is_row_first
        is_close = abs(first.owner.line - last.owner.line) <= _LINES_APART
        if len(set(taken)) == len(taken) and is_close and is_alike:
            yield frontier._replace(taken=taken)


def _support(
    reading: Reading, runs: Sequence[_Indexed], drawn_from: set[str], filled: set[str]
) -> _Support:
    """Gathers the evidence for a reading.

    `drawn_from` are the names behind its take, and `filled` the containers that the code adds to.
    """
    site = next(iter(reading.frontier))
    counts = sum((_tally(reading, run) for run in runs), Counter[str]())
    is_fed = reading.take.role == "enter" if site.role == "call" else site.sets[0] in drawn_from
    is_drawn = site.role == "add" or not filled.isdisjoint(drawn_from)
    return _Support(reading, counts, is_fed, is_drawn, is_rooted=not counts["other roots"])


def _rank_by_legal_moves(support: _Support) -> Rank | None:
    """Ranks a reading by its legal moves. None if too few of its moves are legal."""
    counts = support.counts
    if counts["legal"] < max(_FEWEST_LEGAL, _LEAST_LEGAL_SHARE * counts["moves"]):
        return None
    return _rank(support, counts["legal"] + counts["legal and taken"])


def _rank_by_any_moves(support: _Support) -> Rank | None:
    """Ranks a reading by its moves, legal or not. None unless all else about it is a search."""
    moves, strays = support.counts["moved and taken"], support.counts["strays"]
    if moves < _FEWEST_LEGAL or strays or not (support.is_fed and support.is_rooted):
        return None
    return _rank(support, moves)


def _rank(support: _Support, moves: int) -> Rank | None:
    """Ranks a reading that has this many moves in its favour. None if it is no search."""
    reading, counts, is_fed, is_drawn, is_rooted = support
    is_plausible = is_fed or (is_rooted and is_drawn and reading.take.role != "enter")
    if not is_plausible or counts["strays"] > counts["takes"] / 4:
        return None
    # A row or a column alone would pass for the number of a square that moves only sideways.
    if len(reading.index_paths) == 1 and counts["sideways"] == counts["legal"]:
        return None
    is_container = next(iter(reading.frontier)).role != "write"
    weight = (1 + is_rooted) * (1 + (is_fed and is_container))
    is_row_first = reading.index_paths == tuple(sorted(reading.index_paths))
    ties = is_fed, is_container, counts["takes"], -counts["adds"], -counts["delay"], is_row_first
    return weight * (moves - 2 * counts["strays"]), *ties


def _tally(reading: Reading, run: _Indexed) -> Counter[str]:
    """Counts the moves, takes and strays of a run, more quickly than a `TracedSearch` would."""
    if not (takes := run.takes(reading)):
        return Counter()
    adds = run.adds(reading._replace(taken=()))
    truth, times, taken = run.truth, [at for at, _ in takes], {square for _, square in takes}
    seeding = {site for at, site, _ in adds if at < times[0] and reading.is_above_take(site)}
    roots, moved, legal, sideways = {takes[0][1]}, set(), set(), set()
    for at, site, square in adds:
        if site in seeding or not (before := bisect(times, at)):
            roots.add(square)
            continue
        # After a recursive call has ended, the search is back on some earlier square.
        parents = takes[:before] if site.role == "call" else takes[before - 1 : before]
        moved |= {square} - {parents[-1][1]}
        if square not in legal and any(truth.is_step(it, square) for _, it in parents):
            legal.add(square)
            sideways |= {square} if square[0] == parents[-1][1][0] else set()
    strays = taken - roots - {square for *_, square in adds} - {*truth.starts}
    return Counter({
        "legal": len(legal),
        "legal and taken": len(legal & taken),
        "moves": len(moved),
        "moved and taken": len(moved & taken - roots),
        "strays": len(strays),
        "sideways": len(sideways),
        "other roots": len(roots - {*truth.starts}),
        "takes": len(takes),
        "adds": len(adds),
        "delay": times[0],
    })  # fmt: skip


def _tried(reading: Reading, runs: Sequence[_Indexed]) -> tuple[tuple[Holder, ...], ...]:
    """Finds each function's variables for the square that it is trying to move to.

    They are those that held nearly every added square, at some test before it was added.
    """
    hits, bindings, adds = Counter[tuple[Holder, ...]](), Counter[object](), 0
    for run in runs:
        # Since the last take: each function's variables, and what they were at each of its tests.
        variables: dict[Site | None, dict[str, Values]] = defaultdict(dict)
        tested: list[tuple[Site | None, dict[str, Values]]] | None = None
        for site, name, values in run.events:
            owner = site if site.role == "enter" else site.function
            if site is reading.take:
                variables, tested = defaultdict(dict), []
            elif site.role in BINDING and name:
                variables[owner][name] = values
                bindings[owner, name] += 1
            elif site.role == "test" and tested is not None:
                tested.append((owner, dict(variables[owner])))
            elif site in reading.frontier and name is not None and tested:
                adds += 1
                wanted = [values.get(path) for path in reading.index_paths]
                hits.update({it for each in tested[-_ADDS:] for it in _holding(*each, wanted)})

    def likelihood(slots: tuple[Holder, ...]) -> tuple[object, ...]:
        """Ranks variables by how many squares they held, and then by how often they are set."""
        return hits[slots], min(bindings[each[:2]] for each in slots), [each[1:] for each in slots]

    fitting = [slots for slots, count in hits.items() if count >= max(2, 0.9 * adds)]
    return tuple({slots[0].owner: slots for slots in sorted(fitting, key=likelihood)}.values())


def _holding(
    owner: Site | None, variables: dict[str, Values], wanted: Sequence[int | None]
) -> Iterator[tuple[Holder, ...]]:
    """Each choice of variables that hold the wanted integers."""
    held = [(name, *each) for name, values in variables.items() for each in values.items()]
    choices = [
        [Holder(owner, name, path) for name, path, value in held if value == part and not path[1:]]
        for part in wanted
    ]
    return (slots for slots in product(*choices) if len(set(slots)) == len(slots))
