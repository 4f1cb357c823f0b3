"""Mutation testing: puts small bugs into the candidate's code, to see which their tests notice."""

import dataclasses
import random
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from threading import Event

from msgspec.structs import replace

from kata import pipeline
from kata.catalog.problem import Problem
from kata.grading.exam import Exam
from kata.interview.state import Mutant
from kata.languages.runner import usual_workers
from kata.languages.task import Options, Verdict
from kata.practice.own_tests import Status, run_own_tests
from kata.practice.tokens import code_tokens, text_of
from kata.sandbox.stop import Cancelled, Stop
from kata.submission.submission import Submission

_FEWEST_BUGS, _ENOUGH_BUGS = 4, 8
_MOST_TRIED = 24
_MOST_WORKERS = 4
# A compiled language builds every copy twice, and someone is waiting.
_SECONDS_FOR_MORE, _LONGEST_SECONDS = 20, 60
_CASE_SECONDS = 0.5
_TEST_SECONDS = 3.0
_SWAPS = {"<": "<=", "<=": "<", ">": ">=", ">=": ">", "+": "-", "0": "1", "1": "2", "2": "1"}


def try_mutants(problem: Problem, submission: Submission, options: Options) -> list[Mutant]:
    """Runs the file's own tests on mutants that get a small case wrong, and returns those.

    `problem` is in the submission's own signature and piece.
    """
    usual = run_own_tests(submission, options)
    if usual.status not in (Status.PASSED, Status.UNCHECKED):
        return []
    hurried = replace(problem.limits, small_seconds=_CASE_SECONDS)
    problem = dataclasses.replace(problem, limits=hurried)
    exam = Exam(problem, tuple(case for case in problem.cases if problem.is_small(case.question)))
    options = replace(options, signature=None, piece=None)
    found: list[Mutant] = []
    finished, began = Event(), time.monotonic()

    def stop() -> bool:
        allowed = _LONGEST_SECONDS if len(found) < _FEWEST_BUGS else _SECONDS_FOR_MORE
        return finished.is_set() or time.monotonic() - began > allowed

    def tried(mutant: Mutant) -> Mutant | None:
        lines = text_of(submission).split("\n")
        lines[mutant.line - 1] = mutant.after
        changed = replace(submission, source="\n".join(lines).encode())
        if stop() or not _is_wrong(exam, changed, options, stop):
            return None
        seen = run_own_tests(changed, options, stop, _TEST_SECONDS)
        if seen.status is not usual.status:
            return replace(mutant, result="failed")
        return mutant if seen.output == usual.output else replace(mutant, result="printed")

    pool = ThreadPoolExecutor(min(usual_workers(), _MOST_WORKERS))
    try:
        with suppress(Cancelled):
            for mutant in filter(None, pool.map(tried, _mutants(submission))):
                found.append(mutant)
                if len(found) == _ENOUGH_BUGS:
                    break
    finally:
        finished.set()
        pool.shutdown(cancel_futures=True)
    return sorted(found, key=lambda mutant: mutant.line)


def _is_wrong(exam: Exam, submission: Submission, options: Options, stop: Stop) -> bool:
    """Whether the submission's first failure is a wrong answer or a crash, and not a limit."""
    request = pipeline.Request(
        exam, submission, options, explain=False, every_group=False, workers=1, stop=stop
    )
    with closing(pipeline.events(request)) as events:
        verdicts = (event.result.verdict for event in events if isinstance(event, pipeline.CaseRan))
        return next((each.is_mistake for each in verdicts if each is not Verdict.ACCEPTED), False)


def _mutants(submission: Submission) -> Iterator[Mutant]:
    """Yields one-token changes to the source, spread evenly over its lines."""
    text = text_of(submission)
    by_line: dict[int, list[tuple[int, str]]] = {}
    for at, old in code_tokens(submission):
        # Some lexers give an operator one character at a time.
        if old in ("<", ">") and text[at + 1 : at + 2] == "=":
            old += "="
        neighbours = text[at - 1 : at] + text[at + len(old) : at + len(old) + 1]
        if old in _SWAPS and not (old in "+<>" and set(neighbours) & set("+<>")):
            by_line.setdefault(text.count("\n", 0, at) + 1, []).append((at, old))
    chance = random.Random(0).random
    turns = [
        (turn + chance(), line, at, old)
        for line, places in by_line.items()
        for turn, (at, old) in enumerate(sorted(places, key=lambda _: chance()))
    ]
    for _, line, at, old in sorted(turns)[:_MOST_TRIED]:
        before, column = text.split("\n")[line - 1], at - text.rfind("\n", 0, at)
        after = before[: column - 1] + _SWAPS[old] + before[column - 1 + len(old) :]
        change = f"`{old}` in column {column} made `{_SWAPS[old]}`"
        yield Mutant(line, change, "missed", before, after)
