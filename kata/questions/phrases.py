"""Reads the phrases that follow a call or a layout, such as "1-based, None if unreachable"."""

import json
import re
from collections.abc import Callable
from typing import Any

from kata.errors import KataError
from kata.values import Value

# The fields of a `Spelling` and its `Style` that a text sets, and the symbol for a "wall".
Said = dict[str, Any]

_NO_WAY = (
    r"(?:no[ _-]?(?:way|route|path|solution)|unreachable|impossible|not (?:reachable|possible))"
)
_VALUE = r"(-?\d{1,18}|\[\]|none|null|nil|undefined|inf(?:inity)?|\w*(?:error|exception))"
_ORIGIN = r"(?:from|(?:start|begin)\w* (?:at|from|with)) (?:{0})|(?:{0})[ -]?(?:based|index\w*)"
# Words that may stand between phrases, and mean nothing.
_FILLERS = re.compile(
    r"a|an|the|and|or|as|is|are|of|on|in|with|it|like|such|given|takes|uses|returns?|raises?"
    r"|throws?|boards?|squares?|coord\w*|positions?|notation|returned|int(egers?)?|two|fewest"
    r"|min(imum)?|shortest",
    re.I,
)


def _no_way(word: str) -> Said:
    value: Value = word.strip().strip("\"'")
    if value.lower() in ("none", "null", "nil"):
        value = None
    elif re.fullmatch(r"-?(0|[1-9]\d{0,17})|\[\]", value):
        value = json.loads(value)
    return {"no_way": value}


def _wall(symbol: str) -> Said:
    symbol = symbol.strip("\"'")
    if symbol.lower() in ("true", "false"):
        return {"board": "booleans", "wall": symbol.lower() == "true"}
    if symbol in ("0", "1"):
        return {"board": "integers", "wall": int(symbol)}
    if len(symbol) != 1 or symbol == "." or not symbol.isascii():
        raise KataError("a wall is 0, 1, true, false, or a character such as #")
    return {"wall": symbol}


def _record(name: str) -> Said:
    return {"square": "pair", "record": re.sub(r"(?<=\w)[ ,]+(?=\w)", ",", name).replace(" ", "")}


# A phrase that matches is taken out of the text, so the longer phrases come first.
_PHRASES: dict[str, Said | Callable[..., Said]] = {
    rf"(?:{_VALUE}|(\"[^\"]*\")) (?:for|if|when|means) (?:there is |it is )?{_NO_WAY}": _no_way,
    rf"{_NO_WAY}(?: is| gives| returns| ?[:=])? (?:raises |throws )?(?:{_VALUE}|([^,;]+))": _no_way,
    rf"(?:or|else|raises|throws) {_VALUE}": _no_way,
    r"([^\s,;]+) (?:is|for) (?:a )?wall|walls? (?:is |are )?([^\s,;]+)": _wall,
    r"class ([\w.]+)|(\{ ?\w+[ ,]+\w+ ?\})(?: objects)?|([\w.]+) objects": _record,
    r"(\d{1,4}) ?(?:x|by) ?(\d{1,4})": lambda rows, cols: {"assumed_sides": (int(rows), int(cols))},
    r"\w+ x \w+|nxn|\w+ for the piece|as the kata has it": {},
    r"\(?(?:row, ?col(?:umn)?|x, ?y)\)?|row first": {},
    r"0 ?(?:\.\.|-|to) ?63": {"square": "number", "first": 0},
    r"1 ?(?:\.\.|-|to) ?64": {"square": "number", "first": 1},
    _ORIGIN.format("0|zero"): {"first": 0},
    _ORIGIN.format("1|one"): {"first": 1},
    r"col(?:umn)? first|x is (?:the )?col(?:umn)?|\(?col(?:umn)?, ?row\)?": {"col_first": True},
    r"(?:count(?:s|ing)?|returns|count of|number of) squares": {"answer": "squares"},
    r"(first|last)(?: number|(?= route))": lambda position: {"answer_position": position.lower()},
    r"(?<!no )(?:route|path)|returns (?:an? |the )?(?:list|array) of \w+": {"answer": "route"},
    r"(?:count(?:s|ing)? |number of )?(?:moves|steps)|distance": {"answer": "moves"},
    r"(?:without|excluding) (?:its |the )?(?:start|source)": {
        "answer": "route",
        "omits_start": True,
    },
    r"among words": {"answer_position": "last"},
    r"prints?|printed": {"is_printed": True},
    r"rows of text": {"board": "strings"},
    r"(?:blocked (?:as |is )?)?(?:a )?set": {"as_set": True},
    r"pairs?": {"square": "pair"},
    r"lists?|arrays?": _record(""),
    r"tuples?": _record("tuple"),
    r"(?-i:[A-H][1-8])": {"square": "name", "capitals": True},
    r"[a-h][1-8]|names?|algebraic|chess notation|strings?": {"square": "name"},
    r"numbers|numbered": {"square": "number"},
}


def read(text: str) -> tuple[Said, str]:
    """The fields that the text's phrases set, and the text that is left without those phrases."""
    said: Said = {}
    for pattern, meaning in _PHRASES.items():
        while found := re.search(rf"(?<!\w)(?:{pattern})(?!\w)", text, re.I):
            said |= meaning(*filter(None, found.groups())) if callable(meaning) else meaning
            text = f"{text[: found.start()]};{text[found.end() :]}"
    return said, text


def unknown_words(left: str) -> str:
    """The first part of the leftover text that is more than filler words. Empty if none is."""
    for part in re.split(r"[,;]", left):
        if not all(map(_FILLERS.fullmatch, re.findall(r"\w+", part))):
            return part.strip(" :.")
    return ""
