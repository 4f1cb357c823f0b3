"""What a trace shows to be at fault."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from kata.diagnosis.trace.instrument import Site
from kata.engine.board import Square

Fault = Literal[
    "illegal move",
    "lost square",
    "untried move",
    "order",
    "stop",
    "value",
    "lost value",
    "crash",
    "crash on a move",
    "repeat",
    "stuck",
    "scan",
]


class Blame(NamedTuple):
    """The faulty step that a trace shows, and the sentence that describes it."""

    fault: Fault
    # Where it happened, and then where the value came from.
    sites: Sequence[Site]
    square: Square | None
    sentence: str
    # An index of the run's events.
    at: int
