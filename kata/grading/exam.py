"""The cases that a submission is graded on."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from kata.catalog import sweep
from kata.catalog.problem import Case, Problem
from kata.errors import KataError, unknown
from kata.grading import fresh


@dataclass(frozen=True)
class Exam:
    """A problem with the cases to grade on, in the order that they run."""

    problem: Problem
    cases: tuple[Case, ...]
    seed: int | None = None
    # The candidate's own cases, with the engine's answers in place of their expectations.
    own: tuple[Case, ...] = ()
    # Whether the seed gives enough cases of every group, the large too, to carry the points.
    for_marks: bool = False

    @classmethod
    def of(cls, problem: Problem, seed: int | None = None, for_marks: bool = False) -> "Exam":
        seeded = [] if seed is None else fresh.seeded_cases(problem, seed, for_marks)
        cases = sorted([*problem.cases, *seeded], key=lambda case: case.question.size)
        if problem.sweep:
            # One case stands for all the sweep's inputs, which are made just before they run.
            after_the_small = sum(problem.is_small(case.question) for case in cases)
            cases.insert(after_the_small, Case(sweep.NAME, cases[0].question, problem.spelling))
        return cls(problem, tuple(cases), seed, for_marks=for_marks)

    @property
    def small(self) -> list[Case]:
        return [case for case in self._single if self.problem.is_small(case.question)]

    @property
    def sweep(self) -> list[Case]:
        """The one case that stands for the sweep, if there is one."""
        return [case for case in self.cases if sweep.is_sweep(self.problem, case)]

    @property
    def large(self) -> list[Case]:
        return [case for case in self._single if not self.problem.is_small(case.question)]

    @property
    def _single(self) -> list[Case]:
        return [case for case in self.cases if not sweep.is_sweep(self.problem, case)]

    def for_problem(self, problem: Problem) -> "Exam":
        """The exam of the same kata with another piece or signature."""
        return self if problem is self.problem else Exam.of(problem, self.seed, self.for_marks)

    def with_own(self, written: Iterable[Case]) -> "Exam":
        """Adds those of a candidate's cases that are inputs of this problem."""
        cases = filter(None, (restated(self.problem, case) for case in written))
        return replace(self, own=tuple(replace(case, stored=case.answer) for case in cases))

    def only(self, name: str | None) -> "Exam":
        """The exam with only the case of this name, or the whole exam for None."""
        if name is None:
            return self
        # If both have a case of this name, the candidate's own is taken.
        named = {case.name: case for case in (*self.cases, *self.own)}
        if name not in named:
            raise KataError(unknown("case", name, named))
        return replace(self, cases=(named[name],), own=())


def restated(problem: Problem, case: Case) -> Case | None:
    """The case in this problem's piece and spelling, or None if it is not a valid input then."""
    question = case.question
    with suppress(KataError):
        if piece := problem.rules.fixed.get("piece"):
            question = replace(question, piece=piece)
        if not problem.breach(new := Case(case.name, question, problem.spelling, place=case.place)):
            return new
    return None


def check_answers(cases: Iterable[Case]) -> None:
    for case in cases:
        if contradiction := case.contradiction():
            raise KataError(f"bad problem file: {contradiction}")
