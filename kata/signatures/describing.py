"""Writes a spelling as the text that `--signature` takes, and as a sentence."""

import re
from collections.abc import Iterator
from contextlib import suppress

from kata.catalog.problem import Problem
from kata.errors import KataError
from kata.questions.boards import WALL
from kata.questions.spelling import LITERAL, OFFSETS, PIECE, SHAPE, Slot, Spelling
from kata.signatures import AUTO, stated
from kata.signatures.styles import has_plain_board
from kata.signatures.usual import places, squares_of

_SQUARES = {"pair": "pairs", "integers": "two integers a square", "number": "numbered squares"}


def signature_text(problem: Problem, graded: Problem, program: bool) -> str:
    """The `--signature` text for a spelling, with the file's own names if they parse back to it.

    `graded` is the problem in the spelling to describe.
    """
    spelling, phrases = graded.spelling, ", ".join(_phrases(problem, graded, program))
    text = f"{call(spelling, program)} {phrases}".strip() or AUTO
    with suppress(KataError):
        if places(stated.parse(text).spelling(problem, program)) == places(spelling):
            return text
    renamed = spelling.changed(slots=tuple(map(_named_by_key, spelling.slots)))
    return f"{call(renamed, program)} {phrases}".strip()


def call(spelling: Spelling, program: bool = False) -> str:
    """The call, or a program's input. Empty for input in the kata's usual layout."""
    names = [slot.name for slot in spelling.slots]
    if program:
        return f"({spelling.layout.text(names)})" if spelling.layout else ""
    first, rest = names[: spelling.to_constructor], names[spelling.to_constructor :]
    made = f"{spelling.owner}({', '.join(first)})." if spelling.owner else ""
    return f"{made}{spelling.function}({', '.join(rest)})"


def sentence(problem: Problem, graded: Problem, program: bool) -> str:
    """A sentence that tells the user which spelling was assumed."""
    spelling = graded.spelling
    parts = [squares(spelling)] if {*spelling.arguments} & {*squares_of(problem)} else []
    called = {slot.key: slot.name for slot in spelling.slots}
    if spelling.assumed_sides:
        parts.append(_board("x".join(map(str, spelling.assumed_sides))))
    elif SHAPE in called:
        parts.append(f"{called[SHAPE]} for ({', '.join(spelling.shape_order)})")
    elif "n" in called or "cols" in called:
        sides = [name for key, name in called.items() if key in ("rows", "cols", "n")]
        parts.append(_board(f"{sides[0]} x {sides[-1]}"))
    if _has_own_board(problem, spelling):
        parts.append(f"{spelling.style.symbols[WALL]} for a wall")
    parts += [f"{called[key]} for the piece" for key in (PIECE, OFFSETS) if key in called]
    parts += ["a count of squares"] if spelling.answer == "squares" else []
    if spelling.answer_position:
        parts.append(f"the {_answer(spelling)} {'printed' if spelling.is_printed else 'returned'}")
    elif spelling.answer == "route":
        parts.append(f"the {_answer(spelling)}")
    words = "words or " if spelling.answer_position else ""
    parts += [f"{words}{spelling.no_way} for no way"] if _may_say_no_way(graded) else []
    said = ", ".join(parts) or "as the kata has it"
    subject = call(spelling, program)
    return f"input {subject or 'in the usual layout'}: {said}" if program else f"{subject}: {said}"


def squares(spelling: Spelling) -> str:
    """How the spelling writes a square, in words, such as "pairs from 1"."""
    style = spelling.style
    if style.square == "name":
        return f'squares such as "{_e4(spelling)}"'
    is_class = style.square == "pair" and style.record not in ("", "tuple")
    form = f"{style.record} objects" if is_class else _SQUARES[style.square]
    return f"{form} from {style.first}{', column first' if style.col_first else ''}"


def _named_by_key(slot: Slot) -> Slot:
    if slot.key == LITERAL:
        return slot._replace(name=str(slot.literal))
    ending = "" if slot.part is None else ["_row", "_col"][slot.part]
    return slot._replace(name=slot.key.strip("<>") + ending)


def _phrases(problem: Problem, graded: Problem, program: bool) -> Iterator[str]:
    spelling, style = graded.spelling, graded.spelling.style
    if style.square in ("name", "number"):
        yield _e4(spelling) if style.square == "name" else "numbers"
    elif style.record and style.square == "pair":
        record = style.record.replace(",", " ") if "{" in style.record else f"class {style.record}"
        yield "tuples" if style.record == "tuple" else record
    has_own_board, wall = _has_own_board(problem, spelling), style.symbols.get(WALL)
    is_usual_for_a_program = program and _answer(spelling) == "last number"
    said = {
        f"from {style.first}": style.square != "name",
        "column first": style.col_first,
        "blocked set": style.as_set,
        "rows of text": has_own_board and style.board == "strings",
        f"wall {str(wall).lower() if style.board == 'booleans' else wall}": has_own_board,
        "x".join(map(str, spelling.assumed_sides or ())): spelling.assumed_sides,
        "counts squares": spelling.answer == "squares",
        _answer(spelling): _answer(spelling) != "number" and not is_usual_for_a_program,
        "printed": spelling.is_printed and not program,
        f"no way {spelling.no_way}": _may_say_no_way(graded),
    }
    yield from (phrase for phrase, applies in said.items() if applies)


def _answer(spelling: Spelling) -> str:
    noun = "route" if spelling.answer == "route" else "number"
    without = " without start" if spelling.omits_start else ""
    return f"{spelling.answer_position} {noun}{without}".strip()


def _has_own_board(problem: Problem, spelling: Spelling) -> bool:
    usual, style = problem.spelling, spelling.style
    is_alike = (style.board, style.symbols) == (usual.style.board, usual.style.symbols)
    return has_plain_board(spelling) and not (is_alike and "board" in usual.arguments)


def _e4(spelling: Spelling) -> str:
    return "E4" if spelling.style.capitals else "e4"


def _board(sides: str) -> str:
    return f"{'an' if re.match('(8|11|18|[hmnr]) ?x', sides, re.I) else 'a'} {sides} board"


def _may_say_no_way(problem: Problem) -> bool:
    """Whether any case needs a value for "no way". A knight on a chessboard never does."""
    return problem.spelling.answer != "boolean" and any(map(problem.is_no_way, problem.cases))
