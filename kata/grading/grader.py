"""Grades one submission."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from kata.board import as_int
from kata.catalog import loader
from kata.catalog.problem import Case, Problem
from kata.errors import KataError, brief, unknown
from kata.grading import fresh
from kata.grading.diagnosis import diagnose
from kata.grading.mistakes import KnownMistakes
from kata.grading.pace import stretch
from kata.grading.result import AppliedLimits, CaseResult, Result, first_failure
from kata.grading.session import Session
from kata.runners.runner import cores
from kata.runners.task import LoadFailure, Options, Outcome, Stop, Submission, Verdict, never

__all__ = ["Exam", "Result", "grade", "grade_submission"]

_MOST_LANES = 16

Ran = tuple[Case, Outcome]
OnCase = Callable[[Case, CaseResult], None]


class Exam(Struct, frozen=True):
    """A problem with the cases to grade on, in the order that they run."""

    problem: Problem
    cases: tuple[Case, ...]
    seed: int | None = None

    @classmethod
    def of(cls, problem: Problem, seed: int | None = None, only: str | None = None) -> "Exam":
        cases = [*problem.cases, *(fresh.seeded_cases(problem, seed) if seed is not None else [])]
        exam = cls(problem, tuple(sorted(cases, key=lambda case: case.puzzle.size)), seed)
        return exam if only is None else exam.only(only)

    def only(self, name: str) -> "Exam":
        names = [case.name for case in self.cases]
        if name not in names:
            raise KataError(unknown("case", name, names))
        return replace(self, cases=(self.cases[names.index(name)],))


def grade(
    problem: str | os.PathLike[str],
    submission: str | os.PathLike[str],
    *,
    seed: int | None = None,
    entry: str | None = None,
    sandbox: Literal["auto", "require", "off"] = "auto",
) -> Result:
    """Grades the file `submission` on a kata, given by name or by path."""
    if sandbox not in ("auto", "require", "off"):
        raise KataError(unknown("sandbox", str(sandbox), ["auto", "require", "off"]))
    for given in problem, submission:
        if not isinstance(given, str | os.PathLike):
            raise KataError(f"{brief(given)} is not a name or a path")
    exam = Exam.of(loader.load(problem), None if seed is None else as_int(seed, "seed"))
    path = Path(submission)
    options = Options(entry=entry, sandbox=sandbox, private=(path.parent,))
    return grade_submission(exam, Submission.read(path), options)


def grade_submission(
    exam: Exam,
    submission: Submission,
    options: Options,
    *,
    lanes: int | None = None,
    own_cases: Sequence[Case] = (),
    with_diagnosis: bool = True,
    second_chance: bool = False,
    on_case: OnCase = lambda case, result: None,
    stop: Stop = never,
) -> Result:
    """`own_cases` run first and go to `on_case`, but they are no part of the result.

    With `second_chance`, a case or a load that runs out of time is tried once more.
    """
    problem = exam.problem
    lanes = lanes or min(cores(), _MOST_LANES, len(exam.cases))
    options = replace(options, private=(*options.private, problem.path.parent))
    session = Session(problem, submission, options, lanes, stop)
    try:
        with ExitStack() as cleanup:
            # Loading is all waiting, so the engine checks the small answers meanwhile.
            with ThreadPoolExecutor(1) as meanwhile:
                small = [case for case in exam.cases if problem.is_small(case.puzzle)]
                checking = meanwhile.submit(check_answers, small)
                _load(session, cleanup, second_chance)
            checking.result()
            _run(session, own_cases, on_case, second_chance)
            ran = _run(session, exam.cases, on_case, second_chance)
            result = _result(exam, session, ran)
            result.notes += session.launch.notes
            result.output = session.launch.output
            if with_diagnosis:
                result.diagnosis = diagnose(
                    session, ran, KnownMistakes(problem, options, lanes, stop)
                )
    except LoadFailure as failure:
        result = _result(exam, session, [])
        result.verdict, result.message, result.output = (
            failure.verdict,
            str(failure),
            failure.output,
        )
    return result


def check_answers(cases: Sequence[Case]) -> None:
    for case in cases:
        if contradiction := case.contradiction():
            raise KataError(f"bad problem file: {contradiction}")


def case_result(session: Session, case: Case, outcome: Outcome) -> CaseResult:
    verdict = outcome.verdict(case.expected)
    # A large case is slow to check, so it is checked only before it is held against anyone.
    if session.problem.is_small(case.puzzle) or verdict is Verdict.WRONG_ANSWER:
        check_answers([case])
    return CaseResult(
        name=case.name,
        verdict=verdict,
        expected=case.expected,
        actual=outcome.value,
        seconds=round(outcome.seconds, 6),
        output=outcome.output,
        message=outcome.message,
        limit_seconds=session.limit(case.puzzle),
        memory_mb=round(outcome.memory_mb, 1),
        example=case.example,
    )


def _load(session: Session, cleanup: ExitStack, second_chance: bool) -> None:
    try:
        cleanup.enter_context(session)
    except LoadFailure as failure:
        if not second_chance or failure.verdict is not Verdict.TIME_LIMIT:
            raise
        cleanup.enter_context(session)


def _run(
    session: Session, cases: Sequence[Case], on_case: OnCase, second_chance: bool
) -> list[Ran]:
    """Runs cases in order, up to and including the first that passes a limit."""
    ran = []
    with closing(session.ask_each(case.puzzle for case in cases)) as outcomes:
        for case, outcome in zip(cases, outcomes, strict=True):
            # A busy machine can cause either.
            unlucky = outcome.failure is Verdict.TIME_LIMIT or outcome.exception == "SIGKILL"
            if second_chance and unlucky:
                outcome = session.ask(case.puzzle)
            ran.append((case, outcome))
            result = case_result(session, case, outcome)
            on_case(case, result)
            if result.verdict.is_limit:
                break
    return ran


def _result(exam: Exam, session: Session, ran: list[Ran]) -> Result:
    problem = exam.problem
    outcomes = [outcome for _, outcome in ran]
    outcomes += [Outcome(Verdict.NOT_RUN)] * (len(exam.cases) - len(ran))
    cases = [case_result(session, *each) for each in zip(exam.cases, outcomes, strict=True)]
    passed = sum(case.verdict is Verdict.ACCEPTED for case in cases)
    failure = first_failure(cases)
    return Result(
        kata=problem.name,
        submission=session.task.submission.name,
        verdict=failure.verdict if failure else Verdict.ACCEPTED,
        passed=passed,
        total=len(cases),
        score=round(100 * passed / len(cases), 1),
        seed=exam.seed,
        sandbox="bubblewrap" if session.confined else "none",
        language=session.language.name,
        notes=[f"Not confined: {session.why_unconfined}"] if session.why_unconfined else [],
        limits=applied_limits(problem),
        cases=cases,
    )


def applied_limits(problem: Problem) -> AppliedLimits:
    return AppliedLimits(
        small_seconds=problem.limits.small_seconds * stretch(),
        large_seconds=max(problem.seconds(case.puzzle) for case in problem.cases) * stretch(),
        load_seconds=problem.limits.load_seconds * stretch(),
        memory_mb=problem.memory_mb,
        stretch=stretch(),
    )
