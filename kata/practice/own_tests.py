"""Runs the `main` and the tests that a candidate wrote into their own file."""

import re
import sys
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from kata.grading.pace import stretch
from kata.languages import language_of
from kata.languages.runner import Call, Runner
from kata.languages.task import LoadFailure, Options, Outcome, Task
from kata.practice.tokens import code_tokens, text_of
from kata.sandbox.stop import Stop, never
from kata.submission.submission import Submission
from kata.values import Signature

_SECONDS = 10.0
_MEMORY_MB = 1024
_NO_ARGUMENTS = Signature("main", ())
_SIGN_OF_TESTS = re.compile(r"(?i)__main__|assert|print|console$|test")
_SIGN_OF_A_CHECK = re.compile(r"(?i)assert|expect$|raise$|throw$|panic$|abort$|exit$|doctest$")
# JavaScript's console.assert only prints, and so do many tests written by hand.
_SAYS_FAILED = re.compile(
    r"""(?mx) (?: \bFAIL(?:ED)?
      | (?i: \b(?:test|case|check|assertion)\w* (?:\ \S+)? [^\w\n]+ fail(?:ed)?
           | \b\d+\ failed | ^[^\w\n]* fail(?:ed)? (?=[!.]*$|:) ) )
    \b (?!\ (?:to|as)\b)"""
)
_NONE_FAILED = re.compile(
    r"(?i)((?<!test )(?<!case )\b0|\bno)( tests?)?( cases?)? fail\w*"
    r"|fail\w*[ :=]{0,3}0(?![ ,]*[-!=<>\d])"
)
_SAYS_PASSED = re.compile(r"(?i)\b(pass(ed)?|ok)\b")
_SIGNS_OF_INPUT = {
    "input",
    "stdin",
    "Stdin",
    "Scanner",
    "BufferedReader",
    "cin",
    "scanf",
    "readline",
}


class Status(StrEnum):
    NONE = "none"
    NOT_CALLED = "not_called"
    # It stopped for want of input, which says nothing of the code.
    NEEDS_INPUT = "needs_input"
    # It ran to its end, but nothing in it can fail.
    UNCHECKED = "unchecked"
    # They ran, but not on the function that was graded. Only an interview looks for this.
    ELSEWHERE = "elsewhere"
    PASSED = "passed"
    FAILED = "failed"


class OwnTests(Struct, frozen=True):
    status: Status
    message: str = ""
    output: str = ""


def run_own_tests(
    submission: Submission, options: Options, stop: Stop = never, seconds: float = _SECONDS
) -> OwnTests:
    """Runs the file as a program with no input, and then any tests that need a framework."""
    words = [token.text for token in code_tokens(submission)]
    language = language_of(submission.name)
    has_main = any(each.name == "main" and not each.file for each in language.outline(submission))
    if options.program or not (has_main or any(map(_SIGN_OF_TESTS.match, words))):
        return OwnTests(Status.NONE)
    # Naming the kit's own interpreter gives the tests its packages, pytest among them.
    python = options.python or sys.executable
    options = replace(options, program=True, own_tests=True, entry=None, python=python)
    try:
        outcome = _run(submission, options, stop, seconds)
    except LoadFailure as failure:
        if not has_main:
            return OwnTests(Status.NONE)
        return OwnTests(Status.FAILED, str(failure), failure.output)
    output = outcome.output
    if outcome.failure and _SIGNS_OF_INPUT & {*words} and "Assert" not in outcome.exception:
        return OwnTests(Status.NEEDS_INPUT, output=output)
    if outcome.failure or says_failed(output):
        return OwnTests(Status.FAILED, outcome.message, output)
    if runner := language.test_runner(submission):
        outcome = _run(runner, options, stop, seconds)
        if outcome.failure:
            message = "" if outcome.exception == "exit" else outcome.message
            return OwnTests(Status.FAILED, message, outcome.output)
        return OwnTests(Status.PASSED, output=output)
    if has_main and not language.starts_at_main and words.count("main") == 1:
        return OwnTests(Status.NOT_CALLED, output=output)
    compares_by_hand = _SAYS_PASSED.search(output) and "fail" in text_of(submission).casefold()
    if compares_by_hand or any(map(_SIGN_OF_A_CHECK.match, words)):
        return OwnTests(Status.PASSED, output=output)
    return OwnTests(Status.UNCHECKED if output.strip() else Status.NONE, output=output)


def says_failed(output: str) -> bool:
    return bool(_SAYS_FAILED.search(_NONE_FAILED.sub("counted", output)))


def _run(submission: Submission, options: Options, stop: Stop, seconds: float) -> Outcome:
    task = Task(submission, _NO_ARGUMENTS, options, _SECONDS * stretch(), _MEMORY_MB)
    with Runner(task, stop=stop) as runner:
        return runner.call(Call(list, seconds * stretch()))
