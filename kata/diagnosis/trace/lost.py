"""Follows the true best routes as far as the code got, and finds why it got no further."""

from collections import Counter
from collections.abc import Sequence

from kata.diagnosis.trace.ending import Ending
from kata.diagnosis.trace.finding import Blame
from kata.diagnosis.trace.search import Entry, TestedCondition
from kata.engine.board import Square


def where_the_route_ends(end: Ending, goals: Sequence[Square]) -> Blame | None:
    """Blames the step at which the code lost the best route that it followed furthest."""
    search, truth = end.search, end.search.truth
    following = truth.best_routes(goals)
    moves_left = {position: at for at, position in enumerate(following)}
    on_route = [
        ((moves_left[position], entry.taken is None, entry.added), entry, position)
        for entry in search.entries
        for state, cost in entry.costs.items()
        if (position := (entry.square, state)) in following and cost == truth.costs[position]
    ]
    if not on_route:
        return _lost_start(end, next(at for at, _ in reversed(following) if at in truth.starts))
    _, entry, position = min(on_route, key=lambda each: each[0])
    if entry.taken is None:
        return kept_waiting(end, entry, goals)
    tried = {test.square for test in entry.tests}
    ahead = max(following[position], key=lambda each: each[0] in tried)
    square, cost = ahead[0], truth.costs[ahead]
    rivals = [e for e in search.entries if e.costs and e.added < entry.taken and e is not entry]
    for rival in rivals:
        is_late = rival.cost > {entry.square: entry.cost, square: cost}.get(
            rival.square, rival.cost
        )
        if is_late and (found := _overtaken(end, entry, rival)):
            return found
    earlier = next((each for each in rivals if each.square == square), None)
    guards = [test for test in entry.tests if end.lines.may_refuse(test.site)]
    if refusals := [test for test in guards if test.square == square]:
        return _turned_away(end, entry, refusals, earlier, cost)
    return _never_added(end, entry, square, guards)


def kept_waiting(end: Ending, entry: Entry, goals: Sequence[Square]) -> Blame | None:
    """Blames the order or the early stop that left an entry on a best route in the frontier."""
    arrivals = [each for each in end.search.entries if each.square in goals and each.costs]
    for rival in [*([end.last] if end.last and end.last.costs else []), *arrivals]:
        if found := _overtaken(end, entry, rival):
            return found
    if not end.exit:
        return None
    name, lines = end.search.truth.name(entry.square), end.lines
    said = f"Line {end.exit.line} {end.stopped}, but the search had not taken {name}, which it had"
    said += f" {end.search.verb} and which is on a best route."
    last_test = [each.site for each in end.search.takes[-1].tests[-1:]]
    why = lines.tests_around(end.exit)[:1] or ([] if end.last else [*last_test, lines.loop])
    return Blame("stop", [end.exit, *why, lines.take], entry.square, said, end.at)


def _lost_start(end: Ending, start: Square) -> Blame:
    """Blames the code for never taking one of the starts."""
    lines = end.lines
    seed = next(each.site for each in end.search.entries if not each.parent)
    # The frontier may be made with its first entries in it.
    seed = next(iter(lines.frontier_made()), seed) if seed is lines.take else seed
    said = f"Line {lines.take.line} never took {end.search.truth.name(start)}, which is a start."
    sites = [lines.take, seed, *lines.tests_around(seed), *lines.helpers(seed)]
    sites += lines.count(seed)[::-1]
    return Blame("lost square", sites, start, said, end.at)


def _overtaken(end: Ending, entry: Entry, rival: Entry) -> Blame | None:
    """Blames a take on the rival's route while a cheaper entry on the other route waited."""
    truth, lines = end.search.truth, end.lines
    for early in rival.route():
        for waiting in entry.route():
            until = end.search.waited_until(waiting)
            if early.taken and waiting.added < early.taken < until and waiting.cost < early.cost:
                said = (
                    f"Line {lines.take.line} took {truth.name(early.square)}, reached by"
                    f" {truth.length(early.cost)}, while {truth.name(waiting.square)}, reached by"
                    f" {truth.length(waiting.cost)}, was waiting."
                )
                sites = [lines.take, early.site, *lines.helpers(early.site), *lines.frontier_made()]
                return Blame("order", sites, early.square, said, early.taken)
    return None


def _turned_away(
    end: Ending, entry: Entry, refusals: list[TestedCondition], earlier: Entry | None, cost: int
) -> Blame:
    """Blames the test that refused the next square of a best route."""
    truth, (at, site, square) = end.search.truth, refusals[-1]
    assert square
    said = f"Line {site.line} turned away {truth.name(square)}, which is one move from"
    said += f" {truth.name(entry.square)} and on a best route."
    if earlier:
        how = f"by {truth.length(earlier.cost)}" if earlier.cost > cost else "in another state"
        said += f" The search had {end.search.verb} it before, but {how}."
    # The other arm of an if-else, or the test inside a helper that said no.
    others = [
        each.site
        for each in refusals[-2:-1]
        if each.site.holds(site) or each.site.function is not site.function
    ]
    lines = end.lines
    if earlier and earlier.cost <= cost:
        # Either the marks leave the state out, or the state is wrong.
        state = (each for each in lines.count(lines.add) if lines.is_per_square(each))
        others += [*lines.helpers(site)[:1], *lines.marks(site)[:1], *state]
    return Blame("lost square", [site, *others, *lines.inputs(site)], square, said, at)


def _never_added(end: Ending, entry: Entry, square: Square, guards: list[TestedCondition]) -> Blame:
    """Blames the code for leaving out the next square of a best route, which no test refused."""
    truth, lines, last = end.search.truth, end.lines, end.last
    here, there, at = truth.name(entry.square), truth.name(square), entry.taken or 0
    on_route = f"{there}, which is one move from {here} and on a best route"
    if last and end.exit and entry in (last, last.parent) and last.square not in truth.goals:
        said = f"Line {end.exit.line} {end.stopped} before it had {end.search.verb} {on_route}."
        return Blame("stop", [end.exit, *lines.tests_around(end.exit)], square, said, end.at)
    if any(test.square for test in guards):
        # A loop over the moves that is cut short tries fewer squares than there are directions.
        was_cut = len({test.square for test in guards}) < len(truth.context.offsets) - 1
        first, *others = lines.moves()
        sites = [first, *others[:1], *([guards[-1].site] if was_cut else []), *others]
        said = f"Line {first.line} never came to {on_route}."
        return Blame("untried move", sites, square, said, guards[-1].at)
    said = f"Line {lines.take.line} took {here}, but the search never {end.search.verb} {there}"
    said += " from there, which is one move on and on a best route."
    tests = [*dict.fromkeys(test.site for test in guards[::-1])][:2]
    # If no test ran once for each direction, then some direction was never tried.
    turns = max(Counter(test.site for test in guards).values(), default=0)
    is_short = entry.children or 1 < turns < len(truth.context.offsets)
    why = lines.moves()[1:] if is_short else [e for test in tests for e in lines.inputs(test)]
    return Blame("lost square", [lines.take, *tests, *why, lines.add], square, said, at)
