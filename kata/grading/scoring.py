"""Builds the `Result` from the outcome of each case."""

import json
from collections.abc import Sequence

from kata.catalog.problem import Case, Problem
from kata.catalog.sweep import is_sweep
from kata.grading.exam import Exam, check_answers
from kata.grading.groups import carry_points, group_of
from kata.grading.pace import stretch
from kata.grading.points import award, give_credit
from kata.grading.result import AppliedLimits, CaseResult, Diagnosis, Result, first_failure
from kata.grading.session import Session, judged
from kata.languages.task import LoadFailure, Outcome, Verdict
from kata.questions.answers import brief_json
from kata.values import Value

Ran = tuple[Case, Outcome]

_LONGEST_KEPT = 400


def verdict_of(case: Case, outcome: Outcome) -> Verdict:
    return judged(case, outcome)[0]


def shortened(value: Value) -> Value:
    """The value itself, or if it is long, its size in words."""
    if isinstance(value, list | str) and len(json.dumps(value)) > _LONGEST_KEPT:
        return brief_json(value)
    return value


def returned(outcome: Outcome) -> Value:
    """The outcome's value for a result. A null is the text "null", since None means no answer."""
    return "null" if outcome.value is None and not outcome.failure else shortened(outcome.value)


def case_result(session: Session, case: Case, outcome: Outcome) -> CaseResult:
    verdict, difference = judged(case, outcome)
    # A large case is slow to check, so it is checked only before it is held against anyone.
    if session.problem.is_small(case.question) or verdict is Verdict.WRONG_ANSWER:
        check_answers([case])
    return CaseResult(
        name=case.name,
        verdict=verdict,
        expected=shortened(case.expected),
        actual=returned(outcome),
        difference=difference,
        seconds=round(outcome.seconds, 6),
        output=outcome.output,
        message=outcome.message,
        limit_seconds=session.limit(case.question),
        memory_mb=round(outcome.memory_mb, 1),
        example=case.example,
        group=group_of(session.problem, case),
    )


def result_of(
    exam: Exam,
    session: Session,
    ran: Sequence[Ran],
    diagnosis: Diagnosis | None,
    was_cut_short: bool,
) -> Result:
    """The result for a submission that loaded."""
    result = _tallied(exam, session, ran)
    result.notes += session.launch.notes
    result.output, result.diagnosis = session.launch.output, diagnosis
    if was_cut_short:
        result.notes.append("The machine was too busy to time the later cases.")
    # A case that was left out for a limit in another group might have earned points.
    stopped = {case.group for case in result.cases if case.verdict.is_limit}
    if all(case.group in stopped for case in result.cases if case.verdict is Verdict.NOT_RUN):
        result.points = award(result, exam.problem).points
    return result


def not_loaded(exam: Exam, session: Session, failure: LoadFailure) -> Result:
    result = _tallied(exam, session, [])
    result.verdict, result.points = failure.verdict, 0.0
    result.message, result.output = str(failure), failure.output
    return result


def _tallied(exam: Exam, session: Session, ran: Sequence[Ran]) -> Result:
    problem = exam.problem
    of_case = {id(case): (case, outcome) for case, outcome in ran}
    # The input that the sweep ended on takes the place of the case that stands for them all.
    of_case |= {id(it): each for it in exam.sweep for each in ran if is_sweep(problem, each[0])}
    every = [of_case.get(id(case), (case, Outcome(Verdict.NOT_RUN))) for case in exam.cases]
    cases = [case_result(session, case, outcome) for case, outcome in every]
    for case, carries in zip(cases, carry_points(problem, exam.cases), strict=True):
        case.carries_points = carries
    give_credit(cases, [outcome.value for _, outcome in every])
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
        sandbox=session.sandbox,
        language=session.language.name,
        notes=[f"Not confined: {session.why_unconfined}"] if session.why_unconfined else [],
        limits=applied_limits(problem),
        cases=cases,
    )


def applied_limits(problem: Problem) -> AppliedLimits:
    return AppliedLimits(
        small_seconds=problem.limits.small_seconds * stretch(),
        large_seconds=max(problem.seconds(case.question) for case in problem.cases) * stretch(),
        load_seconds=problem.limits.load_seconds * stretch(),
        memory_mb=problem.memory_mb,
        stretch=stretch(),
    )
