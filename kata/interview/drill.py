"""Picks a variant of a kata, more often one that went wrong before or that is due again."""

import random
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from kata.interview.script import Drill
from kata.practice.progress import Event

_DAY = 24 * 3600
_WEIGHTS = {"went wrong": 3.0, "due": 2.0, "new": 1.0, "fresh": 0.3}
# For each mistake that is still open and that the variant gives room for.
_MISTAKE_WEIGHT = 2.0
_MOST_DOUBLINGS = 6


class Variant(NamedTuple):
    """An empty piece or signature is the kata's own."""

    kata: str
    piece: str = ""
    signature: str = ""


class Deal(NamedTuple):
    variant: Variant
    # Why this one, if the candidate's past had a say.
    reason: str


# The names of the mistakes that one can make on a variant.
Possible = Callable[[Variant], Collection[str]]


@dataclass
class _Try:
    """All the runs in one folder, or at one stage."""

    variant: Variant
    time: float = 0.0
    clean: bool = True
    mistakes: set[str] = field(default_factory=set)


def deal(
    deck: Sequence[Drill], history: Iterable[Event], possible: Possible, seed: int, now: float
) -> Deal:
    weighted = weights(deck, history, possible, now)
    return random.Random(seed).choices(list(weighted), list(weighted.values()))[0]


def weights(
    deck: Sequence[Drill], history: Iterable[Event], possible: Possible, now: float
) -> dict[Deal, float]:
    """With no history, each entry of the deck is as likely as any other."""
    tries = _tries(history)
    dealt = {drill: _variants(drill) for drill in deck}
    open_mistakes = _open_mistakes(tries, {drill.kata for drill in deck}, possible)
    found: dict[Deal, float] = {}
    for variants in dealt.values():
        for variant in variants:
            states = {
                part: _state([each for each in tries if each.variant[at] == part], now)
                for at, part in enumerate(variant)
                if part
            }
            mistakes = [name for name in open_mistakes if name in possible(variant)]
            weight = (1 + _MISTAKE_WEIGHT * len(mistakes)) / len(variants)
            for state in states.values():
                weight *= _WEIGHTS[state]
            found[Deal(variant, _reason(states, mistakes))] = weight
    return found


def _variants(drill: Drill) -> list[Variant]:
    parts = product([drill.kata], drill.pieces or [""], drill.signatures or [""])
    return [Variant(*each) for each in parts]


def _tries(history: Iterable[Event]) -> list[_Try]:
    """Oldest first. A file that does not load is a slip, and says nothing of the search."""
    tries: dict[str, _Try] = {}
    for event in history:
        if event.event == "attempt" and event.verdict != "load_error":
            this = tries.setdefault(event.kata, _Try(Variant(*event.variant[:3] or [event.kata])))
            this.time = event.time
            this.clean &= event.verdict == "accepted"
            this.mistakes.update(event.mistakes)
    return sorted(tries.values(), key=lambda each: each.time)


def _state(tries: list[_Try], now: float) -> str:
    """A clean pass is good for a day, and each one in a row doubles that."""
    if not tries:
        return "new"
    streak = next((at for at, each in enumerate(reversed(tries)) if not each.clean), len(tries))
    if not streak:
        return "went wrong"
    rest = _DAY * 2 ** min(streak - 1, _MOST_DOUBLINGS)
    return "due" if now - tries[-1].time >= rest else "fresh"


def _open_mistakes(tries: list[_Try], katas: set[str], possible: Possible) -> list[str]:
    """Each making of a mistake is cancelled by a clean pass that gave room for it."""
    owed: Counter[str] = Counter()
    for each in tries:
        owed.update(each.mistakes)
        if each.clean and owed and each.variant.kata in katas:
            owed -= Counter(set(possible(each.variant)))
    return sorted(owed, key=lambda name: (-owed[name], name))


def _reason(states: dict[str, str], mistakes: list[str]) -> str:
    if mistakes:
        return f"It has room for a mistake that you made before: {mistakes[0].replace('_', ' ')}."
    for wanted, sentence in ("went wrong", "{} went wrong last time."), ("due", "{} is due again."):
        if part := next((part for part, state in states.items() if state == wanted), None):
            return sentence.format(f"`{part}`")
    return ""
