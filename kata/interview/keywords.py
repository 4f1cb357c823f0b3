"""Finds a script's `words` in what the candidate says."""

import re
from collections.abc import Iterable, Iterator, Sequence

from kata.interview.script import Clarification, Point

_SHORTEST_STEM = 4
_CLAUSE_END = re.compile(r"[.?;]\s|\b(?:but|whereas|while)\b", re.IGNORECASE)
_DENIALS = {"not", "no", "never", "without", "than", "instead", "unlike", "avoid", "cant"}
_DENIALS |= {"cannot", "wont", "dont", "doesnt", "isnt", "wouldnt", "neither", "nor"}
# A denial covers this many of the words that follow it.
_DENIAL_REACH = 3


def words_in(text: str) -> list[str]:
    """Splits text into lower-case words without apostrophes. 2^n and n! are one word each."""
    plain = re.sub("['\N{RIGHT SINGLE QUOTATION MARK}]", "", text.casefold())
    plain = re.sub(r" *(\*\*|\^) *", "^", plain.replace("²", "^2"))
    return re.findall(r"\b\w!|\w+(?:\^\w+)?|[=#]", plain)


def asked_for(question: str, known: Sequence[Clarification]) -> list[Clarification]:
    """The clarifications whose key words are in the question, without those that match less."""
    said = words_in(question)
    heard = {each: set[int]().union(*_matches(said, (each.topic, *each.words))) for each in known}
    return [
        each
        for each, places in heard.items()
        if places and not any(places < others for others in heard.values())
    ]


def mentions(answer: str, point: Point) -> bool:
    """Whether one clause of the answer has a phrase of the point, and does not deny it."""
    for said in map(words_in, _CLAUSE_END.split(answer)):
        for places in _matches(said, point.words):
            span = range(max(0, min(places) - _DENIAL_REACH), max(places))
            if not any(said[at] in _DENIALS for at in span if at not in places):
                return True
    return False


def _matches(said: list[str], phrases: Iterable[str]) -> Iterator[set[int]]:
    """For each phrase whose words were all said, the positions of those words."""
    for phrase in (phrase for listed in phrases for phrase in listed.split(",")):
        places = [_place(said, stem) for stem in words_in(phrase)]
        if places and -1 not in places:
            yield set(places)


def _place(said: list[str], stem: str) -> int:
    is_stem = len(stem) >= _SHORTEST_STEM
    forms = (
        at for at, word in enumerate(said) if word == stem or (is_stem and word.startswith(stem))
    )
    return next(forms, -1)
