"""Reads a stated complexity as a power of the board's side, and compares it with a measured one."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from math import inf
from typing import Literal, NamedTuple

# How far a measured power may fall below the stated one (start-up) or above it (caches, logs).
_FLATTER, _STEEPER = 0.5, 0.7
_MORE_THAN_A_SIDE = 1.25
_SIDES = {"rows", "row", "cols", "col", "columns", "width", "height", "side", "size", *"nmrcwhdxy"}
_AREAS = {"squares", "cells", "nodes", "vertices", "edges", "area", *"ve"}
# The moves from a square, the blockers and the like, which the measured inputs do not grow.
_CONSTANTS = {"moves", "blocked", "blockers", *"bk"}
_NAMES = "|".join(sorted(_SIDES | _AREAS | _CONSTANTS, key=lambda name: (-len(name), name)))
_SYMBOLS = str.maketrans(
    {"²": "^2", "³": "^3", "\N{MULTIPLICATION SIGN}": "*", "·": "*", "|": "", ".": "*"}
)
_COUNTS_SQUARES = re.compile(
    r"\b([a-z])\b\)?,? *(?:is|=|being|as|for|in) +(?:the +)?(?:total +)?(?:(?:number|#) +of +)?"
    r"(?:squares|cells|nodes|vertices|rows *[*x] *col)"
)
_COUNTS_OTHER_THINGS = re.compile(
    r"\b([a-z])\b\)?,? +(?:(?:is|=|being|as) +)?(?:the +)?(?:(?:number|#) +of +)?"
    r"(?:directions|offsets|blockers)"
)
_NAMES_THE_SIDE = re.compile(r"\b(side|width|length)\b|\bn *(by|x|\*) *n\b")
# For an answer with no O(...).
_IN_WORDS = {
    r"quadratic|\bn\^2": "n^2",
    r"cubic|\bn\^3": "n^3",
    r"(linear in|proportional to) (the )?(number of )?(squares|cells)": "squares",
    r"(?<!not )exponential": "2^n",
}
_LONGEST = 200


class Comparison(NamedTuple):
    # Empty where the kit cannot tell.
    verdict: Literal["right", "wrong", ""]
    sentence: str


def degrees(answer: str) -> list[float]:
    """The degree of each cost in the answer: 2 for O(n^2) or O(V + E), infinity for O(8^d)."""
    text = answer.casefold().replace(" squared", "^2").replace(" cubed", "^3")
    powers = dict.fromkeys(_CONSTANTS, 0) | dict.fromkeys(_SIDES, 1) | dict.fromkeys(_AREAS, 2)
    powers |= dict.fromkeys(_COUNTS_OTHER_THINGS.findall(text), 0)
    powers |= dict.fromkeys(_COUNTS_SQUARES.findall(text), 2)
    formulas = list(_formulas(text)) or [
        formula for words, formula in _IN_WORDS.items() if re.search(words, text)
    ]
    found = []
    for formula in formulas:
        with suppress(SyntaxError, ValueError):
            found.append(inf if "!" in formula else _degree(_parsed(formula), powers))
    return found


def compare(answer: str, measured: float | None, worst: float | None) -> Comparison:
    """Compares a stated cost with the `measured` degree and with a plain search's `worst` one.

    An answer may also state the cost of a part or of another method, so it is called wrong only if
    every cost in it is.
    """
    facts = []
    if measured is not None:
        # A power between 1 and 2 counts as 2: a runtime that warms up gains on large boards.
        measured = 2 if _MORE_THAN_A_SIDE < measured < 2 else measured
        facts.append(
            f"Across an empty n by n board, your code's time grows about as n^{measured:.2g}."
        )
    if worst is not None:
        facts.append(f"A plain search takes O(n^{worst:g}) at worst, for a side or distance of n.")
    if not facts:
        return Comparison("", "Your code's growth could not be measured.")
    if not (stated := sorted(degrees(answer))):
        return Comparison("", " ".join([*facts, "Your answer has no O(...) to compare with that."]))
    each = [_compare(degree, measured, worst, _says_side(answer)) for degree in stated]
    verdict, sentence = each[-1]
    if verdict == "wrong" and any(other.verdict != "wrong" for other in each):
        verdict, sentence = "", "You give several costs: say which is that of your code."
    return Comparison(verdict, " ".join([*facts, sentence]))


def _compare(
    stated: float, measured: float | None, worst: float | None, is_side: bool
) -> Comparison:
    cost = (
        "is exponential"
        if stated == inf
        else f"comes to O(n^{stated:g})"
        if stated
        else "does not grow with n"
    )
    cost = cost.replace("n^1)", "n)")
    excess = 0.0 if measured is None else measured - stated
    if measured is not None and -_FLATTER <= excess <= _STEEPER:
        if worst is not None and stated < worst:
            return Comparison("", "That agrees on an empty board. Does it hold on every input?")
        return Comparison("right", "That agrees with your answer.")
    if stated == worst and excess <= _STEEPER:
        return Comparison("right", "Your answer agrees with the plain search.")
    if stated == 1 and not is_side and round(measured or worst or 0) == 2:
        return Comparison("", "Your answer is right only if it counts all squares: say what n is.")
    if excess > _STEEPER:
        if excess > 1 + _FLATTER or (worst is not None and stated < worst):
            return Comparison("wrong", f"Your answer {cost}. That is wrong: it is too low.")
        return Comparison("", f"Your answer {cost}: where does the rest of the time go?")
    if stated == inf or (worst is not None and stated > worst):
        return Comparison("wrong", f"Your answer {cost}. That is wrong: it is too high.")
    if measured is None:
        return Comparison("", f"Your answer {cost}, which is wrong for a search of that kind.")
    return Comparison("", f"Your answer {cost}, which is more than these inputs cost.")


def _says_side(answer: str) -> bool:
    return bool(_NAMES_THE_SIDE.search(answer.casefold()))


def _formulas(text: str) -> Iterator[str]:
    """The text inside the brackets of each O(...)."""
    for opening in re.finditer(r"(?<![a-z])(?:o|θ|theta) ?\(", text):
        rest, depth = text[opening.end() :][:_LONGEST], 1
        for at, character in enumerate(rest):
            depth += {"(": 1, ")": -1}.get(character, 0)
            if not depth:
                yield rest[:at]
                break


def _parsed(formula: str) -> ast.expr:
    """Parses the formula as a Python expression. A logarithm counts as a constant."""
    formula = re.sub(r"(?<=[\w)]) +(?:x|times) +(?=[\w(])|(?<=[nm])x(?=[nm])", "*", formula)
    formula = re.sub(r"(?:the +)?number +of +", "", formula).translate(_SYMBOLS)
    formula = re.sub(r"log *2? *(\([^()]*\)|[a-z]+)", "(1)", formula).replace("**", "^")
    tokens = re.findall(rf"max|abs|{_NAMES}|\d+|\S", formula)
    source = ""
    for before, token in zip(["(", *tokens], tokens, strict=False):
        side_by_side = re.fullmatch(r"\w+|\)", before) and re.fullmatch(r"\w+|\(", token)
        source += "*" if side_by_side and before not in ("max", "abs") else ""
        source += "**" if token == "^" else token
    return ast.parse(source, mode="eval").body


def _degree(node: ast.expr, powers: dict[str, int]) -> float:
    match node:
        case ast.Name(name) if name in powers:
            return powers[name]
        case ast.Constant(int()):
            return 0
        case ast.BinOp(left, ast.Add() | ast.Sub(), right):
            return max(_degree(left, powers), _degree(right, powers))
        case ast.BinOp(left, ast.Mult(), right):
            return _degree(left, powers) + _degree(right, powers)
        case ast.BinOp(left, ast.Div(), right):
            return _degree(left, powers) - _degree(right, powers)
        case ast.BinOp(left, ast.Pow(), ast.Constant(int(power))):
            return _degree(left, powers) * power
        case ast.BinOp(_, ast.Pow(), power) if _degree(power, powers):
            return inf
        case ast.Call(ast.Name("max" | "abs"), arguments):
            return max(_degree(argument, powers) for argument in arguments)
    raise ValueError("no polynomial")
