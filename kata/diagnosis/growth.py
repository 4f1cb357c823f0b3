"""Times a submission on ever larger inputs of one shape."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice, pairwise
from math import inf, log
from typing import NamedTuple

from kata.catalog.problem import Case, Problem
from kata.diagnosis.features import CaseContext
from kata.diagnosis.hypothesis import QUICK
from kata.errors import KataError
from kata.grading.session import Session
from kata.questions.grid import GridKind
from kata.questions.kind import Kind

# A candidate is waiting, so timing ends at the first run that takes this long.
_LONGEST_SECONDS = 0.6
# A shorter time is mostly noise.
_SHORTEST_SECONDS = 0.004
# Growth is judged on the largest input, and those down to this many times smaller.
_SPAN = 16
# A time must rise by this factor to count as a leap, since luck can account for less.
_LEAP = 5
# A case has very many reductions: these bound the sizes timed, and the search for each.
_MAX_RUNGS, _MAX_TRIES = 40, 30
# These go past a kata's own bounds, within which a compiled language is too quick to time.
_SIDES = (25, 50, 100, 200, 400, 800, 1600)


class Growth(NamedTuple):
    """The time taken at each size of input. The size of a board is its number of squares."""

    sizes: list[int]
    seconds: list[float]
    # The first size at which it was stopped, if any, and after how many seconds.
    stopped: tuple[int, float] | None = None

    @property
    def exponent(self) -> float | None:
        """The power of the size that the time grows as. None if too few runs could be timed."""
        timed = [
            (size, seconds)
            for size, seconds in zip(self.sizes, self.seconds, strict=True)
            if seconds >= _SHORTEST_SECONDS and _SPAN * size >= self.sizes[-1]
        ]
        if len(timed) < 2 or timed[-1][0] < 2 * timed[0][0]:
            return None
        (small, quick), (large, slow) = timed[0], timed[-1]
        return log(slow / quick) / log(large / small)


def is_trivial(context: CaseContext) -> bool:
    """Whether even a search of this input that takes quadratic time ends at once."""
    if "search" not in context.traits:
        return False
    graph = context.graph
    moves = sum(map(len, graph.neighbours.values()))
    return graph.is_whole and len(graph.depths) ** 2 + moves < QUICK


def up_to(session: Session, largest: Case) -> Growth:
    """Times the submission on cut-down copies of a case that it was too slow for."""
    rungs = _ladder(session.problem, largest)
    return _timed(session, (case.question for case in rungs), _LONGEST_SECONDS)


def power_of_side(session: Session) -> float | None:
    """The power of an empty board's side that the time grows as, or None if it cannot be timed."""
    found = _timed(session, _empty_boards(session.problem), longest=2.0, enough=0.08)
    # Until then, most of the time goes on starting up.
    has_grown = len(found.sizes) > 2 and found.seconds[-1] >= max(0.02, 8 * found.seconds[0])
    return 2 * found.exponent if has_grown and found.exponent else None


def _timed(
    session: Session, questions: Iterable[Kind], longest: float, enough: float = inf
) -> Growth:
    """Times the submission on each question, for at most `longest` seconds.

    It stops at a failure or, from the third run on, at one that takes `enough` seconds.
    """
    found = Growth([], [])
    for question in questions:
        outcome = session.ask(question, longest)
        if outcome.failure:
            stopped = question.size, min(longest, session.limit(question), outcome.seconds)
            return found._replace(stopped=stopped) if outcome.failure.is_limit else found
        if 2 * outcome.seconds + _SHORTEST_SECONDS < max(found.seconds, default=0):
            continue  # This input has a short cut, so it says nothing of growth.
        found.sizes.append(max(question.size, 1))
        found.seconds.append(outcome.seconds)
        if outcome.seconds > enough and len(found.sizes) > 2:
            break
    return found


def in_words(found: Growth, unit: str, case_name: str) -> list[str]:
    """Describes the last timings, and how fast they grow."""
    if not found.sizes:
        return []
    shown = list(zip(found.sizes, found.seconds, strict=True))[-3:]
    times = [f"{seconds:.3f} s at {size:,}" for size, seconds in shown]
    if found.stopped:
        times.append(f"over {found.stopped[1]:.2g} s at {found.stopped[0]:,}")
    said = f"Timed on smaller inputs like {case_name!r}, by {unit}: {', '.join(times)}."
    shown += [found.stopped] if found.stopped else []
    leaps = (
        log(slow / max(quick, 0.002)) / log(large / small)
        for (small, quick), (large, slow) in pairwise(shown)
        if slow > max(0.1, _LEAP * quick)
    )
    exponent = leap if (leap := max(leaps, default=0)) > 4 else found.exponent
    if exponent is None or exponent < 0.7:
        return [said]
    if exponent > 4:
        return [f"{said} It grows faster than any modest power."]
    if exponent < 1.25:
        return [f"{said} It grows about in step with the input, so each step does too much."]
    return [f"{said} It grows about as that number to the power {round(2 * exponent) / 2:g}."]


def _ladder(problem: Problem, largest: Case) -> list[Case]:
    """Ever larger cases, up to `largest`.

    Each is the next with a part cut out, and has a route only if that has one.
    """
    rungs = [largest]
    while len(rungs) < _MAX_RUNGS:
        size, smaller = rungs[-1].question.size, problem.reductions(rungs[-1].question)
        like = (
            case
            for case in islice(smaller, _MAX_TRIES)
            if 0.3 * size <= case.question.size < size
            and problem.is_no_way(case) == problem.is_no_way(largest)
        )
        if not (rung := next(like, None)):
            break
        rungs.append(rung)
    return rungs[::-1]


def _empty_boards(problem: Problem) -> Iterator[Kind]:
    """Ever larger empty boards, with the ends in opposite corners, if the size may vary."""
    like, schema, fixed = problem.cases[0].question, problem.spelling.schema, problem.rules.fixed
    if not isinstance(like, GridKind) or len(like.ends) != 2 or schema.sides(fixed):
        return
    with suppress(KataError):
        for side in _SIDES:
            ends = dict(zip(like.ends, [(0, 0), (side - 1, side - 1)], strict=True))
            board = ("." * side,) * side
            question = schema.make(schema.fields_of(like) | {"board": board} | ends | fixed, {})
            problem.spelling.check_writable(question)
            yield question
