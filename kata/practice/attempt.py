"""One run of `kata test`: the candidate's own cases and tests, then the kata's cases."""

from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Self

from kata import files, pipeline
from kata.catalog.problem import Case, Problem
from kata.diagnosis.coverage import Coverage, coverage
from kata.grading.exam import Exam, restated
from kata.grading.fitted import Fitted
from kata.grading.result import CaseResult, Result
from kata.languages.task import Options, Verdict
from kata.practice import assertions, cases_file
from kata.practice.folder import Folder
from kata.practice.own_tests import OwnTests, run_own_tests
from kata.sandbox.stop import Stop, never
from kata.submission.submission import Submission

# Between two saves, the engine's answers stay good.
_exam = lru_cache(maxsize=1)(Exam.of)


@dataclass
class Attempt:
    """One grade of a practice folder. Each step raises Cancelled once `stop` is true."""

    folder: Folder
    # The kata as it is written. The exam has it in the submission's own signature and piece.
    kata: Problem
    request: pipeline.Request
    # These two are the kata's own until `events` has fitted them to the submission.
    fit: Fitted
    exam: Exam
    # Why an own case's expected answer is wrong, by the case's name.
    wrong_expectations: dict[str, str] = field(default_factory=dict)
    # The names of own cases that the submission's signature cannot express.
    left_out: list[str] = field(default_factory=list)
    # The results of the own cases that have run so far.
    own_results: list[CaseResult] = field(default_factory=list)

    @classmethod
    def of(
        cls,
        folder: Folder,
        kata: Problem,
        options: Options,
        own_cases: Sequence[Case],
        seed: int | None = None,
        only: str | None = None,
        stop: Stop = never,
    ) -> Self:
        """Sets up an attempt. `only` names one case to run, the candidate's own or the kata's."""
        request = pipeline.Request(
            _exam(kata, seed),
            folder.submission(never=kata.own_files),
            options,
            only,
            own_cases=[case for case in own_cases if only in (None, case.name)],
            explain=folder.has_work(kata),
            every_group=False,
            stop=stop,
        )
        return cls(folder, kata, request, Fitted(kata), request.exam)

    @property
    def problem(self) -> Problem:
        return self.exam.problem

    @property
    def submission(self) -> Submission:
        return self.request.submission

    @property
    def options(self) -> Options:
        return self.request.options

    @property
    def stop(self) -> Stop:
        return self.request.stop

    @property
    def is_whole(self) -> bool:
        """Whether all the cases run. A run of one case does not count as an attempt."""
        return self.request.only is None

    def events(self) -> Generator[pipeline.Event, None, None]:
        with closing(pipeline.events(self.request)) as events:
            for event in events:
                match event:
                    case pipeline.Planned(exam, fit):
                        self.exam, self.fit = exam, fit
                        self._check_own_cases()
                    case pipeline.CaseRan(result=result, is_own=True):
                        self.own_results.append(result)
                yield event

    def _check_own_cases(self) -> None:
        for written in self.request.own_cases:
            if not (case := restated(self.problem, written)):
                self.left_out.append(written.name)
            elif text := replace(written, question=case.question).contradiction():
                self.wrong_expectations[case.name] = text

    def verdict(self, result: Result) -> Verdict:
        """The verdict of the first own case that failed, or else that of the kata's cases."""
        failed = (case.verdict for case in self.own_results if case.verdict is not Verdict.ACCEPTED)
        return next(failed, result.verdict)

    def run_own_tests(self) -> OwnTests:
        return run_own_tests(self.submission, self.options, self.stop)

    def record(self, result: Result) -> None:
        self.folder.record(self.kata, "attempt", self.verdict(result), mistakes_of(result))

    def keep_failure(self, result: Result) -> bool:
        """Keeps the counterexample for `kata add`. Returns whether there is one to add."""
        example = result.diagnosis.counterexample if result.diagnosis else None
        if not example or not example.case:
            return False
        stated = self.folder.settings.stated(self.kata)
        failing = cases_file.case_in(self.problem, example.case)
        if not (case := restated(stated, failing)):
            return False
        files.write_bytes(self.folder.last_failure, cases_file.holding(stated, case).encode())
        return all(failing.question != own.question for own in self.exam.own)

    def assertion(self, result: Result) -> str:
        """The counterexample as an assert for the candidate's file. Empty if it cannot be one."""
        example = result.diagnosis.counterexample if result.diagnosis else None
        if not example or not example.question:
            return ""
        case = Case("", example.question, self.problem.spelling)
        return assertions.assertion(self.folder.language, self.submission, case, self.options.entry)

    def mistakes_caught(self) -> Coverage:
        return coverage(self.problem, self.exam.own, self.options, self.stop)

    def reference(self) -> Result | None:
        """The kata's first accepted solution, measured here and now on the same cases."""
        for solution in self.problem.solutions.get("accepted", ())[:1]:
            submission = Submission(solution.file_name, solution.source)
            options = Options(sandbox=self.options.sandbox, private=self.options.private)
            result = pipeline.grade(
                pipeline.Request(self.exam, submission, options, explain=False, stop=self.stop)
            )
            return result if result.verdict is Verdict.ACCEPTED else None
        return None


def mistakes_of(result: Result) -> tuple[str, ...]:
    return tuple(result.diagnosis.mistakes) if result.diagnosis else ()
