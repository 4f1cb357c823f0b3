"""Finds the first step of the code's search that caused its wrong answer.

Pruning, A* and much else differ from the textbook and may be right. So an answer that is too low is
followed back along the code's own route, and any other along a true best route (see `lost`). Each
sentence states only what the run showed and what the rules say.
"""

from collections.abc import Sequence

from kata.diagnosis.trace import lost
from kata.diagnosis.trace.ending import Ending
from kata.diagnosis.trace.finding import Blame
from kata.diagnosis.trace.instrument import Site
from kata.diagnosis.trace.search import Entry
from kata.diagnosis.visit import heading
from kata.engine.board import Square

# Code that tests a square only when it takes it has a ring of squares outside, but no more.
_MANY_OUTSIDE = 30


def first_wrong_step(end: Ending, goals: Sequence[Square], is_low: bool) -> Blame | None:
    """The step that caused the wrong answer, or None if the trace does not show it.

    `goals` are those that the code is wrong about. `is_low` says that it claims a route that is
    shorter than the best, or one where there is none.
    """
    search, truth = end.search, end.search.truth
    if not search.takes:
        return _before_the_search(end)
    if truth.search.every_goal and not goals:
        return _wrong_value(end, "There is nothing to reach", None)
    if is_low and (found := _illegal(end, goals) or _stopped_elsewhere(end, goals)):
        return found
    if not (best := truth.arrivals(goals)):
        if is_low and any(each.square in goals and each.children for each in search.entries):
            return None
        to = f" to {truth.name(goals[0])}" if len(goals) == 1 and truth.is_one_place else ""
        return _wrong_value(end, f"There is no way{to}", None)
    for entry in search.entries:
        if any(best.get((entry.square, state)) == cost for state, cost in entry.costs.items()):
            return _after_arriving(end, entry)
    return lost.where_the_route_ends(end, goals)


def off_the_board(end: Ending) -> Blame | None:
    """Blames the step by which a search that does not end left the board."""
    truth = end.search.truth
    outside = {each.square for each in end.search.takes if not truth.is_inside(each.square)}
    return _illegal(end, ()) if len(outside) > _MANY_OUTSIDE + 4 * truth.context.area else None


def _before_the_search(end: Ending) -> Blame | None:
    """Blames a statement that answered before the search had taken any square."""
    if not end.answer:
        return None
    said = f"Line {end.answer.line} {end.gave} before the search had taken any square."
    sources = end.lines.tests_around(end.answer) or end.lines.count(end.answer)
    return Blame("value", [end.answer, *sources], None, said, end.at)


def _illegal(end: Ending, goals: Sequence[Square]) -> Blame | None:
    """Blames the first illegal step on a route that led to the answer."""
    if not (culprit := _illegal_entry_that_mattered(end, goals)):
        return None
    entry = next(each for each in culprit.route() if not each.costs)
    if not entry.parent:
        return _blocked_start(end, entry)
    why, sites = _why_illegal(end, entry, entry.parent)
    verb = end.search.verb if entry.site in end.search.reading.frontier else "accepted"
    said = f"Line {entry.site.line} {verb} {end.search.truth.name(entry.square)}, {why}."
    return Blame("illegal move", [entry.site, *sites], entry.square, said, entry.added)


def _illegal_entry_that_mattered(end: Ending, goals: Sequence[Square]) -> Entry | None:
    """An entry with an illegal route that the search stopped on, took for the goal, or expanded.

    Some code adds every neighbour, and throws out the bad ones as it takes them. So an illegal
    entry is no fault until something comes of it.
    """
    if end.last:
        return None if end.last.costs else end.last
    illegal = [each for each in end.search.entries if not each.costs]
    arrivals = [each for each in illegal if each.square in goals and each.parent]
    throws_out = any(each.taken and not each.children for each in illegal if each not in arrivals)
    # Even such code keeps an entry for a goal, unless the goal is blocked or the piece has a state.
    truth = end.search.truth
    is_blocked = any(goal in truth.search.walls for goal in goals)
    may_throw_out_a_goal = throws_out and (is_blocked or "state" in truth.context.traits)
    if arrivals and not may_throw_out_a_goal:
        return arrivals[0]
    return next((each for each in illegal if each.children), None)


def _blocked_start(end: Ending, entry: Entry) -> Blame:
    """Blames the line that began the search on a blocked square."""
    name = end.search.truth.name(entry.square)
    said = f"Line {entry.site.line} began the search on {name}, which is blocked."
    passed = [each.site for each in entry.tests[:1] if end.lines.is_per_square(each.site)]
    sites = [entry.site, *passed, *end.lines.count(entry.site)[::-1]]
    return Blame("illegal move", sites, entry.square, said, entry.added)


def _why_illegal(end: Ending, entry: Entry, parent: Entry) -> tuple[str, list[Site]]:
    """Says why a step is illegal, and gives the lines that made it or should have refused it."""
    truth, lines, square = end.search.truth, end.lines, entry.square
    passed = [each.site for each in [*parent.tests, *entry.tests] if each.square == square]
    passed += [each.site for each in entry.tests if lines.add.role == "call"]
    tests = [
        each
        for each in [*passed[::-1], *lines.tests_around(entry.site)]
        if each not in lines.exits() and not each.holds(lines.take)
    ]
    checks = [each for test in tests for each in [*lines.helpers(test), test]]
    if not truth.is_inside(square):
        bounds = [each for each in checks if {"<", ">"} & {*each.text}]
        return "which is off the board", [
            *bounds,
            *checks,
            *(e for t in bounds for e in lines.inputs(t)),
        ]
    traits, way = truth.context.traits, heading(parent.square, square)
    step = square[0] - parent.square[0], square[1] - parent.square[1]
    if "state" in traits and step in truth.context.offsets:
        of_state = sorted(checks, key=lambda each: not lines.reads_state(each))[:1]
        return "which the piece may not enter by that route", [*of_state, *lines.count(entry.site)]
    if square in truth.search.walls:
        return "which is blocked", [
            *checks[::-1],
            *(e for t in tests for e in lines.inputs(t)[::-1]),
        ]
    why = f"which is not one move from {truth.name(parent.square)}"
    is_in_line = {"slides", "rolls"} & traits and way in truth.context.offsets
    return why, [*checks[::-1][:1], *lines.moves()] if is_in_line else lines.moves()


def _stopped_elsewhere(end: Ending, goals: Sequence[Square]) -> Blame | None:
    """Blames a statement that ended the search before it had reached a goal."""
    last, truth = end.last, end.search.truth
    traits = truth.context.traits
    if not (last and end.exit and "one search" in traits):
        return None
    if last.square in goals and any(map(truth.search.accepts, last.costs)):
        return None
    # With any other answer, it has stopped for some other reason than that it had arrived.
    counts = [last.cost + ("returns squares" in traits) + ahead for ahead in (0, 1)]
    if end.value not in (*counts, True) and "returns route" not in traits:
        return None
    where = f"with the search at {truth.name(last.square)}"
    why = "before the piece was done" if last.square in goals else "which is not a goal"
    tests = end.lines.tests_around(end.exit)[:1]
    sites = [end.exit, *tests, *(each for test in tests for each in end.lines.inputs(test))]
    return Blame(
        "stop", sites, last.square, f"Line {end.exit.line} {end.stopped} {where}, {why}.", end.at
    )


def _after_arriving(end: Ending, arrival: Entry) -> Blame | None:
    """Blames the code for overlooking a best route that it had found, or for misreporting it."""
    truth, lines, last = end.search.truth, end.lines, end.last
    name = truth.name(arrival.square)
    has_noticed = last and last.square == arrival.square and last.costs == arrival.costs
    # It may stop on the goal because a move from there would leave the board.
    has_noticed = has_noticed or (last and last.parent is arrival and not last.costs)
    should_notice = (
        lines.exits() and "one search" in truth.context.traits and lines.add.role != "call"
    )
    if should_notice and not has_noticed:
        if arrival.taken is None:
            return lost.kept_waiting(end, arrival, [arrival.square])
        if last or end.search.takes[-1] is not arrival or not _may_have_broken_out(end):
            return _overlooked(end, arrival, arrival.taken)
    rightly = f"The search rightly reached {name} by {truth.length(arrival.cost)}"
    return _wrong_value(end, rightly, arrival.square)


def _overlooked(end: Ending, arrival: Entry, at: int) -> Blame:
    """Blames the search for taking the goal and going on."""
    lines, truth = end.lines, end.search.truth
    exits, name = lines.exits(), truth.name(arrival.square)
    what, sources = f"the goal, {name}", [each for test in exits for each in lines.inputs(test)]
    if not truth.is_one_place:
        # The state that the code holds may not be the one that its route gives by the rules.
        what, sources = f"{name} by a route that finishes the task", lines.count(lines.add)
    tests = [each.site for each in arrival.tests if lines.is_per_square(each.site)]
    if tests and not {*tests} & {*exits} and tests[-1].span.stop < exits[-1].span.start:
        said = f"Line {lines.take.line} took {what}, but line {tests[-1].line} passed it over."
        return Blame("lost square", [tests[-1], *lines.inputs(tests[-1])], arrival.square, said, at)
    said = f"Line {lines.take.line} took {what}, but the search did not stop there."
    return Blame("stop", [lines.take, *exits, *sources], arrival.square, said, at)


def _may_have_broken_out(end: Ending) -> bool:
    """Whether the code claims a route, and so may have left its loop by an untraced `break`."""
    return end.value not in (None, False, end.search.truth.context.no_way)


def _wrong_value(end: Ending, rightly: str, square: Square | None) -> Blame:
    """Blames the statement that answered. `rightly` says what the answer should have shown."""
    loop = end.lines.loop
    if not end.answer:
        if end.exit:
            said = f"{rightly}, but what line {end.exit.line} returned was not passed on."
            return Blame("lost value", [end.exit, *end.lines.outermost()], square, said, end.at)
        said = f"{rightly}, but no answer followed the search that begins on line {loop.line}."
        return Blame("value", [loop], square, said, end.at)
    sources = end.lines.count(end.giving()) or end.lines.tests_around(end.answer)
    # A count of layers goes wrong if squares are taken out of turn.
    sources[:0] = [end.lines.take] if square and not end.search.is_in_order() else []
    said = f"{rightly}, but line {end.answer.line} {end.gave}."
    return Blame("value", [end.answer, *sources], square, said, end.at)
