"""Works out which topics the candidate is speaking of, by likeness to example phrasings.

The phrasings of a topic make one document, and BM25 ranks the documents for what was said.
"""

import re
from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path
from typing import NamedTuple

import snowballstemmer
from msgspec import Struct

from kata.catalog import documents
from kata.interview import keywords
from kata.interview.script import Clarification

# The best topic is sure if it leads the next by this share of its score. Scores under the floor
# come from a common word or two, and are trusted less.
_SURE_LEAD, _SCORE_FLOOR = 0.15, 2.0
_OFFERED = 3
_LETTERS_IN_A_FRAGMENT = 5
_NEXT_QUESTION = re.compile(
    r"(?<=[a-z0-9)][.?!;])\s+"
    r"|,?\s+(?:and|also)\s+(?=(?:are|is|can|could|do|does|how|should|what|will)\b)",
    re.IGNORECASE,
)
_STEMMER = snowballstemmer.stemmer("english")


class Intent(StrEnum):
    """The topics that call for more than a fixed answer."""

    PIECE = "which piece"
    APPROACH = "my approach"
    REPEAT = "the question again"
    EXAMPLE = "an example"
    HINT = "a hint"
    TIME = "the time left"
    RUN = "running my code"
    MOVE_ON = "moving on"
    TOPICS = "topics"
    SMALL_TALK = "small talk"
    OFF_TOPIC = "something else"


class Heard(NamedTuple):
    # The topics that were recognised or, if it is not sure, the nearest few to pick from.
    topics: list[str]
    is_sure: bool
    # The next nearest, if it is sure but not by far.
    runners_up: tuple[str, ...] = ()


class _Topic(Struct):
    topic: str
    examples: str
    answer: str = ""


class _Phrasings(Struct):
    filler: str
    synonyms: list[str]
    topics: list[_Topic]


def with_usual_answers(scripted: Sequence[Clarification]) -> dict[str, Clarification]:
    """The script's clarifications and those that hold in any interview, by topic."""
    usual = (Clarification(each.topic, each.answer) for each in _phrasings().topics if each.answer)
    own = {each.topic: each for each in scripted}
    return own | {each.topic: each for each in usual if each.topic not in own}


class Listener:
    def __init__(self, scripted: Sequence[Clarification]) -> None:
        # It imports numpy, and scipy if that is installed.
        import bm25s

        examples = {each.topic: re.split(r"[|\n]", each.examples) for each in _phrasings().topics}
        # A topic with no phrasings at all is still known by the words of its name.
        self._with_words = [
            each for each in scripted if each.words or not (each.examples or each.topic in examples)
        ]
        for each in scripted:
            examples.setdefault(each.topic, []).extend([*each.examples, *each.words])
        self._topics = list(examples)
        unoffered = {Intent.SMALL_TALK, Intent.OFF_TOPIC}
        self._offerable = {*with_usual_answers(scripted), *Intent} - unoffered
        self._index = bm25s.BM25(k1=2, b=0.85)
        corpus = [
            [term for phrasing in (topic, *phrasings) for term in _terms(phrasing)]
            for topic, phrasings in examples.items()
        ]
        self._index.index(corpus, show_progress=False)

    def hear(self, text: str) -> Heard:
        if named := [t for t in self._topics if keywords.words_in(t) == keywords.words_in(text)]:
            return Heard(named[:1], True)
        if found := keywords.asked_for(text, self._with_words):
            return Heard([each.topic for each in found], True)
        parts = [self._nearest(part) for part in _NEXT_QUESTION.split(text)]
        topics = [part.topics[0] for part in parts if part.topics[0] != Intent.SMALL_TALK]
        if len(parts) > 1 and topics and all(part.is_sure for part in parts):
            return Heard(list(dict.fromkeys(topics)), True)
        return self._nearest(text)

    def _nearest(self, text: str) -> Heard:
        scores = self._index.get_scores(_terms(text))
        ranked = sorted(zip(scores, self._topics, strict=True), key=lambda each: -each[0])
        (best, topic), (second, _) = ranked[:2]
        lead = (best - second) / (best + _SCORE_FLOOR)
        nearest = [each for _, each in ranked if each in self._offerable][:_OFFERED]
        if topic == Intent.OFF_TOPIC or lead <= _SURE_LEAD:
            return Heard(nearest, False)
        others = tuple(each for each in nearest if each != topic)[: _OFFERED - 1]
        return Heard([topic], True, others if lead <= 2 * _SURE_LEAD else ())


def _terms(text: str) -> list[str]:
    """The text's BM25 terms: stems, synonym groups, pairs of those, and fragments of words."""
    words = keywords.words_in(text)
    stems = list(map(_stem, words))
    meanings = [_meanings().get(stem, stem) for stem in stems]
    known = [_meanings()[stem] for stem in stems if stem in _meanings()]
    terms = ["^", *stems, *known, *known]
    terms += map(" ".join, pairwise(["^", *meanings]))
    terms += map("+".join, combinations(sorted(set(known)), 2))
    for word in (f"<{word}>" for word in words if word not in _phrasings().filler.split()):
        starts = range(len(word) - _LETTERS_IN_A_FRAGMENT + 1)
        terms += (word[start : start + _LETTERS_IN_A_FRAGMENT] for start in starts)
    return terms


@cache
def _stem(word: str) -> str:
    return str(_STEMMER.stemWord(word))


@cache
def _meanings() -> dict[str, str]:
    """Maps the stem of each synonym to the first word of its group, in capitals."""
    groups = map(str.split, _phrasings().synonyms)
    return {_stem(word): group[0].upper() for group in groups for word in group}


@cache
def _phrasings() -> _Phrasings:
    file = Path(__file__).with_name("phrasings.yaml")
    return documents.convert(documents.read_yaml(file, newest_format=1), _Phrasings)
