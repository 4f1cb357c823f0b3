"""From a file's source alone: the function to grade, and the spellings that it may have."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from kata import values
from kata.catalog.problem import Problem
from kata.questions.spelling import Spelling
from kata.signatures import names, pieces
from kata.signatures.assignments import assignments
from kata.signatures.evidence import Evidence
from kata.signatures.styles import styled
from kata.signatures.usual import CHESSBOARD, answer_forms, is_usual, squares_of
from kata.submission import entry
from kata.submission.outline import Function, Parameter, WrittenCall

_MOST_CLASSES = 3
_MOST_ASSIGNMENTS = 200
_MOST_SPELLINGS = 48
_WORDS_FOR_A_SQUARE = {"square", "point", "pos", "position", "cell", "coord"}


def function_to_grade(
    problem: Problem, file: Evidence, name: str = "", is_any_piece: bool = False
) -> Function | None:
    """The function that could take the question in any spelling. Raises AmbiguousEntry for two.

    `name` is what `--signature` calls it.
    """
    piece = None if is_any_piece else problem.rules.fixed.get("piece")
    wanted = [name] if name else entry.usual_names(problem.signature)
    fitting = [each for each in file.functions if may_answer(problem, file, each)]
    # A file may hold a function for each piece.
    named = {each: pieces.named_in(each.name) for each in fitting if each.name not in wanted}
    others = [each for each, its in named.items() if piece and its and its != piece]
    if piece in named.values() and not file.entry:
        fitting = [each for each in fitting if each not in others]
    try:
        return entry.choose(
            file.functions, fitting.__contains__, file.entry, wanted, may_print=True
        )
    except entry.NoEntry:
        return None
    except entry.AmbiguousEntry as doubt:
        rivals = [each for each in doubt.functions if each not in others]
        called = [each for each in rivals if each in fitting and any(file.shown_types(each))]
        # The first piece's function need not be named for it, and the tests may still call only it.
        has_others = piece and pieces.has_other_moves(piece, file.text)
        its_own = [each for each in rivals if has_others and named.get(each) == piece]
        for likeliest in rivals, its_own, called:
            if len(likeliest) == 1:
                return likeliest[0]
        raise


def is_inner(problem: Problem, file: Evidence, function: Function) -> bool:
    """Whether the function is only a helper of another, which cannot take the question."""
    if file.entry or function.name in entry.usual_names(problem.signature):
        return False
    callers = [] if any(file.shown_types(function)) else file.callers(function)
    return any(not may_answer(problem, file, each) for each in callers)


def spellings(problem: Problem, file: Evidence, function: Function) -> list[Spelling]:
    """The spellings that the function's names, types and calls allow, the likeliest first."""
    found = list(islice(_allowed(problem, file, file.typed(function)), _MOST_SPELLINGS))
    # A function with the kata's own name and parameters numbers its rows as the kata does.
    usual = problem.signature
    given = [each.name for each in function.parameters]
    if function.name in entry.usual_names(usual) and given == usual.names:
        return [each for each in found if each.style.first == problem.spelling.style.first]
    calls = file.calls_of(function)
    return [each for each in found if _agrees_with(problem, each, calls)]


def may_answer(problem: Problem, file: Evidence, function: Function) -> bool:
    if function.returns is values.BOOL and problem.signature.returns is not values.BOOL:
        return False
    return any(assignments(problem, file.typed(function)))


def _allowed(problem: Problem, file: Evidence, function: Function) -> Iterator[Spelling]:
    forms, usual = file.language.pair_forms, problem.spelling.arguments
    records = [*forms[:2], *_classes(file.functions), *forms[2:]]
    returns_list = isinstance(function.returns, values.List)

    def strangeness(assignment: tuple[Spelling, list[Parameter]]) -> tuple[bool, int]:
        keys = assignment[0].arguments
        return keys != usual, len({*keys} & {"blocked", "board"} - {*usual})

    found = islice(assignments(problem, function), _MOST_ASSIGNMENTS)
    for spelling, parameters in sorted(found, key=strangeness):
        if returns_list:
            with suppress(IndexError):
                spelling = answer_forms(problem, spelling)[1]
        styles = styled(problem, spelling, parameters, records)
        ordered = sorted(styles, key=lambda each: not is_usual(problem, each))
        if spelling.assumed_sides == CHESSBOARD and not spelling.schema.sides(problem.rules.fixed):
            for size in file.sizes(function):
                yield from (each.changed(assumed_sides=(size, size)) for each in ordered)
        yield from ordered


def _agrees_with(problem: Problem, spelling: Spelling, calls: list[WrittenCall]) -> bool:
    """Whether the squares in the file's own calls could be written in this spelling."""
    slots = spelling.slots[spelling.to_constructor :]
    given = [
        value
        for call in calls
        for slot, value in zip(slots, call.arguments, strict=False)
        if slot.key in squares_of(problem)
    ]
    if texts := [each for each in given if isinstance(each, str)]:
        letters = "[A-Z]" if spelling.style.capitals else "[a-z]"
        return any(re.fullmatch(rf"{letters}\d+", each) for each in texts)
    numbers = [
        part for each in given for part in (each if isinstance(each, list | tuple) else [each])
    ]
    # A call with both a 0 and an 8 may be a test of bad input, and so shows nothing.
    return not (spelling.style.first == 1 and 0 in numbers and CHESSBOARD[0] not in numbers)


def _classes(functions: list[Function]) -> list[str]:
    """The names that may be the file's own class for a square, the likeliest first."""
    mentioned = sorted({name for each in functions for name in each.mentions})
    owners = [each.owner for each in functions if each.owner not in ("", "Solution")]
    likely = [name for name in [*owners, *mentioned] if name[0].isupper() and not name.isupper()]
    likely.sort(key=lambda name: _WORDS_FOR_A_SQUARE.isdisjoint(names.words(name)))
    return list(dict.fromkeys(likely))[:_MOST_CLASSES]
