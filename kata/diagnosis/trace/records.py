"""Parses the records that the instrumented copy wrote into events."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from kata.diagnosis.trace.instrument import Operand, Site
from kata.languages.tracer import RECORD

# Where an integer lies in a value: the item, the item of that, and so on.
IndexPath = tuple[int, ...]
Values = dict[IndexPath, int]
# These end a path that is a list's last item, and one that is a long list's length.
LAST, LENGTH = -1, -2

# A letter counts only as the file of a square such as "e4".
_TOKEN = re.compile(rb"[][?]|~\d+|(?<!\d)-?\d+|\d+|\b[a-z](?=\d)")


class TraceEvent(NamedTuple):
    """One execution of a site, with the integers that it reported."""

    site: Site
    # The variable that was given a value. For a recursive call, None says that it has ended.
    name: str | None
    values: Values


def events_in(output: bytes, operands: Mapping[int, Operand]) -> list[TraceEvent]:
    """Parses a run's output. A site's operands make one event, in whatever order they came."""
    events: list[TraceEvent] = []
    unfinished: dict[Site, tuple[set[int], Values]] = {}
    for number, text in RECORD.findall(output):
        if not (operand := operands.get(int(number))):
            events.clear()  # What came before was the file's own demo.
            continue
        site, key = operand
        if not isinstance(key, int):
            events.append(TraceEvent(site, key, _integers(text)))
            continue
        if site not in unfinished or key in unfinished[site][0]:
            unfinished[site] = set(), {(at,): value for at, value in site.constants.items()}
            events.append(TraceEvent(site, "", unfinished[site][1]))
        keys, values = unfinished[site]
        keys.add(key)
        if site.role != "test":
            values.update({(key, *path): value for path, value in _integers(text).items()})
    return [each for event in events for each in _one_by_one(event)]


def _one_by_one(event: TraceEvent) -> list[TraceEvent]:
    """Splits an event that adds several entries at once into one event for each.

    `queue.push(up, down, left)` adds three entries, where `queue.push(r, c, d)` adds one.
    """
    values = event.values
    if event.site.role != "add" or (2, 0) not in values or not all(at[1:] for at in values):
        return [event]
    return [
        event._replace(values={(0, *at[1:]): it for at, it in values.items() if at[0] == operand})
        for operand in sorted({at[0] for at in values})
    ]


@lru_cache(maxsize=4096)
def _integers(text: bytes) -> Values:
    """The integers in a record's text, each by where it lies in the value."""
    found: Values = {}
    path: list[int] = []
    for token in _TOKEN.findall(text):
        if token == b"[":
            path.append(0)
            continue
        if token[:1] == b"~" and path:
            found[(*path[:-1], LENGTH)], path[-1] = int(token[1:]), LAST
            continue
        if token == b"]":
            path = path[:-1]
            found |= _last_item(found, tuple(path))
        elif token[:1] not in b"?~":
            found[tuple(path)] = token[0] - ord("a") if token.isalpha() else int(token)
        if path:
            path[-1] += 1
    return found


def _last_item(found: Values, of: IndexPath) -> Values:
    """The integers of a list's last item, keyed by `LAST` in place of its index.

    An entry that is a whole route has its square at the end, however long the route is.
    """
    depth = len(of)
    inside = [path for path in found if path[:depth] == of and len(path) == depth + 2]
    last = max((path[depth] for path in inside), default=LAST)
    return {(*of, LAST, path[-1]): found[path] for path in inside if path[depth] == last}
