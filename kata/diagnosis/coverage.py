"""Measures which of a problem's known mistakes a set of cases would catch."""

from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from math import inf
from typing import NamedTuple

from kata.catalog.problem import Case, Problem
from kata.diagnosis.catalogue import hypotheses
from kata.diagnosis.features import CaseContext, features_of
from kata.diagnosis.hypothesis import RIGHT, USUAL_ALLOWANCE, Modelled
from kata.diagnosis.known import known_mistakes
from kata.diagnosis.own import wrong_solutions
from kata.grading.scoring import verdict_of
from kata.languages.task import Options, Verdict
from kata.sandbox.stop import Stop, never

# More steps a second than a Python solution makes.
_STEPS_A_SECOND = 30_000_000
# A longer list of cases to add would not be read.
_MAX_ADVICE = 3
# Every form of every mistake is run on many cases, so each run gets less than usual.
_QUICK_ALLOWANCE = USUAL_ALLOWANCE // 2
# A candidate is waiting, so each form of a mistake gets this many steps on the problem's cases.
_STEPS_FOR_A_FORM = 20_000


class Coverage(NamedTuple):
    """How many of the known mistakes a candidate's cases catch."""

    caught: int
    known: int
    # What kinds of case are missing, the most useful first.
    advice: list[str]


class Audit(NamedTuple):
    """The mistakes that a problem's stored cases catch, and those that they miss."""

    caught: set[str]
    # For each mistake that passes every stored case in some form, an input that it fails.
    holes: dict[str, Case]


def coverage(
    problem: Problem, cases: Sequence[Case], options: Options, stop: Stop = never
) -> Coverage:
    """Counts how many of the mistakes that the problem's cases catch these cases catch too."""
    features = features_of(problem)
    # A handout has only its examples, which are too few to tell what can go wrong.
    is_handout = len(problem.examples) == len(problem.cases)
    yardstick = [*features.cases, *features.probes] if is_handout else features.cases
    theirs = sorted(
        (CaseContext(features, case) for case in cases), key=lambda context: context.area
    )
    known: set[str] = set()
    escaped: dict[str, str] = {}
    for hypothesis in _in_one_order(hypotheses(features)):
        name = hypothesis.model.NAME
        if hypothesis.is_slow or name in escaped:
            continue
        if _witness(hypothesis, theirs, 10 * USUAL_ALLOWANCE, 10 * USUAL_ALLOWANCE):
            known.add(name)
        elif _witness(hypothesis, yardstick, _QUICK_ALLOWANCE, _STEPS_FOR_A_FORM):
            escaped[name] = hypothesis.model.CAUGHT_BY
    with ExitStack() as cleanup:
        for own in wrong_solutions(problem, options, stop, cleanup):
            known |= own.names
            if all(verdict_of(case, own.ask(case.question)) is Verdict.ACCEPTED for case in cases):
                escaped = dict.fromkeys(own.names, "") | escaped
    known |= escaped.keys()
    wanted = [kind for kind in escaped.values() if kind]
    best = sorted(dict.fromkeys(wanted), key=wanted.count, reverse=True)[:_MAX_ADVICE]
    return Coverage(len(known) - len(escaped), len(known), [f"Add a case {it}." for it in best])


def audit(problem: Problem) -> Audit:
    """Finds the mistakes that pass every stored case, but fail on a small generated input."""
    features = features_of(problem)
    found = Audit(set(), {})
    for hypothesis in _in_one_order(hypotheses(features)):
        name = hypothesis.model.NAME
        if name in found.holes:
            continue
        if _witness(hypothesis, features.cases, _QUICK_ALLOWANCE):
            found.caught.add(name)
        elif witness := _witness(hypothesis, features.probes[::2], _QUICK_ALLOWANCE):
            if _witness(hypothesis, features.cases, 4 * USUAL_ALLOWANCE):
                found.caught.add(name)
            else:
                found.holes[name] = witness.case
    found.caught.difference_update(found.holes)
    return found


def can_happen(problem: Problem, mistake: str) -> bool:
    """Whether code with this mistake fails a stored case.

    For a mistake that has no model, it is enough that the problem knows its name.
    """
    features = features_of(problem)
    if forms := [each for each in hypotheses(features) if mistake == each.model.NAME]:
        return any(
            _witness(each, features.cases, _QUICK_ALLOWANCE) for each in _in_one_order(forms)
        )
    return mistake in known_mistakes(problem)


def _in_one_order(listed: Iterable[Modelled]) -> Iterable[Modelled]:
    """Drops the hypotheses that differ from an earlier one only in the order of the moves."""
    first = None
    for hypothesis in listed:
        first = first or hypothesis.form.get("order")
        if hypothesis.form.get("order", first) is first:
            yield hypothesis


def _witness(
    hypothesis: Modelled, contexts: Iterable[CaseContext], allowance: float, in_all: float = inf
) -> CaseContext | None:
    """The first input on which the hypothesis is sure to fail.

    The model may take `allowance` steps on each input, and `in_all` steps on them all.
    """
    if hypothesis.is_slow:
        return next((context for context in contexts if _is_too_slow(hypothesis, context)), None)
    for context in contexts:
        predicted, steps = hypothesis.run(context, allowance)
        if predicted:
            right = RIGHT.run(context, USUAL_ALLOWANCE)[0]
            if any(predicted.crashes.values()) or (right and not predicted.allows(right.value)):
                return context
        if (in_all := in_all - steps) <= 0:
            break
    return None


def _is_too_slow(hypothesis: Modelled, context: CaseContext) -> bool:
    return hypothesis.work(context)[0] > _STEPS_A_SECOND * context.features.problem.seconds(
        context.question
    )
