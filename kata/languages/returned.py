"""Checks that what a function returned has the type asked for, and says why not, in any language.

A driver sends the value as JSON. Whatever JSON cannot hold, at any depth, goes as an object such
as {"shown": "NaN", "type": "double"}. The type "huge" is that of an integer past 64 bits.
"""

import json
import sys
from collections.abc import Callable
from typing import Any

from msgspec import Struct

from kata.languages.task import Outcome, Verdict
from kata.values import (
    BOOL,
    CHAR,
    FLOAT,
    INT,
    LONG,
    TEXT,
    Atom,
    List,
    Pair,
    Signature,
    Table,
    Type,
    Value,
)
from kata.values import item_type as inner

# Writes a value as a language's own literal.
Show = Callable[[Value], str]

_LONGEST_SHOWN = 80
_TYPE_NAMES = {bool: "bool", int: "int", float: "float", str: "string", list: "list"}


class Foreign(Struct, frozen=True):
    shown: str
    type: str
    # The first two integer fields of an object, which may be a square or hold the answer.
    square: Value = None

    def __repr__(self) -> str:
        return self.shown


class _Misfit(Exception):
    def __init__(self, value: Value, wanted: Type) -> None:
        self.value, self.wanted, self.place = value, wanted, ""


def as_json(value: Value) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(as_json, value[:_LONGEST_SHOWN]))}]"
    return value.shown if isinstance(value, Foreign) else json.dumps(value, ensure_ascii=False)


def parse(text: str) -> Value:
    """Parses a driver's JSON answer. Raises ValueError or RecursionError."""
    return json.loads(text, object_hook=_foreign, strict=False)


def outcome(value: Value, signature: Signature, show: Show = as_json) -> Outcome:
    try:
        no_way = [json.loads(signature.no_way)] if signature.no_way else []
        return Outcome(value=_checked(value, signature.returns, no_way))
    except _Misfit as misfit:
        why = _why(misfit, _short(show(misfit.value)), show(no_way[0]) if no_way else "")
        whole = value if isinstance(value, str) else repr(value)
        return Outcome(Verdict.WRONG_ANSWER, _short(show(value)), message=why, returned=whole)


def _foreign(fields: dict[str, Any]) -> Foreign:
    shown, type_name = str(fields.get("shown", "{...}")), str(fields.get("type", "object"))
    return Foreign(shown, type_name, fields.get("square"))


def _checked(value: Value, wanted: Type, no_way: list[Value]) -> Value:
    """The value in its usual form, or raises _Misfit. `no_way` holds what may stand in for it."""
    if no_way and type(value) is type(no_way[0]) and value == no_way[0]:
        return value
    if isinstance(value, Foreign) and value.square and isinstance(wanted, Pair):
        value = value.square
    if isinstance(wanted, Atom):
        if wanted is TEXT and _is_characters(value):
            return "".join(value)
        if _fits(value, wanted):
            return float(value) if wanted is FLOAT else value
    elif wanted == List(CHAR) and isinstance(value, str):
        return list(value)
    elif isinstance(value, list) and (len(value) == 2 or not isinstance(wanted, Pair)):
        return _items(value, wanted, no_way)
    raise _Misfit(value, wanted)


def _items(items: list[Value], wanted: Any, no_way: list[Value]) -> list[Value]:
    item_type, checked = inner(wanted), list[Value]()
    # A table may have no way to some of its squares.
    for_items = no_way if isinstance(wanted, Table) or item_type in (INT, LONG) else []
    try:
        for item in items:
            checked.append(_checked(item, item_type, for_items))
    except _Misfit as misfit:
        misfit.place = f"[{len(checked)}]{misfit.place}"
        raise
    return checked


def _is_characters(value: Value) -> bool:
    return isinstance(value, list) and bool(value) and all(_fits(each, CHAR) for each in value)


def _fits(value: Value, atom: Atom) -> bool:
    if atom is INT or atom is LONG:
        return type(value) is int and value.bit_length() < 64
    if atom is FLOAT:
        return type(value) in (int, float) and abs(value) <= sys.float_info.max
    if atom is BOOL:
        return isinstance(value, bool)
    return isinstance(value, str) and (atom is TEXT or len(value) == 1)


def _why(misfit: _Misfit, shown: str, no_way: str) -> str:
    value, wanted = misfit.value, _noun(misfit.wanted)
    subject = f"answer{misfit.place}" if misfit.place else "The answer"
    found = value.type if isinstance(value, Foreign) else _TYPE_NAMES.get(type(value))
    unreachable = f" Unreachable is {no_way}." if no_way else ""
    if misfit.wanted in (INT, LONG) and (found == "huge" or type(value) is int):
        return f"{subject} is far too large: an integer here has at most 64 bits."
    said = f"{subject} must be {wanted}, not {shown}."
    if value is None or shown in ("null", "undefined", "void", "nil"):
        return said + ("" if misfit.place else " Does every path end in a return?") + unreachable
    if shown.lstrip("+-") in ("Infinity", "inf", "Inf") or value == []:
        return said + unreachable
    if found == "float" and misfit.wanted in (INT, LONG):
        return f"{subject} must be {wanted}, but {shown} is a float. Did a division make it one?"
    if isinstance(value, list) and isinstance(misfit.wanted, Pair):
        return said
    said = f"{subject} must be {wanted}, but {shown} is of type {found}."
    return said + (unreachable if value in (-1, False) and not misfit.place else "")


def _noun(wanted: Type) -> str:
    if isinstance(wanted, Atom):
        return INT.value if wanted is LONG else wanted.value
    return "a pair of integers" if isinstance(wanted, Pair) else "a list"


def _short(text: str) -> str:
    text = " ".join(text.split())
    return f"{text[: _LONGEST_SHOWN - 3]}..." if len(text) > _LONGEST_SHOWN else text
