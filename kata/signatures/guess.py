"""Settles by probes what the source leaves open: how squares and the answer are written."""

from collections import Counter
from typing import Any

from kata.catalog.problem import Problem
from kata.errors import KataError
from kata.languages import lenient
from kata.languages.task import Outcome, Verdict
from kata.questions.spelling import Spelling
from kata.signatures.probing import Caller, Trial
from kata.signatures.usual import INTEGERS, answer_forms

_PROBES_AT_A_GLANCE = 4
_MOST_PROMISING = 4
# Once a spelling scores this, only its sort of square is tried, and only a few more layouts.
_PROMISING, _LAYOUTS_AFTER = 0.6, 12
# A spelling that counts from another first row must score this much more than the kata's own.
# `<= n` in code that counts from 0 is a commoner slip than `0 <=` in code that counts from 1.
_PENALTY_FOR_FIRST_ROW = 0.1
# If more than this share of the calls return one value, the answer is sought in what is printed.
_MOSTLY = 0.6


def trials(caller: Caller, spellings: list[Spelling], stated: dict[str, Any]) -> list[Trial]:
    """Probes the spellings and returns their trials, the best first.

    `stated` holds the fields of the answer that `--signature` settles.
    """
    glances: list[tuple[Trial, Spelling]] = []
    last = len(spellings)
    for at, spelling in enumerate(spellings):
        # Code that is given the wrong sort of square often hangs, and each hang takes seconds.
        shown = {_sort_of_square(each) for glance, each in glances if glance.score > _PROMISING}
        if at > last or (shown and _sort_of_square(spelling) not in shown):
            continue
        glances.append((glance := _trial(caller, spelling, stated, _PROBES_AT_A_GLANCE), spelling))
        if glance.score == 1:
            if (trial := caller.quick_trial(glance.spelling)).score < 1:
                trial = _trial(caller, spelling, stated)
            if trial.score == 1:
                return [trial]
        if spelling.layout and glance.score > _PROMISING:
            last = min(last, at + _LAYOUTS_AFTER)
    glances.sort(key=lambda each: each[0].score, reverse=True)
    least = glances[0][0].score / 2
    few = [spelling for glance, spelling in glances[:_MOST_PROMISING] if glance.score > least]
    tried = [_trial(caller, spelling, stated) for spelling in few or [glances[0][1]]]
    tried.sort(key=lambda trial: _merit(caller.problem, trial), reverse=True)
    return tried + [glance for glance, _ in glances[len(tried) :]]


def _sort_of_square(spelling: Spelling) -> tuple[str, str]:
    """A square's style and record, with a list and a tuple counted as the same."""
    # Code that is written for one of the two may half work with the other.
    return spelling.style.square, spelling.style.record.removeprefix("tuple")


def _merit(problem: Problem, trial: Trial) -> float:
    is_moved = trial.spelling.style.first != problem.spelling.style.first
    return trial.score - _PENALTY_FOR_FIRST_ROW if is_moved and trial.score < 1 else trial.score


def _trial(
    caller: Caller, spelling: Spelling, stated: dict[str, Any], count: int | None = None
) -> Trial:
    """The spelling's trial on `count` probes, or all, in the answer form that scores best."""
    questions = caller.probes(spelling)[:count]
    try:
        plain = caller.trial(spelling, questions)
        if plain.score == 1:
            return plain
        if not count and all(each.failure is Verdict.RUNTIME_ERROR for _, each in plain.seen):
            # Code that crashes whenever it must move may still answer when no move is needed.
            questions.sort(key=lambda question: question.answer() != 0)
            plain = caller.trial(spelling, questions)
        came = [outcome for _, outcome in caller.ask(spelling, questions)]
        forms = (each.changed(**stated) for each in _other_forms(caller.problem, spelling, came))
        tried = [caller.trial(each, questions) for each in dict.fromkeys(forms)]
        return max([plain, *tried], key=lambda each: each.score)
    except KataError as error:
        if type(error) is not KataError:
            raise
        # The question cannot be written so: a rook has no list of offsets, say.
        return Trial(spelling, [], -1)


def _other_forms(problem: Problem, spelling: Spelling, came: list[Outcome]) -> list[Spelling]:
    """The spelling with each other answer form that the outcomes suggest, such as a route.

    If the text of an answer holds a count, that is graded, whatever comes with it.
    """
    answered = [each for each in came if each.failure in (None, Verdict.WRONG_ANSWER)]
    if not answered:
        return []
    [(_, alike)] = Counter(repr(each.value) for each in answered).most_common(1)
    prints = alike > _MOSTLY * len(answered) and any(each.stdout.strip() for each in answered)
    is_printed = spelling.is_printed or prints
    forms = answer_forms(problem, spelling)
    routes = [each for each in forms if each.answer == "route"]
    counts = [each for each in forms if each.signature.returns in INTEGERS]
    texts = [lenient.text_of(each, is_printed) for each in answered]
    if not any(texts):
        return routes if spelling.answer == "route" else []
    in_text = counts if counts and any(map(lenient.counts_in, texts)) else routes
    return ([] if is_printed else routes) + [
        each.changed(answer_position=position, is_printed=is_printed)
        for each in in_text
        for position in ("last", "first")
    ]
