"""What a problem's own spelling settles, before any file is read."""

from typing import cast

from kata import values
from kata.catalog.problem import Problem
from kata.questions.grid import SQUARE_HINTS, GridKind
from kata.questions.spelling import Slot, Spelling

CHESSBOARD = (8, 8)
INTEGERS = (values.INT, values.LONG)


def squares_of(problem: Problem) -> list[str]:
    """The keys that are one square each, in order."""
    schema = problem.spelling.schema
    hints = (schema.keys | schema.derived).items()
    keys = [key for key, hint in hints if hint in SQUARE_HINTS]
    return [key for key in keys if key not in problem.spelling.ignored]


def with_slots(problem: Problem, slots: tuple[Slot, ...]) -> Spelling:
    """A spelling with these parameters, and all else as the problem has it."""
    usual, schema = problem.spelling, problem.spelling.schema
    keys = usual.changed(slots=slots).arguments
    is_sized = "rows" in schema.told(keys) or not usual.has_edges
    return usual.changed(
        slots=slots,
        drawn=tuple(key for key in usual.drawn if "board" in keys and key not in keys),
        assumed_sides=None if is_sized else schema.sides(problem.rules.fixed) or CHESSBOARD,
    )


def tells_all(problem: Problem, spelling: Spelling) -> bool:
    """Whether the spelling's parameters give every part of the question that varies."""
    told = spelling.schema.told([*spelling.arguments, *spelling.drawn])
    fixed = {key for key, value in problem.rules.fixed.items() if key != "blocked" or not value}
    # The sides need not be given, since the cases are fitted to those that the signature allows.
    return {*spelling.schema.parts} <= {*told, *fixed, "rows", "cols"}


def as_program(spelling: Spelling) -> Spelling:
    """The spelling for a whole program, whose count is the last number that it prints."""
    is_count = spelling.signature.returns in INTEGERS and not spelling.signature.is_program
    return spelling.changed(is_printed=True, answer_position="last" if is_count else "")


def places(spelling: Spelling) -> list[Slot]:
    """The spelling's slots, without their names."""
    return [slot._replace(name="") for slot in spelling.slots]


def is_usual(problem: Problem, spelling: Spelling) -> bool:
    """Whether the spelling differs from the problem's own only by its names."""
    usual = problem.spelling
    renamed = spelling.changed(function=usual.function, slots=usual.slots, assumed_sides=None)
    return places(spelling) == places(usual) and renamed == usual


def answer_forms(problem: Problem, spelling: Spelling) -> list[Spelling]:
    """The spelling with each way to answer that says at least as much as the problem asks."""
    usual = problem.spelling
    forms = [spelling.changed(answer=usual.answer, omits_start=False, no_way=usual.no_way)]
    if usual.answer in ("moves", "squares") and "route" in usual.schema.answers:
        forms.append(spelling.changed(answer="route", omits_start=False, no_way=[]))
        questions = (cast("GridKind", case.question) for case in problem.cases)
        if all(len(list(each.starts())) == 1 for each in questions):
            forms.append(spelling.changed(answer="route", omits_start=True, no_way=None))
    return forms


def is_ambiguous(spelling: Spelling) -> bool:
    """Whether what stands for no way is also the answer when no move is needed."""
    if spelling.omits_start:
        return bool(spelling.no_way == [])
    return spelling.answer == "moves" and type(spelling.no_way) is int and spelling.no_way == 0
