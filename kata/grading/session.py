"""A loaded submission that can be asked about any question of its problem."""

from collections.abc import Generator, Iterable
from contextlib import suppress
from functools import partial
from itertools import islice

from msgspec.structs import replace

from kata.catalog.problem import Case, Problem
from kata.grading.pace import stretch
from kata.questions.kind import Kind
from kata.runners.runner import Call, Runner
from kata.runners.task import LoadFailure, Options, Outcome, Stop, Submission, Task, Verdict, never

_MOST_PROBES = 40
_PROBE_SECONDS = 0.2


class Session(Runner):
    def __init__(
        self,
        problem: Problem,
        submission: Submission,
        options: Options,
        lanes: int = 1,
        stop: Stop = never,
    ) -> None:
        load_seconds = problem.limits.load_seconds * stretch()
        task = Task(submission, problem.signature, options, load_seconds, problem.memory_mb)
        super().__init__(task, lanes, stop)
        self.problem = problem

    def leave_out_harmful_demos(self) -> None:
        """A demo may leave a global changed, and so fail a function that is right when new."""
        if not (less := self.without_demos()):
            return
        small = (case for case in self.problem.cases if self.problem.is_small(case.question))
        for case in islice(small, _MOST_PROBES):
            if (verdict := self._verdict_on(case)) is not Verdict.ACCEPTED:
                if verdict.is_mistake and self._passes_as(less, case):
                    self.__exit__()
                    self.task = replace(self.task, submission=less)
                    self.__enter__()
                return

    def _passes_as(self, submission: Submission, case: Case) -> bool:
        options, stop = self.task.options, self.stop
        with suppress(LoadFailure), Session(self.problem, submission, options, 1, stop) as other:
            return other._verdict_on(case) is Verdict.ACCEPTED
        return False

    def _verdict_on(self, case: Case) -> Verdict:
        outcome = self.ask(case.question, _PROBE_SECONDS * stretch())
        is_right = not outcome.failure and case.fault(outcome.value) is None
        return Verdict.ACCEPTED if is_right else outcome.failure or Verdict.WRONG_ANSWER

    def limit(self, question: Kind) -> float:
        return self.problem.seconds(question) * stretch()

    def ask(self, question: Kind, at_most_seconds: float = float("inf")) -> Outcome:
        arguments = partial(self.problem.arguments, question)
        return self.call(Call(arguments, min(self.limit(question), at_most_seconds)))

    def ask_each(self, questions: Iterable[Kind]) -> Generator[Outcome, None, None]:
        arguments, is_small = self.problem.arguments, self.problem.is_small
        return self.call_each(
            Call(partial(arguments, question), self.limit(question), is_small(question))
            for question in questions
        )
