"""Reads a type, as a language declares it, as the type of a value."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from kata.values import (
    BOOL,
    CHAR,
    INT,
    LONG,
    MOVES,
    TEXT,
    Atom,
    List,
    Lookup,
    Pair,
    Type,
    item_type,
)

_LONGEST = 300
_ATOMS = {
    **dict.fromkeys(["int", "Integer", "int32_t", "number", "short", "signed", "unsigned"], INT),
    **dict.fromkeys(["long", "long long", "long long int", "Long", "int64_t", "size_t"], LONG),
    **dict.fromkeys(["bool", "boolean", "Boolean"], BOOL),
    **dict.fromkeys(["char", "Character", "character"], CHAR),
    **dict.fromkeys(["str", "string", "String", "string_view"], TEXT),
}
# In lower case.
_LISTS = (
    *("vector", "deque", "list", "set", "unordered_set", "readonlyarray", "arraylist"),
    *("linkedlist", "collection", "iterable", "hashset", "sequence", "mutablesequence"),
)
_NOISE = re.compile(
    r"""\b(?:const|final|readonly|static)\b|\w+(?:::|\.\b)|[&"']|^\*|\| ?(?:null|undefined|None)"""
)
_GENERIC = re.compile(r"(\w+) ?([<\[])(.*)[>\]]")
_TWO_KEYS = re.compile(r"\{ ?(\w+)[^,;{}]*?(?:[,;]| (?=\w+:)) ?(\w+)[^,;{}]*[,;]? ?\}")


@dataclass
class OwnTypes:
    """The types that a file names for itself."""

    aliases: dict[str, str] = field(default_factory=dict)
    # The names of the classes that could hold a square.
    records: set[str] = field(default_factory=set)

    def read(self, declared: str) -> Type | None:
        """The value type that a declared type stands for, or None if it is not a known one."""
        return self._read(declared, self.aliases) if len(declared) < _LONGEST else None

    def read_pattern(self, pattern: str) -> Type | None:
        """The type of a destructured parameter, such as `[row, col]` or `{x, y}`."""
        if re.fullmatch(r"\[ ?\w+, ?\w+ ?\]", pattern):
            return Pair()
        return self.read(pattern) if pattern.startswith("{") else None

    def _read(self, declared: str, aliases: Mapping[str, str]) -> Type | None:
        text = " ".join(_NOISE.sub("", declared).split())
        if text in self.records:
            return Pair(record=text)
        if text in aliases:
            return self._read(aliases[text], {k: v for k, v in aliases.items() if k != text})
        if keys := _TWO_KEYS.fullmatch(text):
            return Pair(record=f"{{{keys[1]},{keys[2]}}}")
        if text in ("tuple", "Tuple", "(int, int)"):
            return Pair(record="tuple")
        name, inside = _container(text)
        if name in _LISTS:
            return List(item) if (item := self._read(inside, aliases)) else None
        if name == "optional":
            return self._read(inside, aliases)
        if name == "callable":
            gives = self._read(inside.partition("],")[2], aliases)
            return MOVES if isinstance(gives, List) else None
        if name in ("pair", "tuple"):
            items = [self._read(each, aliases) or each.strip() for each in inside.split(",")]
            is_pair = items in ([INT, INT], [LONG, LONG], [INT, "2"])
            return Pair(record="tuple" * (name == "tuple")) if is_pair else None
        return _ATOMS.get(text)


def _container(text: str) -> tuple[str, str]:
    """A container type's kind and item type: "list" and "int" for `int[]` or `[]int`."""
    if text == "[2]int":
        return "pair", "int, int"
    if array := re.fullmatch(r"\[\w*\](.*\w)", text):
        return "list", array[1]
    name, bracket, inside = found.groups() if (found := _GENERIC.fullmatch(text)) else ("", "", "")
    if name == "Array" or (name.lower() == "tuple" and inside.endswith("...")):
        return "list", inside.removesuffix("...").rstrip(", ")
    if bracket == "<" and text.endswith(">"):
        return "pair" if name in ("array", "tuple") else name.lower(), inside
    if bracket == "[" and name.lower() in (*_LISTS, "tuple", "optional", "callable") and inside:
        return name.lower(), inside
    if array := re.fullmatch(r"(.+?) ?(?:\[\w*\]|\*|\.\.\.)", text):
        return "list", array[1]
    if text.startswith("[") and text.endswith("]"):
        return "pair", re.sub(r"\w+:", "", text[1:-1])
    return "", ""


def holds(declared: Type | None, wanted: Type) -> bool:
    """Whether a `declared` type can hold a value of the `wanted` one. True when in doubt."""
    if declared is None or isinstance(wanted, Lookup):
        return declared is None
    declared, wanted = (List(CHAR) if each is TEXT else each for each in (declared, wanted))
    if isinstance(declared, Atom) or isinstance(wanted, Atom):
        alike = [(INT, LONG), (LONG, INT), (List(CHAR), CHAR)]
        return declared == wanted or (declared, wanted) in alike
    return holds(item_type(declared), item_type(wanted))


def records_in(*types: Type) -> list[str]:
    """The names of the classes that these types need for their squares."""
    names = []
    for of in types:
        while not isinstance(of, Atom | Pair):
            of = of.of
        names += [of.record] if isinstance(of, Pair) and is_class(of.record) else []
    return list(dict.fromkeys(names))


def is_class(record: str) -> bool:
    return record != "tuple" and record.replace("$", "_").isidentifier()
