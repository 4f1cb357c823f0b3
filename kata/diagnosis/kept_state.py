"""Explains code that is right on its first call or test, and wrong on a later one."""

from msgspec.structs import replace

from kata.catalog.problem import Case, Problem
from kata.grading.counterexample import describe
from kata.grading.result import Diagnosis
from kata.grading.shared_process import KeptState
from kata.languages.judge_text import has_many_tests

NAME = "keeps_state_between_calls"
ADVICE = (
    "Something that one call changes is still there in the next. Look for a visited set, queue,"
    " memo or best answer that is global, static or a default argument, and make it anew in each"
    " call. An interviewer's tests call your function many times in one process."
)
# For a whole program whose input holds several tests.
TESTS_NAME = "fails_after_an_earlier_test"
TESTS_ADVICE = (
    "One input holds several tests. See that the program reads all of each test, answers every one"
    " on a line of its own, and starts each with a new visited table and an empty queue."
)


def name_and_advice(problem: Problem) -> tuple[str, str]:
    return (TESTS_NAME, TESTS_ADVICE) if has_many_tests(problem.signature) else (NAME, ADVICE)


def with_kept_state(found: Diagnosis | None, problem: Problem, kept: KeptState) -> Diagnosis:
    """Adds this mistake to whatever else was found."""
    found, (name, advice) = found or Diagnosis(), name_and_advice(problem)
    call, given = ("call", "called on") if name == NAME else ("test", "given")
    failing = _input_text(problem, kept.case)
    if list(kept.earlier) == [kept.case]:
        calls = f"It is right on {failing}, and fails when {given} it again."
    else:
        one, *others = kept.earlier
        before = f"a {call} on {_input_text(problem, one)}"
        before = f"{len(kept.earlier)} other {call}s" if others else before
        calls = f"As the first {call}, it is right on {failing}."
        calls += f" After {before}, it fails on that."
    mistakes = [*found.mistakes, name]
    return replace(
        found,
        mistake=mistakes[0],
        mistakes=mistakes,
        observations=[*found.observations, calls],
        advice="\n\n".join(filter(None, [found.advice, advice])),
    )


def _input_text(problem: Problem, case: Case) -> str:
    return ", ".join(line.strip() for line in describe(problem, case.question))
