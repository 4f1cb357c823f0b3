"""Reads the text that `--signature` takes: a call, some phrases, or both."""

import re
from typing import NamedTuple

from kata import values
from kata.catalog.problem import Problem
from kata.errors import KataError, brief
from kata.questions import phrases
from kata.questions.boards import WALL
from kata.questions.phrases import Said
from kata.questions.spelling import Spelling
from kata.signatures import AUTO, names
from kata.signatures.assignments import assignments
from kata.signatures.styles import has_plain_board, square_styles, with_board
from kata.signatures.usual import answer_forms, as_program, is_ambiguous, with_slots
from kata.submission.outline import Function, Parameter
from kata.values import Layout

_EXAMPLE = "'shortest(src, dst, n) from 1, counts squares, no way None'"
_PHRASES = "from 1, e4, numbers, tuples, 10x10, wall 1, counts squares, route and no way None"
_LONGEST = 400
_TO_ASCII = str.maketrans("“”‘’×−–", "\"\"''x--")  # noqa: RUF001
_CALL = re.compile(
    r"(?:(?:new )?(?P<owner>[\w.]+) ?\((?P<made>[^()]*)\) ?\.)?(?:[\w<>\[\]:,&*]+ )*?"
    r"(?P<name>[\w.]*) ?\((?P<taken>(?:[^()]|\([^()]*\))*)\)(?P<rest>.*)"
)
# What may follow a declaration that is pasted: "-> list[int]:", ": number | null {", "const {".
_RETURN_TYPE = re.compile(r"^ ?(?:-> ?|: )?(?:\w+(?:\[.*\])?(?: \| \w+)*)? ?[:{]$")
# A pair that is written out in a call, as in f((r1, c1), (r2, c2)).
_WRITTEN_OUT = re.compile(r"(?:^|(?<=,)) ?[(\[{] ?\w+, ?\w+ ?[)\]}]")
_TWO_NAMES = re.compile(r"""["'][a-h][1-8]["'], ?["'][a-h][1-8]["']|\b[a-h][1-8], ?[a-h][3-8]\b""")
_TYPES = dict.fromkeys(["int", "long", "number"], values.INT)
_TYPES |= dict.fromkeys(["str", "string"], values.TEXT)
_TYPE_WORD = re.compile(
    rf"{'|'.join(_TYPES)}|const|final|auto|byte|char|bool(ean)?|[A-Z][a-z]\w*|\w+(\[\])+"
)
# The parts of a style that a stated call leaves to the file.
_SHOWN_BY_THE_FILE = "square record shape_record capitals as_set piece_as_constant board symbols"


class Stated(NamedTuple):
    # None if the text has no call, so that the file's own is meant.
    call: Function | None
    # The lines that the call's parameters stand on, if they are a program's input.
    layout: Layout | None
    said: Said

    def spelling(self, problem: Problem, program: bool, like: Spelling | None = None) -> Spelling:
        """The spelling that the text states. `like`, which suits the file, fills in the rest."""
        if not self.call:
            usual = with_slots(problem, problem.spelling.slots)
            return _amended(problem, like or (as_program(usual) if program else usual), self.said)
        spelling = _called(problem, self.call)
        if like and (like.style.square == "integers") == (spelling.style.square == "integers"):
            shown = {name: getattr(like.style, name) for name in _SHOWN_BY_THE_FILE.split()}
            spelling = spelling.changed(**shown)
        if program:
            spelling = as_program(spelling.changed(layout=self.layout))
        return _amended(problem, spelling, self.said)


def parse(text: str) -> Stated:
    text = " ".join(text.translate(_TO_ASCII).split())
    if len(text) > _LONGEST:
        raise KataError(f"--signature is past the limit of {_LONGEST} characters")
    text = re.sub(rf"^{AUTO}\b(?![^,]*\()", "", text, flags=re.I)
    if not (call := _CALL.fullmatch(text)):
        return _without_brackets(text)
    # `e4` may stand as a type, as in f(e4 src, e4 dst).
    listed, is_named = re.subn(r"\be4 (?=\w)", "", call["taken"])
    rest = _RETURN_TYPE.sub("", call["rest"])
    said, left = phrases.read(f"{rest}, e4" if is_named else rest)
    if unknown := phrases.unknown_words(left):
        raise KataError(f"--signature: {brief(unknown)} means nothing here; it knows {_PHRASES}")
    owner, _, name = call["name"].rpartition(".")
    taken, layout = _listed(listed)
    made = _parameters(call["made"] or "")
    return Stated(Function(call["owner"] or owner, name, taken, constructor=made), layout, said)


def _without_brackets(text: str) -> Stated:
    """Parses text with no call: phrases, perhaps after parameters, as in "start, end, from 1"."""
    said, left = phrases.read(text)
    if not phrases.unknown_words(left):
        return Stated(None, None, said)
    taken, layout = _listed(re.sub("[,;]", " ", left))
    if len(taken) < 2 or not all(names.roles(each.name) for each in taken) or "(" in left:
        raise KataError(f"--signature is `auto`, or text such as {_EXAMPLE}; not {brief(text)}")
    return Stated(Function("", "", taken), layout, said)


def _listed(text: str) -> tuple[tuple[Parameter, ...], Layout]:
    """The parameters, and the lines that they stand on."""
    test, dots, ending = text.partition("...") if "/" in text else (text, "", "")
    lines = [_parameters(line) for line in test.split("/")]
    plain = " / ".join(" ".join(each.name for each in line) for line in lines)
    given, layout = Layout.parse(plain + dots + ending)
    parameters = [each for line in lines for each in line]
    return tuple(parameters[len(parameters) - len(given) :]), layout


def _parameters(text: str) -> tuple[Parameter, ...]:
    """Parses parameters, which may have types and defaults, or be separated by spaces alone."""
    ends = iter(["src", "dst"])

    def name_of(pair: re.Match[str]) -> str:
        return "shape" if names.tells_a_side(pair[0]) else next(ends, "_")

    text = _WRITTEN_OUT.sub(name_of, _TWO_NAMES.sub("str src, str dst", text))
    while (simpler := re.sub(r"<[^<>]*>|\[[^\[\]]+\]|\([^()]*\)", "[]", text)) != text:
        text = simpler
    found = []
    for item in re.sub(r"\w+::", "", text).split(","):
        declaration = item.partition("=")[0]
        words = re.findall(r"\w+(?:\[\])*", declaration.partition(":")[0])
        named = [word for word in words if not _TYPE_WORD.fullmatch(word)] or words[-1:]
        types = (_TYPES.get(word.lower()) for word in re.findall(r"\w+", declaration))
        is_plain = "[" not in declaration and declaration.strip() not in named
        declared = next(filter(None, types), None) if is_plain else None
        found += [Parameter(name.strip("[]"), declared) for name in named if name != "self"]
    return tuple(found)


def _called(problem: Problem, call: Function) -> Spelling:
    if not (found := next(assignments(problem, call), None)):
        raise KataError(
            f"--signature: {call} cannot be given {problem.name}'s question, which is"
            f" {problem.signature}. Write, say, {_EXAMPLE}"
        )
    spelling, parameters = found
    square, _ = square_styles(problem, dict(zip(spelling.slots, parameters, strict=True)))[0]
    spelling = spelling.changed(square=square, function=call.name or problem.spelling.function)
    is_new_board = has_plain_board(spelling) and "board" not in problem.spelling.arguments
    return with_board(spelling, "integers", 1) if is_new_board else spelling


def _amended(problem: Problem, before: Spelling, stated: Said) -> Spelling:
    said, style = dict(stated), before.style
    if style.square == "integers" and said.get("square") == "pair":
        del said["square"]
    if said.get("square", style.square) != style.square:
        said.setdefault("record", "")
    if said.get("answer") == "route" and (before.answer != "route" or "omits_start" in said):
        said.setdefault("no_way", None if "omits_start" in said else [])
    if said.get("is_printed"):
        said.setdefault("answer_position", "last")
    board, wall = said.pop("board", ""), said.pop("wall", None)
    spelling = before.changed(**said)
    if board or wall:
        if not has_plain_board(spelling):
            raise KataError("--signature: the function is given no board of walls alone")
        board = board or ("strings" if style.board == "strings" else "characters")
        is_drawn = board == "strings" and not isinstance(wall, str)
        spelling = with_board(spelling, board, WALL if is_drawn else wall)
    if refusal := _refusal(problem, before, spelling):
        raise KataError(f"--signature: {refusal}")
    return spelling


def _refusal(problem: Problem, before: Spelling, spelling: Spelling) -> str:
    style, answer = spelling.style, (spelling.answer, spelling.omits_start)
    answers = {(each.answer, each.omits_start) for each in answer_forms(problem, before)}
    if problem.spelling.answer in ("moves", "squares") and "squares" in spelling.schema.answers:
        answers |= {("moves", False), ("squares", False)}
    if answer not in answers:
        without = " without start" if spelling.omits_start else ""
        return f"{problem.name} cannot be answered with {spelling.answer}{without}"
    if spelling.assumed_sides and not before.assumed_sides:
        return "a size is stated, but the function is also given one"
    if before.style.square == "integers" != style.square:
        return "a square is two of its parameters, so it is no name or number"
    is_moved = style.first != problem.spelling.style.first or style.square in ("name", "number")
    if is_moved and not spelling.has_edges:
        return "a board without edges has only pairs, from 0"
    if is_ambiguous(spelling):
        return f"{spelling.no_way} is an answer, so it cannot also mean no way"
    return ""
