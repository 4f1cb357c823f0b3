"""Finds the count or the route in whatever came back, where the signature allows it.

A sentence, an object, a tuple and a function's or a program's printing are all read as text.
"""

import json
import re

from msgspec.structs import replace

from kata import values
from kata.languages.task import Outcome, Verdict
from kata.values import Signature, Value

NULLS = ("None", "null", "nil")
# The answer of code that neither returned nor printed one.
NOTHING = "nothing"

_NO_WAY = re.compile(
    r"\bno (\w+ ){0,2}(path|way|route|solution)|\bnot (be )?(reach|possible)|unreach|impossible"
    r"|\b(path|way|route|solution) (\w+ )?not (found|exist)"
    r"|(\bcan ?not|n't|\bcould not|\bunable to|\bnever) (be )?(reach|get|find)",
    re.I,
)
_NO_VALUE = re.compile(r"\b(none|null|nil|inf|infinity|not found)\b|\[ ?\]", re.I)
_NO_MOVES = re.compile(r"\balready\b|\bsame\b", re.I)
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_NUMBER = r"(?<![\w.-])(-?\d{1,19})(?:\.0+)?(?![\w-]|\.\d)"
_FIELD = r"""(?:["']?\w+["']? ?[:=] ?)?"""
# As in (3, 4), [ 3, 4 ], { x: 3, y: 4 } and Square(row=3, col=4).
_PAIR = rf"\w* ?[(\[{{]\s*{_FIELD}(-?\d{{1,9}})(?:,\s*| ){_FIELD}(-?\d{{1,9}})\s*[)\]}}]"
_BARE_PAIR = r"(?<![\w,])(-?\d{1,9}),(-?\d{1,9})(?!\w)"
_NAME = r"\b([a-zA-Z][1-9]\d?)\b"
# A list, or a prompt's range as in "Enter n (1-100):". Neither holds the count.
_ASIDE = re.compile(r"\([-\d\s,.]*\)|\[[-\d\s,.]*\]")
_UNIT = r"(?:move|step|jump|hop|turn)"
_COUNT = re.compile(
    rf"{_NUMBER} (?:knight )?{_UNIT}"
    rf"|(?:{_UNIT}s|dist|count|cost|depth)[^\d:=,\n]*(?:[:=]|\bis\b|\bare\b) *{_NUMBER}",
    re.I,
)


def says_no_way(text: str) -> bool:
    return bool(_NO_WAY.search(text))


def is_no_value(text: str) -> bool:
    """Whether the text holds a word such as None or inf."""
    return bool(_NO_VALUE.search(text))


def raised(outcome: Outcome) -> str:
    """The name of the exception that was raised, without its package."""
    return re.split(r"[.:]", outcome.exception)[-1]


def understood(outcome: Outcome, signature: Signature) -> Outcome:
    """The outcome with the answer that it holds, if the signature says where to find one."""
    no_way = json.loads(signature.no_way) if signature.no_way else None
    has_answered = outcome.failure in (None, Verdict.WRONG_ANSWER)
    if signature.answer_position and has_answered:
        outcome = _found(outcome, signature, no_way)
    # Such as "inf" or "ValueError", which no driver can send as a value.
    given = outcome.value if has_answered else raised(outcome)
    is_word = isinstance(no_way, str) and bool(no_way)
    if outcome.failure and is_word and given in (no_way, f"'{no_way}'", f'"{no_way}"'):
        return _answer(outcome, no_way)
    return outcome


def text_of(outcome: Outcome, is_printed: bool) -> str:
    """The text to search for the answer. Empty if a value of the right type was returned."""
    printed = _COLOUR.sub("", outcome.stdout).strip() if is_printed else ""
    return printed or outcome.returned


def counts_in(text: str) -> list[int]:
    """The numbers that the text calls moves or, if there are none, all outside its squares."""
    text = re.sub(f"{_PAIR}|{_BARE_PAIR}", " square ", text)
    labelled = ["".join(groups) for groups in _COUNT.findall(text)]
    return list(map(int, labelled or re.findall(_NUMBER, _ASIDE.sub(" ", text))))


def routes_in(text: str, square: values.Type) -> list[list[Value]]:
    """The routes in the text: each run of squares with no word between them."""
    pattern = _NAME if square is values.TEXT else _NUMBER
    if isinstance(square, values.Pair):
        pattern = _PAIR if re.search(_PAIR, text) else _BARE_PAIR
    routes: list[list[Value]] = []
    end = 0
    for found in re.finditer(pattern, text):
        if not routes or re.search(r"\w", text[end : found.start()]):
            routes.append([])
        parts = [part if square is values.TEXT else int(part) for part in found.groups()]
        routes[-1].append(parts if parts[1:] else parts[0])
        end = found.end()
    return routes


def _found(outcome: Outcome, signature: Signature, no_way: Value) -> Outcome:
    if not (text := text_of(outcome, signature.is_printed)) and not outcome.failure:
        return outcome
    wanted = signature.returns
    is_route = isinstance(wanted, values.List)
    found = routes_in(text, wanted.of) if isinstance(wanted, values.List) else counts_in(text)
    if signature.no_way and (says_no_way(text) or (not found and is_no_value(text))):
        return _answer(outcome, no_way)
    if found:
        return _answer(outcome, found[0 if signature.answer_position == "first" else -1])
    if not is_route and _NO_MOVES.search(text):
        return _answer(outcome, 0)
    if not signature.is_printed:
        return outcome
    message = f"It printed no {'route' if is_route else 'number'}."
    value = " ".join(text.split())[:80] if outcome.stdout.strip() else NOTHING
    return replace(outcome, failure=Verdict.WRONG_ANSWER, value=value, message=message)


def _answer(outcome: Outcome, value: Value) -> Outcome:
    return replace(outcome, failure=None, value=value, message="")
