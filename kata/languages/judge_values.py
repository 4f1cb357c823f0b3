"""Writes, reads and describes one value in the text of a whole program's input or output."""

import json
import math
import re
from decimal import Decimal

from kata.errors import brief
from kata.values import (
    BOOL,
    CHAR,
    FLOAT,
    INT,
    LONG,
    TEXT,
    Atom,
    List,
    Lookup,
    Pair,
    Table,
    Type,
    Value,
)

_INTEGER = re.compile(r"[+-]?0{0,20}\d{1,19}", re.ASCII)
WORD = re.compile(r"\s*(\S+)")
LINE = re.compile(r"[^\S\n]*\n([^\r\n]*)")
REST_OF_LINE = re.compile(r"\s*(\S[^\n]*)")
_DECIMAL = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?", re.ASCII)
_BOOLEANS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
NOUNS = {
    INT: "integer",
    LONG: "integer",
    BOOL: "boolean",
    CHAR: "character",
    TEXT: "string",
    FLOAT: "number",
}
_SIDES = "a line with the numbers of rows and columns"


def lines_of(of: Type, value: Value, sized: bool = True) -> list[str]:
    """The value as lines of text. If `sized`, a list's length or a table's size comes first."""
    if isinstance(of, Atom):
        return [_word(of, value)]
    if isinstance(of, Pair):
        return [f"{value[0]} {value[1]}"]
    if isinstance(of, List):
        return [str(len(value))] * (sized and of.length is None) + _row(of.of, value)
    sides = [f"{len(value)} {len(value[0]) if value else 0}"] * sized
    if isinstance(of, Lookup):
        return [*sides, *(" ".join(lines_of(of.of, cell)) for row in value for cell in row)]
    return [*sides, *(line for row in value for line in _row(of.of, row))]


def _word(of: Atom, value: Value) -> str:
    if value is None:
        return json.dumps(value)
    if of is FLOAT:
        return format(Decimal(repr(float(value))), "f")  # Not every reader takes an exponent.
    return str(int(value) if of is BOOL else value)


def _row(of: Type, items: Value) -> list[str]:
    if of is CHAR:
        return ["".join(items)]
    lines = [line for item in items for line in lines_of(of, item)]
    return [" ".join(lines)] if of in (INT, LONG, BOOL, FLOAT) else lines


def in_words(of: Type, sized: bool = True) -> str:
    """Describes in words what `lines_of` writes for this type."""
    match of:
        case Atom.BOOL:
            return "one line, 1 for true or 0 for false"
        case Atom():
            return "one line"
        case Pair():
            return "one line with its two integers"
        case List(Atom() as atom, length=int(length)) if atom is not TEXT:
            return f"one line with its {length} {NOUNS[atom]}s{_gaps(atom)}"
        case List(item, length=int(length)):
            return f"for each of its {length} items {in_words(item)}"
        case List(item):
            noun, each = _items_in_words(item, sized)
            return f"a line with the number of {noun}, then {each}" if sized else each
    return f"{_SIDES}, then {_rows_in_words(of)}" if sized else _rows_in_words(of)


def _items_in_words(item: Type, are_counted: bool) -> tuple[str, str]:
    if isinstance(item, Pair) or item is TEXT:
        noun = "string" if item is TEXT else "pair"
        return f"{noun}s", f"a line for each {noun}"
    if isinstance(item, Atom):
        noun = f"{NOUNS[item]}s"
        return noun, f"one line of {'them' if are_counted else noun}{_gaps(item)}"
    return "items", f"for each item {in_words(item)}"


def _rows_in_words(of: Table | Lookup) -> str:
    match of:
        case Lookup(List(Pair())):
            return (
                "a line for each square, row by row: the number of destinations, then the row and"
                " column of each"
            )
        case Lookup():
            return "a line for each square, row by row: a count, then the items"
        case Table(Atom() as atom) if atom is not TEXT:
            return f"a line for each row{_gaps(atom)}"
    return f"for each square, row by row, {in_words(of.of)}"


def _gaps(atom: Atom) -> str:
    if atom is CHAR:
        return ""
    return ", separated by spaces" + (", 1 for true and 0 for false" if atom is BOOL else "")


class OutputReader:
    """Reads values from a program's output in turn. Raises ValueError, saying what is wrong."""

    def __init__(self, text: str, no_way: str, string: re.Pattern[str] = WORD) -> None:
        self._text, self._no_way, self._string, self.at = text, no_way, string, 0

    @property
    def rest(self) -> str:
        return self._text[self.at :].strip()

    def whole(self, of: Type) -> Value:
        value = self.value(of)
        self.end()
        return value

    def end(self) -> None:
        if self.rest:
            raise ValueError(f"{brief(self.rest)} follows the answer")

    def value(self, of: Type) -> Value:
        if isinstance(of, Atom):
            return self.next(self._string) if of is TEXT else self.atom(of, self.next())
        if isinstance(of, Pair | List):
            length = 2 if isinstance(of, Pair) else of.length
            return self._row(of.of, self.count(self.next()) if length is None else length)
        count, cols = self.count(self.next()), self.count(self.next())
        rows = [self._row(of.of, cols) for _ in range(count)]
        return ["".join(row) for row in rows] if isinstance(of, Table) and of.as_text else rows

    def unsized(self, of: List | Table, count: int | None) -> list[Value]:
        """Reads `count` items or rows, or all that are left if it is None. A row is a line."""
        if isinstance(of, List) and count is not None:
            return self._row(of.of, count)
        items: list[Value] = []
        while len(items) != count and (count or WORD.match(self._text, self.at)):
            if isinstance(of, Table):
                row = OutputReader(self.next(REST_OF_LINE), self._no_way).unsized(List(of.of), None)
                items.append("".join(row) if of.as_text else row)
            else:
                items += self.next() if of.of is CHAR else [self.value(of.of)]
        return items

    def _row(self, of: Type, count: int) -> list[Value]:
        if of is not CHAR:
            return [self.value(of) for _ in range(count)]
        characters: list[str] = []
        while len(characters) < count:
            characters += self.next()
        if len(characters) > count:
            raise ValueError(f"a row has {len(characters):,} characters, not {count:,}")
        return characters

    def count(self, word: str) -> int:
        # Every item takes a character at least, so a huge count is refused before any work.
        if _INTEGER.fullmatch(word) and 0 <= int(word) <= len(self._text):
            return int(word)
        raise ValueError(f"{brief(word)} is not the number of items that follow")

    def atom(self, of: Atom, word: str) -> Value:
        if of is BOOL and word.lower() in _BOOLEANS:
            return _BOOLEANS[word.lower()]
        if of is CHAR and len(word) == 1:
            return word
        if of in (INT, LONG) and _INTEGER.fullmatch(word) and int(word).bit_length() < 64:
            return int(word)
        if of is FLOAT and _DECIMAL.fullmatch(word) and math.isfinite(float(word)):
            return float(word)
        if word == self._no_way == "null":
            return None
        raise ValueError(f"{brief(word)} is not {of.value}")

    def next(self, pattern: re.Pattern[str] = WORD) -> str:
        if not (found := pattern.match(self._text, self.at)):
            raise ValueError("the output ends too soon")
        self.at = found.end()
        return found[1].rstrip()
