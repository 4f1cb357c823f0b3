"""Finds the line that put a wrong number into the table that was returned."""

from collections.abc import Sequence
from itertools import product

from kata.diagnosis.behaviour import Seen
from kata.diagnosis.trace.finding import Blame
from kata.diagnosis.trace.instrument import Site
from kata.diagnosis.trace.lines import behind
from kata.diagnosis.trace.records import TraceEvent
from kata.diagnosis.trace.truth import Truth
from kata.engine.board import Square


def nearest_wrong(failure: Seen) -> tuple[Square, int] | None:
    """The wrong square that is nearest to a start, and what the table holds for it."""
    context, given = failure.context, failure.outcome.value
    if "returns table" not in context.traits or failure.outcome.failure:
        return None
    expected = context.case.expected
    if list(map(len, given)) != list(map(len, expected)):
        return None
    squares = product(range(len(expected)), range(len(expected[0])))
    wrong = [(row, col) for row, col in squares if given[row][col] != expected[row][col]]
    row, col = min(wrong, key=lambda square: context.right.get(square, context.area))
    return (row, col), given[row][col]


def wrong_entry(events: Sequence[TraceEvent], failure: Seen, sites: Sequence[Site]) -> Blame | None:
    """Blames the last write to the nearest wrong square of the table that was returned.

    It needs no frontier, so it also serves for code that sweeps the table.
    """
    if not (failure.context.search and (wrong := nearest_wrong(failure))):
        return None
    (square, value), given = wrong, failure.outcome.value
    last: dict[tuple[str, ...], dict[Square, tuple[int, Site, int]]] = {}
    for at, (site, _, values) in enumerate(events):
        if site.role == "write" and len(parts := [values[each] for each in sorted(values)]) == 3:
            last.setdefault(site.sets, {})[parts[0], parts[1]] = at, site, parts[2]
    held = {(row, col): it for row, line in enumerate(given) for col, it in enumerate(line)}
    for table in last.values():
        # The table that was returned is the one whose last writes agree with it.
        if square in table and all(held.get(at, it) == it for at, (_, _, it) in table.items()):
            at, site, _ = table[square]
            name = Truth(failure.context, failure.context.search).name(square)
            right = failure.context.case.expected[square[0]][square[1]]
            said = f"Line {site.line} gave {name} the value {value}, and it should be {right}."
            writes = [each.site for each in events[:at] if each.site.role == "write"]
            earlier = [each for each in writes[::-1] if each.sets == site.sets]
            # A line that only asks for a size uses no names.
            made = sorted(behind(site, sites), key=lambda each: "(" in each.text and not each.uses)
            return Blame("value", [site, *earlier, *made], square, said, at)
    return None
