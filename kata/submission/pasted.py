"""Undoes what a chat, a web page or a word processor does to code. Every line keeps its number."""

import re
from collections.abc import Callable, Iterator
from itertools import product
from textwrap import dedent

_FENCED = re.compile(r"\A(\s*)(`{3,}|~{3,})[^\n`]*\n(.*\n)[^\S\n]*\2\Z", re.DOTALL)
_SPACES = dict.fromkeys(map(ord, "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"), " ")
_SPACES |= dict.fromkeys(map(ord, "\u200b\u2060\ufeff"), "")
_DOUBLE_QUOTES = dict.fromkeys(map(ord, "\u201c\u201d\u201e"), '"')
_SINGLE_QUOTES = dict.fromkeys(map(ord, "\u2018\u2019\u201a"), "'")
_DASHES = dict.fromkeys(map(ord, "\u2013\u2212"), "-")
_MARKS = (
    ("dashes", _DASHES),
    ("curly quotes", _SINGLE_QUOTES),
    ("curly quotes", _DOUBLE_QUOTES),
    ("non-breaking spaces", _SPACES),
)


def mended(source: bytes, parses: Callable[[bytes], bool]) -> tuple[bytes, list[str]]:
    """Undoes the damage of pasting. Returns the code, and a phrase for each repair."""
    text, mendings = source.decode(), []
    if fenced := _FENCED.match(text.rstrip()):
        text = "\n" * (fenced[1].count("\n") + 1) + fenced[3]
        source, mendings = text.encode(), ["without the Markdown fence round it"]
    attempts = list(_plainer(text))
    if attempts and not parses(source):
        for plainer, hows in attempts:
            if parses(plainer.encode()):
                return plainer.encode(), mendings + hows
    return source, mendings


def _plainer(text: str) -> Iterator[tuple[str, list[str]]]:
    """Versions of the text with plain punctuation or no indent, the least changed first."""
    # A mark inside a string or a comment may be meant, so as few as possible are changed.
    present = [(name, table) for name, table in _MARKS if any(chr(code) in text for code in table)]
    for choices in sorted(product([False, True], repeat=len(present)), key=sum):
        chosen = [marks for marks, is_chosen in zip(present, choices, strict=True) if is_chosen]
        plain = text.translate({code: new for _, table in chosen for code, new in table.items()})
        names = " and ".join(dict.fromkeys(name for name, _ in chosen))
        hows = [f"with its {names} made plain"] if chosen else []
        if chosen:
            yield plain, hows
        if plain.lstrip("\n").startswith((" ", "\t")):
            flush = dedent(plain)
            yield flush, [*hows, "without the indent that all its lines share"]
