"""The steps of a grade, in order. Every front end consumes the events that `events` yields.

fit the problem to the file -> choose its function and load it -> the candidate's own cases
    -> small cases and the sweep, with their first failure explained as soon as it comes
    -> large cases -> result
"""

from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass

from msgspec import structs

from kata.catalog.problem import Case
from kata.diagnosis.explainer import Explainer
from kata.grading import scoring
from kata.grading.exam import Exam
from kata.grading.fitted import Fitted
from kata.grading.result import CaseResult, Diagnosis, Result
from kata.grading.run import CaseRunner
from kata.grading.scoring import Ran
from kata.grading.session import Session
from kata.languages.runner import usual_workers
from kata.languages.task import LoadFailure, Options, Verdict
from kata.sandbox.stop import Stop, never
from kata.signatures.fit import fitted, misfit_notes
from kata.submission.submission import Submission


@dataclass(frozen=True)
class Request:
    """What to grade, and how."""

    exam: Exam
    submission: Submission
    options: Options
    # The name of the one case to run, which may be one of `own_cases`.
    only: str | None = None
    # The candidate's own. They run first, and are explained if they fail, but earn nothing.
    own_cases: Sequence[Case] = ()
    explain: bool = True
    # Whether a case that passes a limit stops only its own group, and not the whole run.
    every_group: bool = True
    # Whether a case or a load that runs out of time is tried once more.
    second_chance: bool = False
    # How many cases may run at once. None for as many as the machine has room for.
    workers: int | None = None
    stop: Stop = never


@dataclass(frozen=True)
class Planned:
    """The first event: the cases that will run, in the file's own signature and piece."""

    exam: Exam
    fit: Fitted


@dataclass(frozen=True)
class CaseRan:
    case: Case
    result: CaseResult
    is_own: bool = False


@dataclass(frozen=True)
class Explained:
    """A failure on the small cases, explained while the large ones run. They may overrule it."""

    diagnosis: Diagnosis


@dataclass(frozen=True)
class Graded:
    """The last event."""

    result: Result


Event = Planned | CaseRan | Explained | Graded


def grade(request: Request) -> Result:
    """The result, for a caller that shows no progress."""
    (result,) = (event.result for event in events(request) if isinstance(event, Graded))
    return result


def events(request: Request) -> Generator[Event, None, None]:
    """Grades a submission. Raises KataError if it cannot be graded; closing ends its processes."""
    submission, options = request.submission, request.options
    if request.exam.problem.signature.is_program:
        options = structs.replace(options, program=True)
    fit = Fitted(request.exam.problem)
    if options.signature or options.piece:
        fit = fitted(fit.problem, submission, options, request.stop)
    exam = request.exam.for_problem(fit.problem).with_own(request.own_cases).only(request.only)
    yield Planned(exam, fit)

    workers = request.workers or min(usual_workers(), len(exam.cases))
    session = Session(exam.problem, submission, options, workers, request.stop)
    try:
        with ExitStack() as cleanup:
            _load(session, cleanup, request.second_chance)
            result = yield from _run_cases(request, exam, session, cleanup)
    except LoadFailure as failure:
        result = scoring.not_loaded(exam, session, failure)

    fit.annotate(result)
    if result.verdict is not Verdict.ACCEPTED and not options.signature:
        result.notes += misfit_notes(exam.problem, submission, options)
    yield Graded(result)


def _load(session: Session, cleanup: ExitStack, second_chance: bool) -> None:
    """Chooses the function, and loads or compiles the file: see `languages.loading`."""
    try:
        cleanup.enter_context(session)
    except LoadFailure as failure:
        if not second_chance or failure.verdict is not Verdict.TIME_LIMIT:
            raise
        cleanup.enter_context(session)


def _run_cases(
    request: Request, exam: Exam, session: Session, cleanup: ExitStack
) -> Generator[Event, None, Result]:
    own = CaseRunner(session, cleanup)
    yield from _reported(session, own.each_alone(exam.own), is_own=True)

    cases = CaseRunner(session, cleanup, request.every_group, request.second_chance)
    explainer = Explainer(session, cases, cleanup)
    yield from _reported(session, cases.small(exam.small))
    cases.evidence += own.evidence if own.has_failed else []

    # The large cases start now, on the other cores, and are collected last.
    large = cases.each_alone(exam.large)
    # An early explanation helps only if a wait follows: for more cases, or to look into a limit.
    is_early = request.explain and (exam.sweep or exam.large or cases.has_hit_a_limit)
    for later in cases.sweep(exam.sweep), large:
        if is_early and (early := explainer.early()):
            yield Explained(early)
        yield from _reported(session, later)

    diagnosis = explainer.final() if request.explain else None
    return scoring.result_of(exam, session, cases.ran, diagnosis, cases.was_cut_short)


def _reported(session: Session, ran: Iterator[Ran], is_own: bool = False) -> Iterator[CaseRan]:
    for case, outcome in ran:
        yield CaseRan(case, scoring.case_result(session, case, outcome), is_own)
