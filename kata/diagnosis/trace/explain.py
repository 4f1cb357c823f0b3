"""Finds the step that caused a failure, and builds the run that a report can play."""

from typing import NamedTuple

from kata.diagnosis.behaviour import Seen
from kata.diagnosis.prober import Prober
from kata.diagnosis.trace import crash, repeats, tables
from kata.diagnosis.trace.blame import first_wrong_step, off_the_board
from kata.diagnosis.trace.ending import Ending
from kata.diagnosis.trace.finding import Blame
from kata.diagnosis.trace.lines import Lines
from kata.diagnosis.trace.search import TracedSearch
from kata.diagnosis.trace.tracing import MAX_AREA, Tracing, instructive
from kata.engine.board import Square
from kata.grading.result import FaultyStep, RunEvent, SearchRun
from kata.languages.task import Verdict

# Repeated work shows on a board of this size, if it shows at all.
_AREAS_FOR_REPEATS = range(100, 1000)
# A report cites a few lines, and plays a run only as far as keeps its page small.
_MOST_LINES, _MOST_PLAYED = 3, 3000


class Traced(NamedTuple):
    """What the trace showed of one input."""

    seen: Seen
    finding: Blame | None = None
    search: TracedSearch | None = None


def of_failure(tracing: Tracing, failure: Seen) -> Traced:
    """Traces a wrong answer or a crash, and finds the step at fault if it can."""
    if not (trace := tracing.trace(failure) if failure.context.area <= MAX_AREA else None):
        return Traced(failure)
    search, finding = tracing.search(failure), None
    if failure.verdict is Verdict.RUNTIME_ERROR:
        return Traced(failure, crash.failing_line(tracing, failure, search), search)
    if not trace.is_whole:
        return Traced(failure, None, search)
    if search and tracing.is_understood and search.begins_rightly():
        finding = _wrong_answer(Ending(search, failure, tracing.copy.sites, tracing.entry), failure)
    if not finding or finding.fault == "value":
        finding = tables.wrong_entry(trace.events, failure, tracing.copy.sites) or finding
    return Traced(failure, finding, search)


def of_limit(tracing: Tracing, prober: Prober, stopped: Seen) -> Traced:
    """Traces a search that exceeded a limit, on this input or a smaller one, for repeated work."""
    if not tracing.reading:
        return Traced(stopped)
    own = [stopped.context] if stopped.context.area <= MAX_AREA else []
    larger = [each for each in prober.features.larger_probes if each.area in _AREAS_FOR_REPEATS]
    for context in [*own, *(truth.context for truth in instructive(larger)[:2])]:
        if not (search := tracing.search(seen := prober.ask(context))):
            continue
        finding = repeats.finding(search, seen, tracing.copy.sites)
        if not finding and seen.verdict.is_limit and tracing.is_understood:
            finding = off_the_board(Ending(search, seen, tracing.copy.sites, tracing.entry))
        if finding:
            return Traced(seen, finding, search)
    return Traced(stopped)


def _wrong_answer(end: Ending, failure: Seen) -> Blame | None:
    context, truth, value = failure.context, end.search.truth, failure.outcome.value
    goals, right = sorted(truth.goals), context.right
    if truth.has_mirror_images and end.lines.drops_signs():
        return None  # It may rightly be looking for one of those.
    if "returns table" in context.traits:
        if not (wrong := tables.nearest_wrong(failure)):
            return None
        goals, value, right = [wrong[0]], wrong[1], right.get(wrong[0])
    elif truth.search.every_goal:
        goals = _first_missed(end.search)
    is_low = not failure.outcome.failure and value != context.no_way and value is not False
    if is_low and right is not None and "search" in context.traits and type(value) is int:
        is_low = value - ("returns squares" in context.traits) < right
    return first_wrong_step(end, goals, is_low)


def _first_missed(search: TracedSearch) -> list[Square]:
    """The nearest goal that the search did not reach by a best route, or else the furthest."""
    truth = search.truth
    least = {at: cost for (at, _), cost in reversed(truth.costs.items()) if at in truth.goals}
    goals = sorted(truth.goals, key=lambda goal: (goal not in least, least.get(goal), goal))
    reached = {(each.square, each.cost) for each in search.entries if each.costs}
    return [goal for goal in goals if (goal, least.get(goal)) not in reached][:1] or goals[-1:]


def step_of(tracing: Tracing, finding: Blame) -> FaultyStep:
    """The finding as a report shows it, with the text of its lines."""
    file = finding.sites[0].file
    lines = [*dict.fromkeys(each.line for each in finding.sites if each.file == file)][:_MOST_LINES]
    text = tracing.copy.sources[file].split("\n")
    source = [text[line - 1].strip() for line in lines]
    return FaultyStep(
        file=file, lines=lines, square=finding.square, sentence=finding.sentence, source=source
    )


def run_of(tracing: Tracing, traced: Traced) -> SearchRun | None:
    """The squares that the search added, took and turned away, in order, for a report to play."""
    search, finding = traced.search, traced.finding
    if not (search and search.takes and search.begins_rightly()):
        return None
    take, lines = search.reading.take, Lines(search, tracing.copy.sites)
    refusing = set(filter(lines.may_refuse, tracing.copy.sites))
    timed: list[tuple[int, RunEvent]] = []
    for number, entry in enumerate(search.entries):
        cost = entry.cost if entry.costs else None
        if entry.added != entry.taken:
            timed.append(
                (entry.added, RunEvent(entry.site.line, "added", entry.square, number, cost))
            )
        if entry.taken is not None:
            timed.append((entry.taken, RunEvent(take.line, "taken", entry.square, number, cost)))
        # A roll tries each square that it passes, and none of those is refused.
        tests = () if "rolls" in search.truth.context.traits else entry.tests
        last_tests = {test.square: test for test in tests}
        for square in last_tests.keys() - {each.square for each in entry.children}:
            if square and (test := last_tests[square]).site in refusing:
                timed.append((test.at, RunEvent(test.site.line, "turned away", square)))
    timed.sort(key=lambda each: each[0])
    wrong = max(sum(at <= finding.at for at, _ in timed) - 1, 0) if finding else None
    events = [event for _, event in timed[: max(_MOST_PLAYED, (wrong or 0) + 1)]]
    return SearchRun(
        file=take.file, source=tracing.copy.sources[take.file], events=events, wrong=wrong
    )
