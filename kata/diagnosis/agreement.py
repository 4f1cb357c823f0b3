"""Checks a hypothesis that matches the code's answers against what the trace shows."""

from kata.diagnosis.hypothesis import USUAL_ALLOWANCE, Modelled
from kata.diagnosis.mistake import TooLong, searches
from kata.diagnosis.trace.explain import Traced
from kata.diagnosis.visit import first_counts
from kata.engine.board import Square
from kata.errors import KataError

_ORDERING = ("priority", "push", "pop", "explore", "find")
_MOVING = {"offsets", "ray", "longest", "can_enter", "is_wall", "bounds", "is_inside", "off_table"}


def agrees_with_trace(hypothesis: Modelled, traced: Traced) -> bool:
    """Whether the mistake could cause the faulty step that the trace found.

    True too if the trace found no step, or if the model has no search to compare with it.
    """
    model, finding = hypothesis.model, traced.finding
    if not finding or finding.fault in ("crash", "stop"):
        return True
    if finding.fault == "crash on a move":
        # An edge in the wrong place is no reason to crash on a square of the board.
        assert traced.search and finding.square
        return not (searches(model, "bounds") and traced.search.truth.is_inside(finding.square))
    if finding.fault == "lost value":
        return False
    if traced.search and not traced.search.takes and searches(model):
        return False  # The code answered without searching.
    if finding.fault == "value":
        return not model.SWAPS or not model.SWAPS <= _MOVING
    if finding.fault == "order":
        return searches(model, *_ORDERING) or model.IS_ROUGH
    if not searches(model):
        return finding.fault == "lost square"
    if (reached := _reached(hypothesis, traced)) is None:
        return True
    if finding.fault == "illegal move":
        return finding.square in reached and not _errs_sooner(hypothesis, traced)
    # It lost a square, or came to it late. With state, it may have had the square in another.
    truth = traced.search.truth if traced.search else None
    costs = [cost for (at, _), cost in truth.costs.items() if at == finding.square] if truth else []
    is_plain = searches(model, *_MOVING) and "state" not in traced.seen.context.traits
    return not (
        is_plain and finding.square and reached.get(finding.square) == min(costs, default=-1)
    )


def _errs_sooner(hypothesis: Modelled, traced: Traced) -> bool:
    """Whether the model's first moves are wrong, where the code's were all right."""
    assert traced.search
    first, *later = traced.search.takes
    true = traced.search.truth.neighbours.get(first.square, set())
    if not later or {each.square for each in first.children} != true:
        return False
    model = hypothesis.model(traced.seen.context, hypothesis.form)
    model.begin()
    starts = [each for each in model.first_visits() if each.square == first.square]
    return any(step[0] not in true for start in starts for step in model.steps(start))


def _reached(hypothesis: Modelled, traced: Traced) -> dict[Square, int] | None:
    """The count that the model gives each square, or None if it cannot be compared or run."""
    context = traced.seen.context
    if searches(hypothesis.model, "find", "read", "explore") or not traced.search:
        return None
    if not context.search or list(context.search.starts) != traced.search.truth.starts:
        return None
    model = hypothesis.model(context, hypothesis.form, 10 * USUAL_ALLOWANCE)
    try:
        model.begin()
        return first_counts(model.explore(model.first_visits()))
    except (TooLong, KataError):
        return None
