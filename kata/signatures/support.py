"""Whether a file's failures are its own, or may come of how the kit called it."""

import re
from contextlib import suppress

from kata.catalog.problem import Problem
from kata.languages import lenient
from kata.languages.task import Outcome, Verdict
from kata.questions.spelling import LITERAL, Slot
from kata.signatures import names
from kata.signatures.evidence import Evidence
from kata.signatures.probing import Trial, no_way_in
from kata.signatures.usual import INTEGERS, squares_of
from kata.submission.entry import usual_names
from kata.submission.outline import Function, Parameter
from kata.values import List, Pair

_NEEDS_SET_UP = "it seems to need other code to run first"

# Errors that come of what the code was written for, and not of a slip in it.
_WRITTEN_FOR_ELSEWHERE = {
    r"cannot be called as|is no function|has no place for": "the kit cannot make what it takes",
    r"\b(document|window|alert|prompt) is not defined": "it needs a browser page",
    r"No module named|Cannot find (module|package)": "it needs a module that is not there",
}
_KEEPS_ITS_ANSWER = re.compile(r"\b(self|this)\.\w+ ?=[^=]|\bglobal\b")
_UNDEFINED_NAME = ("NameError", "ReferenceError", "UnboundLocalError")


def doubt(problem: Problem, file: Evidence, function: Function | None, trial: Trial) -> str:
    """Why no verdict can rest on this trial. Empty if one can. A program has no `function`."""
    outcomes = [outcome for _, outcome in trial.seen]
    if trial.right == 1:
        return ""
    if not outcomes:
        return "the question cannot be written as its parameters need"
    for sign, why in _WRITTEN_FOR_ELSEWHERE.items():
        if any(re.search(sign, each.message) for each in outcomes):
            return why
    needs_set_up = function and file.needs_set_up(function)
    if outcomes[0].failure is Verdict.LOAD_ERROR:
        return _NEEDS_SET_UP if needs_set_up else ""
    if any(_is_unreadable(each, trial) for each in outcomes):
        return "no one count or route could be found in what came back"
    # Most answers right, or all off by one, is no accident: it has understood the question.
    if max(trial.right, trial.off_by_one) > 0.5:
        return ""
    if not function:
        return "it gave few right answers in any layout of the input"
    if needs_set_up:
        return _NEEDS_SET_UP
    if not _is_plain(problem, file, function, trial):
        return "it gave few right answers, and nothing shows that it takes what it was given"
    return ""


def _is_unreadable(outcome: Outcome, trial: Trial) -> bool:
    spelling = trial.spelling
    if spelling.answer_position and spelling.answer != "route" and not outcome.failure:
        return len({*lenient.counts_in(lenient.text_of(outcome, spelling.is_printed))}) > 1
    if outcome.failure is not Verdict.WRONG_ANSWER or outcome.value == "NaN":
        return False
    with suppress(LookupError):
        no_way_in(outcome)
        return False
    return True


def _is_plain(problem: Problem, file: Evidence, function: Function, trial: Trial) -> bool:
    """Whether the source says what each parameter is, and that the answer is returned."""
    usual = problem.signature
    if function.name in usual_names(usual) and not trial.spelling.answer_position:
        return True
    outcomes = [outcome for _, outcome in trial.seen]
    # It was called just as the file calls it, so a crash is its own.
    is_demonstrated = sum(map(bool, file.shown_types(function))) == len(trial.spelling.slots)
    if is_demonstrated and any(each.failure is Verdict.RUNTIME_ERROR for each in outcomes):
        return True
    if trial.spelling.answer_position or trial.spelling.is_printed:
        return False
    parameters = *function.constructor, *file.typed(function).parameters
    declared = {each.name: each for each in parameters}
    given = [(slot, declared[slot.name]) for slot in trial.spelling.slots if slot.key != LITERAL]
    squares = [each for slot, each in given if slot.key in squares_of(problem)]
    others = [(slot, each) for slot, each in given if slot.key not in squares_of(problem)]
    is_named = all(names.roles(each.name) or isinstance(each.type, Pair | List) for each in squares)
    if not all(_says_what_it_is(file, function, *each) for each in others):
        return False
    if not is_named and len(squares) != len(squares_of(problem)):
        return False
    if not function.returns_value:
        return _forgets_to_return(file, function)
    # An undefined name is the file's own fault, whatever the arguments are.
    if all(each.exception in _UNDEFINED_NAME for each in outcomes):
        return True
    tells_squares_apart = len({repr(each.value) for each in outcomes if not each.failure}) > 1
    is_shown = any(each.type or file.is_taken_apart(function, each) for each in squares)
    return (
        tells_squares_apart or is_shown or trial.spelling.style.square == "integers" or not squares
    )


def _says_what_it_is(file: Evidence, function: Function, slot: Slot, parameter: Parameter) -> bool:
    """Whether the name, type or use of a parameter that is not a square confirms its role."""
    roles = [role.what for role in names.roles(parameter.name)]
    if slot.key in ("rows", "cols", "n"):
        return roles[:1] == ["size"] or (bool(roles) and parameter.type in INTEGERS)
    if slot.key == "board":
        # The name is not enough: a `board` may be an object as well as a list of rows.
        return bool(parameter.type) or f"{parameter.name}[" in file.code_of(function)
    return bool(parameter.type) or parameter.name == slot.key or roles[:1] == [slot.key]


def _forgets_to_return(file: Evidence, function: Function) -> bool:
    """Whether the function computes an answer and drops it, without printing or storing it."""
    is_elsewhere = any(each.prints for each in file.reached(function))
    if is_elsewhere or file.language.is_typed or _KEEPS_ITS_ANSWER.search(function.source):
        return False
    return bool(re.search(r"\breturn +[^\s;}]", file.code_of(function)))
