"""Writes a signature as the text that `--signature` takes, and as a sentence."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from kata.catalog.problem import Problem
from kata.errors import KataError
from kata.signatures import stated
from kata.signatures.terms import (
    LANDINGS,
    LITERAL,
    NO_ROUTE,
    OFFSETS,
    PIECE_NAME,
    SHAPE,
    Slot,
    Terms,
)
from kata.signatures.usual import squares_of

_ANSWERS = {"squares": "a count of squares", "route": "the route", LANDINGS: f"the {LANDINGS}"}


def as_text(problem: Problem, terms: Terms, graded: Problem) -> str:
    """Text that is read back the same, with the file's own names if they say enough.

    `graded` is the problem in these terms.
    """
    phrases = ", ".join(_phrases(graded, terms))
    text = f"{call(terms)} {phrases}".strip()
    with suppress(KataError):
        again = stated.parse(text).terms(problem, program=not terms.function)
        if again.places == terms.places:
            return text
    return f"{call(replace(terms, slots=tuple(map(_named_by_key, terms.slots))))} {phrases}".strip()


def _named_by_key(slot: Slot) -> Slot:
    if slot.key == LITERAL:
        return slot._replace(name=str(slot.literal))
    return slot._replace(name=slot.key + ("" if slot.part is None else ["_row", "_col"][slot.part]))


def call(terms: Terms) -> str:
    names = (slot.name for slot in terms.slots)
    if not terms.function:
        return f"({' / '.join(' '.join(islice(names, count)) for count in terms.lines)})"
    made = (
        f"{terms.owner}({', '.join(islice(names, terms.to_constructor))})." if terms.owner else ""
    )
    return f"{made}{terms.function}({', '.join(names)})"


def _phrases(problem: Problem, terms: Terms) -> Iterator[str]:
    squares = {"name": _e4(terms), "number": "numbers"}.get(terms.square)
    if squares or (terms.record and terms.square == "pair"):
        record = terms.record.replace(",", " ") if "{" in terms.record else f"class {terms.record}"
        yield squares or ("tuples" if terms.record == "tuple" else record)
    if terms.square != "name":
        yield f"from {terms.first}"
    said = {
        "column first": terms.col_first,
        "blocked set": terms.as_set,
        "rows of text": terms.board == "strings",
        f"wall {str(terms.wall).lower() if terms.board == 'booleans' else terms.wall}": terms.board,
        "x".join(map(str, terms.sides or ())): terms.sides,
        "counts squares": terms.answer == "squares",
        terms.answer: terms.answer in NO_ROUTE,
        "first number": terms.among_words == "first",
        "last number": terms.among_words == "last" and terms.function,
        f"no way {terms.no_way}": _may_say_no_way(problem, terms),
    }
    yield from (phrase for phrase, applies in said.items() if applies)


def _e4(terms: Terms) -> str:
    return "E4" if terms.capitals else "e4"


def _board(sides: str) -> str:
    return f"{'an' if re.match('(8|11|18|[hmnr]) ?x', sides, re.I) else 'a'} {sides} board"


def _may_say_no_way(problem: Problem, terms: Terms) -> bool:
    """Whether it arises: a knight reaches every square of a chessboard, say."""
    return terms.answer != "boolean" and any(map(problem.is_no_way, problem.cases))


def sentence(problem: Problem, terms: Terms) -> str:
    """What was assumed, in words."""
    style = {"pair": "pairs", "integers": "two integers a square", "number": "numbered squares"}
    squares = f'squares such as "{_e4(terms)}"'
    if terms.square in style:
        is_class = terms.square == "pair" and terms.record not in ("", "tuple")
        form = f"{terms.record} objects" if is_class else style[terms.square]
        squares = f"{form} from {terms.first}{', column first' if terms.col_first else ''}"
    parts = [squares] if {*terms.keys} & {*squares_of(problem)} else []
    called = {slot.key: slot.name for slot in terms.slots}
    if terms.sides:
        parts.append(_board("x".join(map(str, terms.sides))))
    elif SHAPE in called:
        parts.append(f"{called[SHAPE]} for ({', '.join(terms.shape_order)})")
    elif "n" in called or "cols" in called:
        sides = [name for key, name in called.items() if key in ("rows", "cols", "n")]
        parts.append(_board(f"{sides[0]} x {sides[-1]}"))
    parts += [f"{terms.wall} for a wall"] if terms.board else []
    parts += [f"{called[key]} for the piece" for key in (PIECE_NAME, OFFSETS) if key in called]
    parts += [_ANSWERS[terms.answer]] if terms.answer in _ANSWERS else []
    if terms.among_words:
        parts.append(
            f"the {terms.among_words} number {'returned' if terms.function else 'printed'}"
        )
    parts += [f"{terms.no_way} for no way"] if _may_say_no_way(problem, terms) else []
    said = ", ".join(parts) or "as the kata has it"
    return f"{'' if terms.function else 'input '}{call(terms)}: {said}"
