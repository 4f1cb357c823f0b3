"""A problem's own wrong solutions, which are run to see whether they give the same answers."""

from collections.abc import Mapping
from contextlib import ExitStack
from functools import cached_property
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from kata.catalog.problem import Problem, Solution
from kata.diagnosis.behaviour import behaviour
from kata.diagnosis.features import CaseContext
from kata.diagnosis.hypothesis import LARGE_ALLOWANCE, Hypothesis, Prediction
from kata.grading.session import Session
from kata.languages.task import LoadFailure, Options, Outcome, Verdict
from kata.questions.kind import Kind
from kata.sandbox.stop import Stop
from kata.submission.submission import Submission

# The outcomes cached for each problem, so that a long batch does not fill the memory.
_MOST_REMEMBERED = 50_000
# A candidate is waiting, so a wrong solution that takes longer predicts nothing.
_LONGEST_SECONDS = 2.0
# A batch or a watch asks the same wrong solutions about the same inputs again and again.
_remembered: WeakKeyDictionary[Problem, dict[tuple[bytes, Kind], Outcome]] = WeakKeyDictionary()


class WrongSolution(Hypothesis):
    """The hypothesis that the submission has the bug of one file in `solutions/wrong/`.

    The file is loaded at the first question that is not cached, and runs until `cleanup` closes.
    """

    def __init__(
        self, problem: Problem, solution: Solution, options: Options, stop: Stop, cleanup: ExitStack
    ) -> None:
        self._problem, self._solution, self._stop, self._cleanup = problem, solution, stop, cleanup
        self._options = replace(options, entry=None, python=None, program=False)

    @property
    def names(self) -> frozenset[str]:
        return frozenset([self._solution.name])

    def advice(self, problem: Problem) -> Mapping[str, str]:
        return {self._solution.name: self._solution.advice}

    def run(self, context: CaseContext, allowance: float) -> tuple[Prediction | None, int]:
        if not self._problem.is_small(context.question) and allowance < LARGE_ALLOWANCE:
            return None, 0
        value, crash = behaviour(context, outcome := self.ask(context.question))
        if crash == "recursion":
            return Prediction(None, {"deep recursion": True, "endless recursion": True}), 0
        is_known = outcome.failure is not Verdict.TIME_LIMIT
        return Prediction(value, {crash: True} if crash else {}) if is_known else None, 0

    def ask(self, question: Kind) -> Outcome:
        memory, key = _remembered.setdefault(self._problem, {}), (self._solution.source, question)
        if outcome := memory.get(key):
            return outcome
        if not self._session:
            return Outcome(Verdict.LOAD_ERROR)
        outcome = self._session.ask(question, _LONGEST_SECONDS)
        if len(memory) < _MOST_REMEMBERED:
            memory[key] = outcome
        return outcome

    @cached_property
    def _session(self) -> Session | None:
        submission = Submission(self._solution.file_name, self._solution.source)
        session = Session(self._problem, submission, self._options, stop=self._stop)
        try:
            return self._cleanup.enter_context(session)
        except LoadFailure:
            return None


def wrong_solutions(
    problem: Problem, options: Options, stop: Stop, cleanup: ExitStack
) -> list[WrongSolution]:
    solutions = problem.solutions.get("wrong", ())
    return [WrongSolution(problem, each, options, stop, cleanup) for each in solutions]
