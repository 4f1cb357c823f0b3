"""A loaded problem: its cases, rules and limits, and the making of further cases."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from msgspec import UNSET, Struct

from kata import notices
from kata.catalog.problem_file import Group, Limits
from kata.catalog.rules import Rules
from kata.errors import KataError
from kata.questions.answers import brief_json
from kata.questions.dice import Dice
from kata.questions.kind import Changes, Kind, KindFault, running
from kata.questions.spelling import Spelling
from kata.values import Signature, Value

# The default limits are for a board of this many squares, and grow with a larger one.
_USUAL_SQUARES = 250_000


@dataclass(frozen=True)
class Case:
    """A question, and the answer to hold a submission to."""

    name: str
    question: Kind
    spelling: Spelling
    # UNSET if the file leaves the answer to the engine.
    stored: Value = UNSET
    example: bool = False
    # File and line of the stored answer, or else of the case.
    place: str = ""
    # Whether it was drawn from a grade's seed.
    seeded: bool = False

    @cached_property
    def answer(self) -> Value:
        """The engine's answer."""
        try:
            return self.spelling.expected(self.question)
        except KataError as error:
            if not self.place:
                raise
            raise KataError(f"{self.place}: case {self.name!r}: {error}") from None

    @property
    def is_stored(self) -> bool:
        return self.stored is not UNSET

    @property
    def expected(self) -> Value:
        return self.stored if self.is_stored else self.answer

    def fault(self, actual: Value) -> str | None:
        """Why this answer is wrong, or None if it is right. Empty if it simply differs."""
        return self.spelling.fault(self.question, self.expected, actual)

    def contradiction(self) -> str | None:
        if (why := self.spelling.fault(self.question, self.answer, self.expected)) is None:
            return None
        return (
            f"{self.place}: case {self.name!r} expects {brief_json(self.stored)}, but"
            f" {why or f'the right answer is {brief_json(self.answer)}'}"
        )


class Solution(Struct, frozen=True):
    name: str
    file_name: str
    source: bytes
    advice: str = ""
    variant: int | None = None


@dataclass(frozen=True, eq=False, repr=False)
class Problem:
    """A kata as its file states it."""

    name: str
    path: Path
    title: str
    spelling: Spelling
    # In the order of the file.
    cases: tuple[Case, ...]
    limits: Limits
    rules: Rules
    statement: str = ""
    hints: tuple[str, ...] = ()
    complexity: str = ""
    # What the interviewer asks next, and a good reply.
    question: str = ""
    model_answer: str = ""
    # The well-known question that it matches, if any.
    matches: str = ""
    follow_up: str | None = None
    # The groups of cases that the author names or weighs.
    groups: Mapping[str, Group] = field(default_factory=dict)
    # Whether a grade also runs `sweep_cases`.
    sweep: bool = False
    # Whether its site calls the function once in a process, so that it may keep state.
    calls_once: bool = False
    # The most squares of a random case, if the piece is too slow for every board within the bounds.
    largest_drawn: int | None = None
    # By folder: accepted, wrong and slow.
    solutions: Mapping[str, tuple[Solution, ...]] = field(default_factory=dict)
    # The file's own text.
    text: str = field(default="", repr=False)

    @property
    def signature(self) -> Signature:
        return self.spelling.signature

    @property
    def plugin_objects(self) -> list[object]:
        """The problem's kind and pieces, which another process needs from the plugins."""
        pieces = {id(each): each for case in self.cases if (each := case.question.piece)}
        return [self.spelling.kind, *pieces.values()]

    @property
    def examples(self) -> list[Case]:
        return [case for case in self.cases if case.example]

    @property
    def own_files(self) -> tuple[Path, ...]:
        """The paths that hold the problem's answers, which no submission may reach."""
        return (self.path, self.path.parent / "solutions") if self.solutions else (self.path,)

    @cached_property
    def memory_mb(self) -> int:
        largest = max(self._growth(case.question) for case in self.cases)
        return self.limits.memory_mb or round(256 * largest)

    def is_small(self, question: Kind) -> bool:
        return question.size <= self.limits.small_size

    def seconds(self, question: Kind) -> float:
        if self.is_small(question):
            return self.limits.small_seconds
        return self.limits.large_seconds or max(
            self.limits.small_seconds, 6 * self._growth(question)
        )

    def arguments(self, question: Kind) -> list[Value]:
        return self.spelling.write(question)

    def is_no_way(self, case: Case) -> bool:
        return self.spelling.has_no_way and case.expected == self.spelling.no_way

    def is_trivial(self, case: Case) -> bool:
        """Whether the answer is "no way", 0 or 1, which many a wrong search gives too."""
        return self.is_no_way(case) or (type(case.expected) is int and case.expected <= 1)

    def breach(self, case: Case) -> str | None:
        """Why the case is not a valid input for the problem, or None if it is valid."""
        try:
            self.rules.check(case.question)
            self.spelling.check_writable(case.question)
        except KindFault:
            raise
        except KataError as error:
            return str(error)
        if self.rules.requires("reachable") and self.is_no_way(case):
            return "there is no way, but this problem's rules say `reachable`"
        return None

    def dice(self, seed: int) -> Dice:
        """Dice that roll only the sides that this problem's boards may have."""
        rules = self.rules
        return Dice(seed, self.spelling.schema.shape(rules.required, rules.fixed, rules.bounds))

    def changed(self, question: Kind, changes: Changes, name: str = "") -> Case | None:
        """The changed question with the engine's answer, or None if it is no valid input."""
        schema = self.spelling.schema
        try:
            new = schema.make(
                schema.fields_of(question) | changes | self.rules.fixed, self.rules.bounds
            )
            if new == question or self.breach(case := Case(name, new, self.spelling)):
                return None
            _ = case.answer
        except KataError as error:
            report_fault(error)
            return None
        return case

    def relative(self, question: Kind, dice: Dice, scale: int, name: str = "") -> Case | None:
        """A random question like this one, or None if what came up is no valid input."""
        try:
            with running(type(question)):
                drawn = question.random(dice, scale)
                fitted = self.spelling.schema.fitted(drawn, self.rules.required, self.rules.fixed)
                case = self.changed(question, fitted, name)
                return case if case and self.may_draw(case.question) else None
        except KataError as error:
            report_fault(error)
            return None

    def may_draw(self, question: Kind) -> bool:
        return self.largest_drawn is None or question.size <= self.largest_drawn

    def reductions(self, question: Kind) -> Iterator[Case]:
        """The valid inputs that are one step smaller, boldest first."""
        try:
            with running(type(question)):
                for changes in question.reductions():
                    if smaller := self.changed(question, changes):
                        yield smaller
        except KataError as error:
            report_fault(error)

    def _growth(self, question: Kind) -> float:
        return max(1.0, self.spelling.schema.bulk(question) / _USUAL_SQUARES)


def report_fault(error: KataError) -> None:
    """Warns once of a fault in a kind's own code. Any other error only refuses one input."""
    if isinstance(error, KindFault):
        notices.warn_once(str(error))
