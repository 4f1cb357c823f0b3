"""How a traced search ended: where it stopped, on which square, and which statement answered."""

import re
from collections.abc import Sequence
from dataclasses import replace

from kata.diagnosis.behaviour import Seen
from kata.diagnosis.trace.instrument import Site
from kata.diagnosis.trace.lines import Lines
from kata.diagnosis.trace.records import TraceEvent
from kata.diagnosis.trace.search import Entry, TracedSearch
from kata.questions.answers import brief_json


class Ending:
    """The end of a traced search: the statements that stopped it and answered, and its square."""

    def __init__(self, search: TracedSearch, seen: Seen, sites: Sequence[Site], entry: str | None):
        """`entry` is the name of the function that was graded, or None for a whole program."""
        self.search, self.lines = search, Lines(search, sites)
        self.value = value = seen.outcome.value
        self.at = len(search.events) - 1
        take, returns = search.reading.take, _last_returns(search.events)
        searching = take if take.role == "enter" else take.function
        if entry is None:
            printed = (each.site for each in search.events[::-1] if each.site.role == "print")
            answer = next(printed, None)
        else:
            answer = _answer(search.events, returns, entry, searching)
        # The statement that gave the answer. None if the function ran off its end.
        self.answer = answer
        # The one that ended the search, which a wrapper or a program may have called.
        self.exit = returns.get(
            searching, answer if answer and answer.function is searching else None
        )
        shown = value if seen.outcome.failure and isinstance(value, str) else brief_json(value)
        self.gave = f"{'printed' if entry is None else 'returned'} {shown or 'nothing'}"
        self.stopped = self.gave if self.exit is self.answer else "ended the search"
        # The entry that it was at, if it stopped from inside its loop.
        self.last = self._last()

    def giving(self) -> Site:
        """The statement that answered, with `uses` cut to the variables that held the answer."""
        assert self.answer
        held = {name: values for _, name, values in self.search.events if name in self.answer.uses}
        names = frozenset(name for name, values in held.items() if values.get(()) == self.value)
        return replace(self.answer, uses=names) if names else self.answer

    def _last(self) -> Entry | None:
        current, stop, lines = self.search.current, self.exit, self.lines
        if not (current and stop and lines.loop.holds(stop)) or lines.add.role == "call":
            return None
        guards = lines.tests_around(stop)
        if guards and not any(map(lines.asks_of_one_square, guards)):
            return None
        test = next((each for each in current.tests[::-1] if each.site.holds(stop)), None)
        if not (test and test.square and lines.reads_tried(test.site)):
            return current
        # It saw the square as a move from the current one, and may not have added it.
        added = (each for each in current.children[-1:] if each.square == test.square)
        return next(added, None) or self.search.entered(test.square, current, test.site, test.at)


def _last_returns(events: Sequence[TraceEvent]) -> dict[Site | None, Site]:
    """For each function, the `return` that ended its last call. Recursive calls do not count."""
    returns: dict[Site | None, Site] = {}
    depth = 0
    for site, name, _ in events:
        if site.role == "call":
            depth += -1 if name is None else 1
        elif depth == 0 and site.role == "return":
            returns[site.function] = site
        elif depth == 0 and site.role == "enter":
            returns.pop(site, None)
    return returns


def _answer(
    events: Sequence[TraceEvent],
    returns: dict[Site | None, Site],
    entry: str,
    searching: Site | None,
) -> Site | None:
    """The graded function's `return` or, if that only hands the search's value on, the search's."""
    entered = [each.site for each in events if each.site.role == "enter"]
    answer = returns.get(
        next((each for each in entered if entry in each.sets), [*entered, None][0])
    )
    called = (
        re.fullmatch(r"(?:[\w.]+\.)?(\w+)\((?:[^()]|\([^()]*\))*\)", answer.text)
        if answer
        else None
    )
    return (
        returns.get(searching) if called and searching and called[1] in searching.sets else answer
    )
