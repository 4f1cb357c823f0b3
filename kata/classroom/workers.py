"""The workers that grade a batch's submissions, and a pool of them on this machine."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from threading import Event

from kata import pipeline
from kata.grading.exam import Exam
from kata.grading.result import Result
from kata.languages.task import Options
from kata.sandbox.stop import Stop, never
from kata.submission.submission import Submission


@dataclass(frozen=True)
class Workers:
    executor: Executor
    # How many submissions it grades at once.
    slots: int
    # From a kata's name, a submission and its options to the result.
    grade: Callable[[str, Submission, Options], Result]
    # Raises once no more work can finish.
    check: Callable[[], None] = lambda: None
    # For each worker of a cluster that cannot confine submissions, the reason.
    unconfined: Sequence[str] = ()


def grade(
    exams: Mapping[str, Exam],
    kata: str,
    submission: Submission,
    options: Options,
    stop: Stop = never,
) -> Result:
    request = pipeline.Request(
        exams[kata], submission, options, second_chance=True, workers=1, stop=stop
    )
    return pipeline.grade(request)


@contextmanager
def local(exams: Mapping[str, Exam], jobs: int) -> Iterator[Workers]:
    # Threads suffice: they only wait for the processes that run the submissions.
    executor, finished = ThreadPoolExecutor(jobs), Event()
    try:
        yield Workers(executor, jobs, partial(grade, exams, stop=finished.is_set))
    finally:
        finished.set()
        executor.shutdown(cancel_futures=True)
