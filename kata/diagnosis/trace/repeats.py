"""Finds the repeated work that makes a search exceed a limit."""

from collections import Counter
from collections.abc import Sequence

from kata.diagnosis.behaviour import Seen
from kata.diagnosis.trace.finding import Blame
from kata.diagnosis.trace.instrument import Site
from kata.diagnosis.trace.lines import Lines, behind
from kata.diagnosis.trace.records import LENGTH
from kata.diagnosis.trace.search import TracedSearch

# Right code may come back to a square by a cheaper route, but not this often.
_MANY_TIMES = 8
# No slide across a board that is small enough to trace takes so many turns of a loop.
_MANY_TURNS = 1000
# So many takes in a row, with nothing added, are no search's last layer taken a second time.
_MANY_TAKES = 200
# A table of moves is shorter, and costs nothing to look through.
_LONG_LIST = 25


def finding(search: TracedSearch, seen: Seen, sites: Sequence[Site]) -> Blame | None:
    lines = Lines(search, sites)
    found = _repeated(search, lines) or _scanned(search, sites)
    if not seen.verdict.is_limit:
        return found
    return _stuck(search) or _never_removed(search, lines) or found or _spreading(search)


def _stuck(search: TracedSearch) -> Blame | None:
    """Blames a loop that goes round without adding or taking anything."""
    since = max((each.taken or each.added for each in search.entries), default=0)
    turns = Counter(event.site for event in search.events[since:] if event.site.role == "test")
    busy = [site for site, count in turns.items() if count > _MANY_TURNS]
    is_adding = any(event.site.role == "add" for event in search.events[since + 1 :])
    if is_adding or not (busy and search.current):
        return None
    loop, square = min(busy, key=lambda site: site.span.start), search.current.square
    said = f"After the search took {search.truth.name(square)}, line {loop.line} ran over"
    said += f" {_MANY_TURNS:,} times, and no square was added or taken."
    return Blame("repeat", [loop, *busy[::-1]], square, said, since)


def _never_removed(search: TracedSearch, lines: Lines) -> Blame | None:
    """Blames the take of an entry that stays in the frontier, and so is taken for ever."""
    last = search.takes[-_MANY_TAKES:]
    if search.verb != "added" or len(last) < _MANY_TAKES or any(e.added != e.taken for e in last):
        return None
    square, count = Counter(each.square for each in last).most_common(1)[0]
    if count < _MANY_TIMES or any(each.children for each in last):
        return None
    said = f"Line {lines.take.line} took {search.truth.name(square)} again and again, though"
    said += " nothing more was being added."
    refills = [each for each in lines.count(lines.take) if each.role == "bind"]
    sites = [lines.take, *filter(lines.loop.holds, refills), lines.loop]
    return Blame("stuck", sites, square, said, last[0].added)


def _repeated(search: TracedSearch, lines: Lines) -> Blame | None:
    """Blames the line that adds a square which is expanded again and again in one state."""
    expanded = (each for each in search.takes if each.children and each.costs)
    times = Counter((each.square, frozenset(each.costs)) for each in expanded)
    if max(times.values(), default=0) < _MANY_TIMES:
        return None
    (square, _), count = times.most_common(1)[0]
    copies = [each for each in search.entries if each.square == square]
    again = next((each for each in copies[1:] if each.parent), copies[1])
    passed = [each for each in again.parent.tests if each.at < again.added] if again.parent else []
    tests = [each.site for each in passed[-1:] if lines.is_per_square(each.site)]
    added = sum(each.site is again.site for each in copies)
    said = f"Line {again.site.line} {search.verb} {search.truth.name(square)} {added:,} times,"
    said += f" and the search went on from there {count:,} times."
    marks = [each for test in tests for each in lines.marks(test)]
    return Blame("repeat", [again.site, *marks[:1], *tests, lines.take], square, said, again.added)


def _scanned(search: TracedSearch, sites: Sequence[Site]) -> Blame | None:
    """Blames a line that looks through a long list for every square."""
    scans = [(at, each) for at, each in enumerate(search.events) if each.site.role == "scan"]
    scans = [(at, each) for at, each in scans if each.values.get((0, LENGTH), 0) >= _LONG_LIST]
    if len(scans) < max(len(search.takes) / 2, _LONG_LIST):
        return None
    at, (site, _, values) = max(scans, key=lambda each: each[1].values[0, LENGTH])
    count = sum(each.site is site for each in search.events)
    said = f"Line {site.line} looked through `{site.text}`, a list of up to"
    said += f" {values[0, LENGTH]:,} items, {count:,} times."
    made = [each for each in behind(site, sites, ["bind"]) if site.uses.intersection(each.sets)]
    return Blame("scan", [site, *made], None, said, at)


def _spreading(search: TracedSearch) -> Blame | None:
    """Blames a search that spreads for ever on a board without edges, where there is no way."""
    truth = search.truth
    if truth.search.board or not search.entries or truth.context.right is not None:
        return None
    far = max(search.entries, key=lambda each: max(map(abs, each.square)))
    rows, cols = truth.search.extent
    if not far.parent or (far.square[0] in rows and far.square[1] in cols):
        return None
    said = f"There is no way, but line {far.site.line} kept adding squares, as far off as"
    said += f" {truth.name(far.square)}."
    sites = [far.site, *(each.site for each in far.parent.tests[-1:]), search.reading.take]
    return Blame("repeat", sites, far.square, said, far.added)
