"""A result as Gradescope's results.json."""

import json
from collections.abc import Sequence

from click import unstyle

from kata.grading.points import Award, Share
from kata.grading.result import CaseResult, Result
from kata.languages.task import Verdict
from kata.reports import explanation, text
from kata.reports.plain import inert, reflowed, wrapped

# Gradescope keeps "hidden" for tests that carry no points.
_LATER = "after_published"
_PLAIN = {
    "output_format": "text",
    "test_output_format": "text",
    "test_name_format": "text",
    "stdout_visibility": "hidden",
}


def render(
    result: Result, award: Award | None = None, out_of: float = 100, notes: Sequence[str] = ()
) -> str:
    """The text of results.json. Without an award, every case is worth the same.

    Students see the examples at once. The counterexample may draw another case, so it waits.
    """
    award = award or _evenly(result)
    scale = out_of / 100
    tests = [_test(*each, scale) for each in zip(result.cases, award.cases, strict=True)]
    failures = (
        test for test in tests if test["visibility"] == _LATER and test["status"] == "failed"
    )
    if test := next(failures, None):
        test["output"] = f"{test['output']}\n\n{unstyle(text.render(result))}"
    report = {
        "score": round(award.points * scale, 2),
        "output": "\n".join([*_summary(result, award), *map(inert, notes)]),
        **_PLAIN,
        "extra_data": {"verdict": result.verdict, "seed": result.seed, "sandbox": result.sandbox},
        "tests": tests,
    }
    return json.dumps(report, indent=2)


def not_graded(reason: str) -> str:
    """A results.json that says why there is no grade. Gradescope requires a score, so it has 0."""
    return json.dumps({"score": 0, "output": inert(f"Not graded. {reason}"), **_PLAIN}, indent=2)


def _evenly(result: Result) -> Award:
    worth = 100 / result.total
    passes = ((case.name, case.verdict is Verdict.ACCEPTED) for case in result.cases)
    return Award(result.score, [Share(name, ok, 1, worth * ok, worth) for name, ok in passes], [])


def _summary(result: Result, award: Award) -> list[str]:
    examples = [case for case in result.cases if case.example]
    passed = sum(case.verdict is Verdict.ACCEPTED for case in examples)
    lines = [
        f"{result.verdict.words.capitalize()}: {result.passed} of {result.total} cases passed.",
        f"{passed} of {len(examples)} examples passed.",
        *(f"  {group.name}: {group.passed} of {group.total}" for group in award.groups),
        *wrapped(result.assumed),
        *wrapped(result.message),
    ]
    if result.diagnosis and result.diagnosis.mistakes:
        lines += ["", *wrapped(explanation.naming(result.diagnosis.mistakes))]
        lines += reflowed(result.diagnosis.advice or "")
    return lines + wrapped(award.reason)


def _test(case: CaseResult, share: Share, scale: float) -> dict[str, object]:
    lines = [
        case.verdict.words,
        explanation.outcome(case),
        case.message,
        *explanation.quoted_output(case.output),
    ]
    return {
        "name": inert(case.name),
        "score": round(share.earned * scale, 6),
        "max_score": round(share.worth * scale, 6),
        "status": "passed" if share.passed else "failed",
        "output": inert("\n".join(filter(None, lines))),
        "visibility": "visible" if case.example else _LATER,
    }
