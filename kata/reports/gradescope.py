"""A result as Gradescope's results.json."""

import json

from click import unstyle

from kata.grading.result import CaseResult, Result
from kata.reports import text
from kata.reports.plain import inert, wrapped
from kata.runners.task import Verdict


def render(result: Result) -> str:
    """Students see the examples. The diagnosis may draw a hidden case, so only staff see it."""
    worth = 100 / result.total
    examples = [case for case in result.cases if case.example]
    passed = sum(case.verdict is Verdict.ACCEPTED for case in examples)
    summary = [f"{passed} of {len(examples)} examples passed.", *wrapped(result.message)]
    tests = [_test(case, worth) for case in result.cases]
    hidden_failures = (
        test for test in tests if test["visibility"] == "hidden" and test["status"] == "failed"
    )
    if test := next(hidden_failures, None):
        test["output"] = f"{test['output']}\n\n{unstyle(text.render(result))}"
    report = {
        "score": result.score,
        "output": "\n".join(summary),
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "stdout_visibility": "hidden",
        "extra_data": {"verdict": result.verdict, "seed": result.seed, "sandbox": result.sandbox},
        "tests": tests,
    }
    return json.dumps(report, indent=2)


def _test(case: CaseResult, worth: float) -> dict[str, object]:
    passed = case.verdict is Verdict.ACCEPTED
    lines = [case.verdict.words, text.outcome(case), case.message, *text.printed(case.output)]
    return {
        "name": inert(case.name),
        "score": round(worth * passed, 6),
        "max_score": round(worth, 6),
        "status": "passed" if passed else "failed",
        "output": inert("\n".join(filter(None, lines))),
        "visibility": "visible" if case.example else "hidden",
    }
