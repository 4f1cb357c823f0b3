"""Finds pairs of submissions that share more unusual code than the class does.

Pygments reduces a file to its skeleton, without names, comments or layout, which is cut into
overlapping runs. Everyone's search looks much alike, so each run is weighed by how few have it.
"""

import heapq
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby, repeat
from math import inf, log, sqrt
from operator import itemgetter
from statistics import quantiles
from typing import Any, NamedTuple
from zlib import crc32

from pygments.lexer import Lexer
from pygments.lexers import find_lexer_class_for_filename, get_lexer_by_name
from pygments.token import Comment, Name, String, Text
from pygments.util import ClassNotFound

# In bytes of a skeleton, where every name is one letter: about a line.
_RUN = 12
# Shorter code than this is alike because there is little choice.
_LEAST_RUNS = 90
_MOST_CHARACTERS = 50_000
_LEAST_PERCENT = 60
_LEAST_CLASS = 10
_MARGIN = 20
_MOST_PARTNERS = 5
# What a formatter may add or take away.
_OPTIONAL = str.maketrans(dict.fromkeys("(){};", " "))


class SimilarPair(NamedTuple):
    percent: int
    # Their places among the texts that were compared.
    first: int
    second: int


class Line(NamedTuple):
    text: str
    is_shared: bool


class _Twins(NamedTuple):
    """Files whose skeletons have exactly the same runs."""

    # Sorted.
    runs: Sequence[int]
    files: list[int]


class Similarity:
    """Compares code in the language of a file ending, ignoring what the `starters` hold."""

    def __init__(self, ending: str, starters: Iterable[str] = ()) -> None:
        self._lexer = _lexer(ending)
        self._given = {run for text in starters for run in _runs(_skeleton(self._lexer, text)[0])}

    def pairs(self, texts: Iterable[str]) -> list[SimilarPair]:
        """The pairs of texts that look copied, the most similar first.

        A pair's percent is the cosine of its two files' weighted runs.
        """
        twins: dict[bytes, list[int]] = defaultdict(list)
        for at, text in enumerate(texts):
            if len(text) > 2 * _LEAST_RUNS:
                runs = set(_runs(_skeleton(self._lexer, text)[0])) - self._given
                twins[array("I", sorted(runs)).tobytes()].append(at)
        groups = [_Twins(memoryview(runs).cast("I"), files) for runs, files in twins.items()]
        if sum(map(len, twins.values())) < 2:
            return []
        nearest = list(_nearest(groups))
        least = _least_percent([_others(at, found)[0][0] for at, found in nearest])
        pairs = {
            SimilarPair(percent, min(at, other), max(at, other))
            for at, found in nearest
            for percent, other in _others(at, found)
            if percent >= least
        }
        ranked = sorted(pairs)  # Equal percents stay in this order.
        ranked.sort(key=lambda pair: pair.percent, reverse=True)
        return ranked

    def side_by_side(self, *texts: str) -> list[list[Line]]:
        """The lines of each text, and whether every other text has that line too.

        A line as short as `else:` counts only where it lies in a longer run that all have.
        """
        skeletons = [_skeleton(self._lexer, text) for text in texts]
        shared = set.intersection(*(set(_runs(skeleton)) for skeleton, _ in skeletons))
        shared -= self._given
        in_runs = [_lines_in(shared, *each) for each in skeletons]
        common = set.intersection(*(set(lines.values()) for lines in in_runs))
        return [
            [Line(line, lines.get(at) in common) for at, line in enumerate(_lines(text))]
            for text, lines in zip(texts, in_runs, strict=True)
        ]


def _lines_in(runs: set[int], skeleton: bytes, numbers: list[int]) -> dict[int, bytes]:
    """By number, the skeleton of each line that one of these runs touches."""
    starts = (at for at, run in enumerate(_runs(skeleton)) if run in runs)
    touched = {number for at in starts for number in numbers[at : at + _RUN]}
    lines = groupby(zip(numbers, skeleton, strict=True), itemgetter(0))
    return {at: bytes(byte for _, byte in line) for at, line in lines if at in touched}


def _lexer(ending: str) -> Lexer:
    # Most endings are a lexer's name too, which is far quicker to look up.
    with suppress(ClassNotFound):
        return get_lexer_by_name(ending.lstrip("."))
    found = find_lexer_class_for_filename(f"code{ending}")
    return found() if found else get_lexer_by_name("text")


def _lines(text: str) -> list[str]:
    return text.replace("\r\n", "\n").replace("\r", "\n").strip("\n").split("\n")


# One file is often in several pairs.
@lru_cache(maxsize=8)
def _skeleton(lexer: Lexer, text: str) -> tuple[bytes, list[int]]:
    """The text's skeleton, and the number of the line that each of its bytes came from."""
    # Some lexers take minutes over a long stretch of blanks.
    lines = _lines(text[:_MOST_CHARACTERS].translate(_OPTIONAL))
    filled = {at: " ".join(words) for at, line in enumerate(lines) if (words := line.split())}
    own_numbers = list(filled)
    skeleton, numbers, line = bytearray(), [], 0
    for _, kind, token in lexer.get_tokens_unprocessed("\n".join([*filled.values(), ""])):
        if (kept := _stand_in(kind)) is None:
            kept = token.encode(errors="replace")
        skeleton += kept
        numbers += own_numbers[line : line + 1] * len(kept)
        line += token.count("\n")
    return bytes(skeleton), numbers


@cache
def _stand_in(kind: Any) -> bytes | None:
    """The bytes that replace a token of this kind in a skeleton, or None to keep the token."""
    if kind in (Name, Name.Variable, Name.Attribute):
        return b"V"
    if kind in Name.Function or kind in Name.Class:
        return b"D"
    if kind in Text or kind in Comment or kind in String.Doc:
        return b""
    return b"S" if kind in String else None


def _runs(skeleton: bytes) -> list[int]:
    return [crc32(skeleton[at : at + _RUN]) for at in range(len(skeleton) - _RUN + 1)]


def _passages(groups: Sequence[_Twins]) -> Counter[tuple[int, ...]]:
    """Counts the runs by which of the groups hold them."""
    holdings = heapq.merge(*(zip(group.runs, repeat(at)) for at, group in enumerate(groups)))
    return Counter(tuple(at for _, at in same) for _, same in groupby(holdings, itemgetter(0)))


def _nearest(groups: Sequence[_Twins]) -> Iterator[tuple[int, list[tuple[int, int]]]]:
    """Yields each file's index with the (percent, index) of its closest files, itself included."""
    size = sum(len(group.files) for group in groups)
    passages: list[list[tuple[float, tuple[int, ...]]]] = [[] for _ in groups]
    for holders, runs in _passages(groups).items():
        # A run that two have weighs as much as one that is unique, or no copy could stand out.
        files = max(2, sum(len(groups[at].files) for at in holders))
        passage = runs * log((size + 1) / files), holders
        for at in holders:
            passages[at].append(passage)
    lengths = [
        sqrt(sum(weight for weight, _ in own)) if len(group.runs) >= _LEAST_RUNS else inf
        for group, own in zip(groups, passages, strict=True)
    ]
    for group, own, length in zip(groups, passages, lengths, strict=True):
        if length == inf:
            continue
        common = [0.0] * len(groups)
        for weight, holders in own:
            for at in holders:
                common[at] += weight
        cosines = [weight / (length * other) for weight, other in zip(common, lengths, strict=True)]
        best = heapq.nlargest(_MOST_PARTNERS + 1, range(len(groups)), key=cosines.__getitem__)
        found = [
            (round(100 * cosines[at]), file)
            for at in best
            for file in groups[at].files[: _MOST_PARTNERS + 1]
        ]
        yield from zip(group.files, repeat(found[: _MOST_PARTNERS + 1]))


def _others(file: int, found: list[tuple[int, int]]) -> list[tuple[int, int]]:
    return [(percent, other) for percent, other in found if other != file][:_MOST_PARTNERS]


def _least_percent(nearest: list[int]) -> float:
    """The percent from which a pair is reported, given each file's closest match.

    Where nearly everyone has a close match, a pair must be closer still to stand out.
    """
    if len(nearest) < _LEAST_CLASS:
        return _LEAST_PERCENT
    return max(_LEAST_PERCENT, min(100, quantiles(nearest, method="inclusive")[0] + _MARGIN))
