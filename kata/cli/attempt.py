"""Prints an attempt as it unfolds, for `kata test` and `kata watch`."""

import shlex
from contextlib import closing
from typing import NamedTuple

from click import style

from kata import pipeline
from kata.catalog.problem import Problem
from kata.cli import options, terminal
from kata.cli.report import ResultPrinter
from kata.errors import counted
from kata.grading.result import CaseResult, Result
from kata.languages.task import Verdict
from kata.practice import hints
from kata.practice.attempt import Attempt
from kata.practice.own_tests import OwnTests, Status
from kata.reports import html, text
from kata.reports.explanation import LEVELS_OF_DETAIL, error, quoted_output
from kata.reports.plain import reflowed, wrapped

# The rows of a screen that `watch` and the interviewer need below a report.
_PROMPT_ROWS, _INTERVIEWER_ROWS = 3, 4

_OWN_TESTS = {
    Status.NONE: "none yet. An interviewer expects a main with at least one test.",
    Status.NOT_CALLED: "none ran: there is a main, but nothing calls it.",
    Status.NEEDS_INPUT: "none ran: your main reads input, and it gets none here.",
    Status.UNCHECKED: "your main ran, but it asserts nothing.",
    Status.PASSED: "passed",
    Status.FAILED: "failed",
}


class GradedAttempt(NamedTuple):
    problem: Problem
    result: Result
    tests: OwnTests
    # False too if one of the candidate's own cases fails.
    passed: bool

    def page(self) -> bytes:
        return html.render(self.problem, self.result).encode()


def grade(attempt: Attempt, is_watched: bool, is_interview: bool = False) -> GradedAttempt:
    """Grades the attempt, prints the result and records it."""
    rows_after = _PROMPT_ROWS * is_watched + _INTERVIEWER_ROWS * is_interview
    report = ResultPrinter(attempt.submission.name, rows_after=rows_after)
    result = _follow(attempt, report)
    result.kata = "The interviewer's cases" if is_interview else result.kata
    passed, tests = attempt.verdict(result) is Verdict.ACCEPTED, OwnTests(Status.NONE)
    remarks = [] if attempt.is_whole else _wrong_expectations(attempt, result.cases)
    if attempt.is_whole:
        attempt.record(result)
    if attempt.is_whole and not result.message:
        if result.diagnosis:
            report.explain_early(result.diagnosis)
        with terminal.progress("Running your main and tests"):
            tests = attempt.run_own_tests()
        if is_interview or tests.status not in (Status.NONE, Status.NEEDS_INPUT):
            remarks += _own_tests(tests, passed)
    if not is_interview:
        can_add = attempt.keep_failure(result)
        remarks += _what_is_missing(attempt, result, passed)
        remarks += [] if passed or is_watched else _next_steps(attempt, can_add)
    report.show(None if is_watched and result.diagnosis else _this_command(attempt), remarks)
    attempt.folder.note_shown(report.assumed)
    return GradedAttempt(attempt.problem, result, tests, passed)


def _follow(attempt: Attempt, report: ResultPrinter) -> Result:
    """Runs the cases. The candidate's own are shown as soon as they end."""
    with terminal.progress("Grading") as progress, closing(attempt.events()) as events:
        for event in events:
            report.follow(event, progress)
            match event:
                case pipeline.Planned():
                    if attempt.folder.has_shown(report.assumed):
                        report.assumed = ""
                    for name in attempt.left_out:
                        terminal.say(
                            f"Your case {name!r} is left out: your signature cannot express it."
                        )
                case pipeline.CaseRan(result=own, is_own=True):
                    if len(attempt.own_results) == len(attempt.exam.own) or own.verdict.is_limit:
                        terminal.show([*_own_cases(attempt), ""])
    return report.result


def _what_is_missing(attempt: Attempt, result: Result, passed: bool) -> list[str]:
    folder = attempt.folder
    if (advice := folder.misplaced()) and not folder.has_work(attempt.kata):
        return wrapped(f"{folder.solution.name} is still the starter. {advice}")
    if not passed and result.verdict is Verdict.ACCEPTED:
        return ["Not solved yet: a case of your own fails, and the engine confirms it."]
    return []


def _next_steps(attempt: Attempt, can_add: bool) -> list[str]:
    steps = ["`kata add` keeps the input below in cases.yaml."] if can_add else []
    if attempt.is_whole and hints.for_kata(attempt.kata, attempt.folder.settings):
        steps.append("Stuck? Run `kata hint`.")
    return wrapped(" ".join(steps))


def _this_command(attempt: Attempt) -> str:
    words, usual = [*options.kata_command(), "test"], attempt.folder.options()
    words += [] if attempt.exam.seed is None else ["--seed", str(attempt.exam.seed)]
    for name in "entry", "python", "signature", "piece", "sandbox":
        if (value := getattr(attempt.options, name)) != getattr(usual, name):
            words += [f"--{name}", value]
    return shlex.join(words)


def _own_tests(tests: OwnTests, has_passed: bool) -> list[str]:
    """The report on the candidate's own tests, cut short while the kata's cases still fail."""
    title = "Your tests"
    first, *rest = wrapped(f"{title}   {_OWN_TESTS[tests.status]}")
    lines = [style(title, bold=True) + first.removeprefix(title), *rest]
    if not has_passed:
        return (
            lines
            + error(tests.message, "  ", LEVELS_OF_DETAIL[-1])
            + quoted_output(tests.output, most=2)
        )
    lines += wrapped(tests.message, "  ") + quoted_output(tests.output)
    if tests.status is Status.FAILED:
        lines += wrapped("The function passes every case here, so look at the test first.", "  ")
    return lines


def _own_cases(attempt: Attempt) -> list[str]:
    results = attempt.own_results
    failed = [case for case in results if case.verdict is not Verdict.ACCEPTED]
    title = f"Your cases   {len(results) - len(failed)} of {len(attempt.exam.own)}"
    first = text.case_line(failed[0]) if failed else []
    return [style(title, bold=True), *first, *_wrong_expectations(attempt, results)]


def _wrong_expectations(attempt: Attempt, results: list[CaseResult]) -> list[str]:
    passed = {case.name for case in results if case.verdict is Verdict.ACCEPTED}
    lines = []
    for name, contradiction in attempt.wrong_expectations.items():
        blame = ", not your code" if name in passed else " too"
        lines += wrapped(f"Your expectation is wrong{blame}: {contradiction}.", "  ")
    return lines


def show_coverage(attempt: Attempt) -> None:
    """Prints how many known mistakes the candidate's own cases would catch."""
    with terminal.progress("Trying known mistakes on your cases"):
        caught, known, missing = attempt.mistakes_caught()
    if known:
        said = f"\nYour cases would catch {caught} of {counted(known, 'known mistake')}."
        if caught < known:
            said += " Add edge cases to cases.yaml: interviewers ask for them."
        terminal.say(said)
        for sentence in missing:
            terminal.say(sentence)


def show_success(attempt: Attempt, result: Result) -> None:
    lines = ["", f"{'':<12}{'CPU time':>10}{'peak memory':>14}", _cost("yours", result)]
    terminal.show(lines)
    with terminal.progress("Timing the reference"):
        reference = attempt.reference()
    if reference:
        language = "" if result.language == reference.language else "  (in Python)"
        terminal.show(_cost("reference", reference) + language)
    if question := attempt.kata.question:
        terminal.show(["", style("The interviewer's follow-up question", bold=True)])
        terminal.show(reflowed(question, "  "))
        if attempt.kata.model_answer:
            terminal.show("  Give yours with `kata answer`, and see a model answer.")
    problem = attempt.problem
    if problem.solutions.get("accepted"):
        terminal.show("\nRead the lesson with `kata solution`, then go on with `kata next`.")
    elif len(problem.examples) == len(problem.cases) and not problem.sweep:
        terminal.show("\nThis problem holds only examples. Other inputs may still break your code.")
    else:
        terminal.show("\nGo on with `kata next`.")


def _cost(label: str, result: Result) -> str:
    seconds = sum(case.seconds for case in result.cases)
    memory = max(case.memory_mb for case in result.cases)
    return f"  {label:<10}{seconds:>8.3f} s{memory:>11.0f} MB"
