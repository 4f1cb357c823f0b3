"""What a statement must say of the way that a problem's values are written."""

from collections.abc import Iterator
from typing import Any

from kata import values
from kata.engine.board import Square
from kata.questions.answers import brief_json
from kata.questions.forms import BoardForm
from kata.questions.spelling import Spelling

_SQUARES = {
    "pair": "A square is `[{0}, {1}]`, counted from {first}, with the first row on top.",
    "integers": "A square is given by its {0} and its {1}, counted from {first}.",
    "number": "Squares are numbered row by row from the top left, starting at {first}.",
    "name": 'A square is named as in chess, with "a1" at the bottom left.',
}
_SIDES = {"rows": "number of rows", "cols": "number of columns", "n": "side of the board"}
_STEPS = {(-1, 0): "up", (1, 0): "down", (0, -1): "left", (0, 1): "right"}


def sentences(spelling: Spelling, is_reachable: bool) -> list[str]:
    on_the_answer = _on_the_answer(spelling, is_reachable)
    return [*_on_arguments(spelling), *_on_squares(spelling), *on_the_answer]


def _on_arguments(spelling: Spelling) -> Iterator[str]:
    for key in spelling.arguments:
        if isinstance(spelling.forms[key], BoardForm):
            meanings = [f"`{symbol}` for {name}" for name, symbol in spelling.legend().items()]
            yield f"`{spelling.names_of(key)[0]}` has {', '.join(meanings)}."
        elif key in spelling.names:
            noun = _SIDES.get(key, key) if spelling.has_edges else key
            yield f"The {noun} is `{'`, `'.join(spelling.names[key])}`."


def _on_squares(spelling: Spelling) -> Iterator[str]:
    style = spelling.style
    hints = [spelling.schema.keys.get(key) for key in spelling.arguments]
    shows_squares = any(map(_holds_squares, hints)) or (
        spelling.answer == "route" and not style.letters
    )
    if shows_squares and (spelling.has_edges or style.first):
        form = "integers" if spelling.layout and style.square == "pair" else style.square
        axes = ["row", "col" if form == "pair" else "column"]
        yield _SQUARES[form].format(*axes[:: -1 if style.col_first else 1], first=style.first)


def _on_the_answer(spelling: Spelling, is_reachable: bool) -> Iterator[str]:
    style, layout = spelling.style, spelling.layout
    if spelling.has_no_way or spelling.answer == "table":
        asked = spelling.answering.sentence if spelling.schema.answers else "Return that"
        if layout or spelling.in_place:
            asked = asked.replace("Return", "The answer is", 1).replace("is true if", "is whether")
        # The target may be in reach while other squares of a table are not.
        is_left_out = (layout and layout.no_way) or (is_reachable and spelling.answer != "table")
        otherwise = "" if is_left_out else f", or {brief_json(spelling.no_way)} if there is no way"
        yield f"{asked}{otherwise}."
    if style.at_wall is not None:
        yield f"A wall gets {style.at_wall}."
    if style.letters:
        moves = (
            f"`{key}` for {_STEPS.get(step, list(step))}" for key, step in style.letters.items()
        )
        yield f"The letters are {', '.join(moves)}."
    if _holds_floats(spelling.signature.returns):
        yield f"A number may have an absolute or relative error of {style.tolerance:g}."
    if spelling.in_place:
        yield f"Return nothing, and leave the answer in `{spelling.signature.in_place}`."


def _holds_squares(hint: Any) -> bool:
    if getattr(hint, "__metadata__", ()):
        return False
    return bool(hint == Square) or any(map(_holds_squares, getattr(hint, "__args__", ())))


def _holds_floats(of: values.Type) -> bool:
    return of is values.FLOAT if isinstance(of, values.Atom) else _holds_floats(of.of)
