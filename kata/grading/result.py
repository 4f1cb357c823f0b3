"""One submission's grade. These attributes are the keys of `--format json`."""

from functools import cached_property
from typing import Literal

import msgspec

from kata.languages.task import Verdict
from kata.questions.kind import Kind
from kata.sandbox.host import Confinement
from kata.values import Value

FORMAT = 1


class CaseResult(msgspec.Struct, kw_only=True):
    name: str
    verdict: Verdict
    # A long table or route is given here by its size, as text.
    expected: Value
    # The value returned, the text of one that has the wrong type, or None if there was none.
    actual: Value = None
    # Where a wrong table, list or route first goes wrong.
    difference: str = ""
    seconds: float = 0.0
    output: str = ""
    message: str = ""
    limit_seconds: float = 0.0
    memory_mb: float = 0.0
    example: bool = False
    group: str = ""
    # Whether it has a share of its group's points.
    carries_points: bool = True
    # From 0 to 1: how much of the case's worth the answer earned.
    credit: float = 0.0


class RunEvent(msgspec.Struct, frozen=True):
    """One thing that the submission's search did."""

    line: int
    action: Literal["added", "taken", "turned away"]
    # Row and column from 0, as in `route`. It may be off the board.
    square: tuple[int, int]
    # The same for an entry of the frontier when it is added and when it is taken.
    entry: int | None = None
    # By the true rules, what the entry's own route costs. None if that route is not legal.
    cost: int | None = None


class SearchRun(msgspec.Struct, frozen=True, kw_only=True):
    """The submission's own search of the counterexample."""

    # The text that the events' lines are in.
    file: str
    source: str
    events: list[RunEvent]
    # The index of the event that `Diagnosis.step` tells of, or of the last one before it.
    wrong: int | None


class Counterexample(msgspec.Struct, kw_only=True, dict=True):
    arguments: list[Value]
    expected: Value
    actual: Value
    difference: str = ""
    minimal: bool
    # The input in a few lines, of which none is long, however large the input is.
    description: list[str] = []
    # With one best route marked. Empty if the input is too large to draw.
    drawing: list[str] = []
    legend: str = ""
    route: list[tuple[int, int]] | None = None
    message: str = ""
    output: str = ""
    # As an item of `cases`, for a problem file or a candidate's cases.yaml.
    case: str = ""

    @cached_property
    def question(self) -> Kind | None:
        """The input itself. It is set only in the process that graded, and is no part of JSON."""
        return None

    @cached_property
    def run(self) -> SearchRun | None:
        """The submission's traced search, if any. Like `question`, it is no part of JSON."""
        return None


class FaultyStep(msgspec.Struct, kw_only=True):
    """The first thing that the submission did on the counterexample to cause its failure."""

    file: str
    # At most three: where it happened, and then where the value came from.
    lines: list[int]
    square: tuple[int, int] | None
    sentence: str
    # The text of each of the lines, without its indent.
    source: list[str] = []


class Figure(msgspec.Struct, kw_only=True):
    """Something measured, drawn as text."""

    title: str
    lines: list[str]
    legend: str


class Distances(msgspec.Struct, kw_only=True):
    """The submission's own distance to each square of the counterexample."""

    label: str
    # Row, column and moves, which are None for no way.
    distances: list[tuple[int, int, int | None]]


class Diagnosis(msgspec.Struct, kw_only=True):
    # The first of `mistakes`.
    mistake: str | None = None
    advice: str | None = None
    counterexample: Counterexample | None = None
    mistakes: list[str] = []
    # The names of large cases that fail in a way that `mistakes` cannot account for.
    unexplained: list[str] = []
    observations: list[str] = []
    figures: list[Figure] = []
    table: Distances | None = None
    step: FaultyStep | None = None
    # True for one slip in a right search, and False for a rule ignored or the wrong search.
    is_slip: bool | None = None
    # False if the source holds no search.
    may_search: bool = True


class AppliedLimits(msgspec.Struct, kw_only=True):
    """The limits in force, already multiplied by `stretch`."""

    small_seconds: float
    large_seconds: float
    load_seconds: float
    memory_mb: int
    stretch: float


class Result(msgspec.Struct, kw_only=True):
    format: int = FORMAT
    kata: str
    submission: str
    verdict: Verdict
    passed: int
    total: int
    score: float
    # None if cases were left out that might have earned some.
    points: float | None = None
    seed: int | None
    sandbox: Confinement
    language: str
    # Why the file did not load, and what it printed while loading.
    message: str = ""
    output: str = ""
    notes: list[str] = []
    # With --signature or --piece: how the file was read, ending in the flags that say so.
    assumed: str = ""
    limits: AppliedLimits
    cases: list[CaseResult]
    diagnosis: Diagnosis | None = None


def first_failure(cases: list[CaseResult]) -> CaseResult | None:
    passing = Verdict.ACCEPTED, Verdict.NOT_RUN
    return next((case for case in cases if case.verdict not in passing), None)
