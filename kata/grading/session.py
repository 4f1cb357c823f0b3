"""A loaded submission that can be asked about any question of its problem."""

from collections.abc import Generator, Iterable
from functools import partial

from kata.catalog.problem import Problem
from kata.grading.pace import stretch
from kata.questions.kind import Kind
from kata.runners.runner import Call, Runner
from kata.runners.task import Options, Outcome, Stop, Submission, Task, never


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
