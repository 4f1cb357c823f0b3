"""Describes the result of a run in terms that do not depend on the language."""

import re
from typing import Any, NamedTuple

from kata.diagnosis.features import CaseContext
from kata.engine.board import Square
from kata.grading.scoring import verdict_of
from kata.languages.task import Outcome, Verdict

# Searched for in an exception's type and text. The first that fits counts.
_CRASHES = {
    "recursion": r"RecursionError|StackOverflowError|Maximum call stack|stack overflow",
    "unhashable": r"unhashable type: 'list'",
    "read only": r"'str' object does not support item assignment|read only property '\d+' of str",
    "unpacking": r"values to unpack|cannot unpack non-iterable int",
    "changed in a loop": r"(changed size|mutated) during iteration|ConcurrentModification",
    "unknown name": r"NameError|ReferenceError|'(list|set|dict)' object has no attribute",
    "call of moves": r"<locals>\.moves\(\) (missing|takes)",
    "nothing there": (
        r"KeyError|NullPointerException|NoSuchElement|UnboundLocalError|SIGILL|SIGTRAP"
        r"|pop from (an )?empty|empty sequence|argument is empty|undefined is not iterable"
    ),
    "index": (
        r"IndexError|IndexOutOfBounds|index out of range|out_of_range|SIGSEGV|SIGABRT"
        r"|Cannot (read|set) properties of undefined"
    ),
}
# Where a 32-bit "infinity" lands when some moves are added to it.
_JUST_PAST_INT_MAX = range(-(2**31), -(2**31) + 10**6)
_IN_PYTHON = {"null": "None", "undefined": "None", "nil": "None", "Infinity": "inf"}


class Behaviour(NamedTuple):
    """The value that a run returned, or the sort of crash that ended it."""

    value: Any = None
    crash: str = ""


class Seen(NamedTuple):
    """One run of the submission: its input, and what came of it."""

    context: CaseContext
    outcome: Outcome
    verdict: Verdict
    behaviour: Behaviour

    @classmethod
    def of(cls, context: CaseContext, outcome: Outcome) -> "Seen":
        return cls(context, outcome, verdict_of(context.case, outcome), behaviour(context, outcome))


def behaviour(context: CaseContext, outcome: Outcome) -> Behaviour:
    """Normalises an outcome, so that two programs with the same mistake compare equal."""
    if outcome.failure and outcome.failure.is_limit:
        return Behaviour(crash="limit")
    if outcome.failure is Verdict.RUNTIME_ERROR:
        text = f"{outcome.exception} {outcome.message}"
        known = (name for name, pattern in _CRASHES.items() if re.search(pattern, text))
        return Behaviour(crash=next(known, outcome.exception.rpartition(".")[2] or "crash"))
    if outcome.failure:
        return Behaviour(_IN_PYTHON.get(outcome.value, outcome.value))
    if _has_wrapped_round(outcome.value):
        return Behaviour(outcome.value, "wrapped round")
    is_route = "returns route" in context.traits and outcome.value not in (None, context.no_way)
    return Behaviour(_route_as_seen(context, outcome.value) if is_route else outcome.value)


def _route_as_seen(context: CaseContext, written: Any) -> Any:
    """The outline of a returned route, or the route itself if that would hide its fault."""
    if not (route := context.route(written)):
        return written
    seen = outline(context, route)
    looks_right = context.right and seen == outline(context, context.right)
    return written if looks_right and context.case.fault(written) is not None else seen


def _has_wrapped_round(value: Any) -> bool:
    if isinstance(value, list):
        return any(map(_has_wrapped_round, value))
    return type(value) is int and value in _JUST_PAST_INT_MAX


def outline(context: CaseContext, route: list[Square]) -> tuple[int | bool, ...]:
    """A route's length, and whether each of its ends is a start or a goal.

    Two searches that differ only in the order of their moves give the same outline.
    """
    ends = (context.search.starts, context.search.goals) if context.search else ()
    return len(route), *(route[at] in squares for at in (0, -1) for squares in ends)
