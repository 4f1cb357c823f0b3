"""Deals a drill: a variant of a kata, more often one that went wrong before or is due again."""

import random
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from kata import files
from kata.catalog import ladder, loader
from kata.diagnosis.coverage import can_happen
from kata.errors import KataError
from kata.interview import script
from kata.practice import progress
from kata.practice.folder import Folder
from kata.practice.progress import Activity
from kata.practice.settings import Settings
from kata.practice.starting import first_contents, start_numbered
from kata.signatures import AUTO

_DAY = 24 * 3600
_WEIGHTS = {"went wrong": 3.0, "due": 2.0, "new": 1.0, "fresh": 0.3}
_MOST_DOUBLINGS = 6
# How often a deal is aimed at a mistake that is still open, and how many katas are tried for it.
_AIMED_SHARE, _MOST_AIMS = 0.5, 6
# Without a seed: how many recent drills a deal should differ from, and how many seeds are tried.
_RECENT, _SEEDS_TRIED = 3, 20

_load = cache(loader.load)


class Variant(NamedTuple):
    """A kata to drill, with a piece and a signature. An empty one means the kata's own."""

    kata: str
    piece: str = ""
    signature: str = ""


class Deal(NamedTuple):
    variant: Variant
    # Why this one, if the candidate's past had a say.
    reason: str


@dataclass
class _Try:
    """A summary of all the runs in one folder, or at one stage of an interview."""

    variant: Variant
    time: float = 0.0
    clean: bool = True
    mistakes: set[str] = field(default_factory=set)


class Dealer:
    """Picks drills from the candidate's history. The same history and seed give the same one."""

    def __init__(self, history: Sequence[Activity], now: float) -> None:
        self._tries, self._now = _tries(history), now
        self._tracks = _deck({event.kata for event in history if not event.variant})
        self._mistakes = _open_mistakes(self._tries)

    def deal(self, seed: int) -> Deal:
        chance = random.Random(seed)
        if self._mistakes and chance.random() < _AIMED_SHARE:
            mistake = chance.choices(list(self._mistakes), list(self._mistakes.values()))[0]
            variants = [self._draw(chance) for _ in range(_MOST_AIMS)]
            made_in = {each.variant.kata for each in self._tries if mistake in each.mistakes}
            for katas in self._tracks:
                variants += [chance.choice(each) for each in katas if each[0].kata in made_in]
            for variant in variants:
                if _has_room(variant, mistake):
                    words = mistake.replace("_", " ")
                    return Deal(
                        variant, f"It has room for a mistake that you made before: {words}."
                    )
        variant = self._draw(chance)
        return Deal(variant, self._reason(variant))

    def _draw(self, chance: random.Random) -> Variant:
        """Draws a weighted random variant: a track, then a kata, then a piece and a signature."""

        def weight(variant: Variant, part: int) -> float:
            return _WEIGHTS[self._state(variant, part)]

        # A track's weight is the square root of its length, so long ones do not crowd out short.
        katas = chance.choices(self._tracks, [len(track) ** 0.5 for track in self._tracks])[0]
        variants = chance.choices(katas, [weight(each[0], 0) for each in katas])[0]
        return chance.choices(variants, [weight(each, 1) * weight(each, 2) for each in variants])[0]

    def _state(self, variant: Variant, part: int) -> str:
        """The key of `_WEIGHTS` for the variant's kata, piece or signature (`part` 0, 1 or 2).

        A clean pass stays fresh for a day, and each further one in a row doubles that.
        """
        tries = [each for each in self._tries if each.variant[part] == variant[part]]
        if not tries or not variant[part]:
            return "new"
        streak = next((at for at, each in enumerate(reversed(tries)) if not each.clean), len(tries))
        if not streak:
            return "went wrong"
        rest = _DAY * 2 ** min(streak - 1, _MOST_DOUBLINGS)
        return "due" if self._now - tries[-1].time >= rest else "fresh"

    def _reason(self, variant: Variant) -> str:
        for state, words in ("went wrong", "went wrong last time"), ("due", "is due again"):
            for at, part in enumerate(variant):
                if self._state(variant, at) == state:
                    return f"`{part}` {words}."
        return ""


def start_drill(root: Path, language: str, seed: int | None) -> tuple[Folder, int, str]:
    """Deals a drill into a new folder. Returns the folder, the seed and the deal's reason."""
    dealer = Dealer(progress.activities(root), time.time())
    if seed is None:
        seed = _fresh_seed(dealer, _recent(root))
    variant, reason = dealer.deal(seed)
    settings = Settings(
        kata=variant.kata,
        language=language,
        piece=variant.piece or None,
        signature=variant.signature or None,
        blank=True,
        mode="drill",
    )
    with start_numbered(root, settings) as folder:
        for file, content in first_contents(folder, _load(variant.kata)).items():
            files.create(file, content)
    return folder, seed, reason


def _fresh_seed(dealer: Dealer, recent: list[Settings]) -> int:
    for seed in random.sample(range(10_000), _SEEDS_TRIED):
        kata, _, signature = dealer.deal(seed).variant
        if all(kata != each.kata and signature != each.signature for each in recent):
            break
    return seed


def _recent(root: Path) -> list[Settings]:
    found = []
    for path in sorted(root.glob("drill-*"), key=lambda each: (len(each.name), each))[-_RECENT:]:
        with suppress(KataError):
            found += [folder.settings] if (folder := Folder.at(path)) else []
    return found


def _deck(started: set[str]) -> list[list[list[Variant]]]:
    """The variants that can be dealt, grouped by track and then by kata.

    They are the scripts' drills, and each started track as far as its next kata.
    """
    variants: dict[str, list[Variant]] = {}
    for file in script.installed().values():
        for drill in script.load(file, check=False).drills:
            parts = product([drill.kata], drill.pieces or [""], drill.signatures or [""])
            variants.setdefault(drill.kata, []).extend(Variant(*each) for each in parts)
    track_of: dict[str, str] = {}
    for track, summaries in ladder.tracks().items():
        names = [summary.name for summary in summaries]
        track_of |= dict.fromkeys(names, track)
        reach = max((at + 2 for at, name in enumerate(names) if name in started), default=0)
        for name in names[:reach]:
            variants.setdefault(name, [Variant(name)])
    tracks: dict[str, list[list[Variant]]] = {}
    for kata, of_kata in variants.items():
        tracks.setdefault(track_of.get(kata, ""), []).append(of_kata)
    return list(tracks.values())


def _tries(history: Iterable[Activity]) -> list[_Try]:
    """Groups the history's attempts into tries, oldest first, ignoring load errors."""
    tries: dict[str, _Try] = {}
    for event in history:
        if event.event == "attempt" and event.verdict != "load_error":
            this = tries.setdefault(event.kata, _Try(Variant(*event.variant[:3] or [event.kata])))
            this.time = event.time
            this.clean &= event.verdict == "accepted"
            this.mistakes.update(event.mistakes)
    return sorted(tries.values(), key=lambda each: each.time)


def _open_mistakes(tries: list[_Try]) -> Counter[str]:
    """Counts the mistakes still to be practised.

    A later clean pass of a variant that would have caught a mistake takes one off its count.
    """
    owed: Counter[str] = Counter()
    for each in tries:
        owed.update(sorted(each.mistakes))
        if each.clean:
            owed -= Counter(name for name in owed if _has_room(each.variant, name))
    return owed


@cache
def _has_room(variant: Variant, mistake: str) -> bool:
    """Whether code with this mistake would fail the variant's cases."""
    piece = "" if variant.piece == AUTO else variant.piece
    settings = Settings(kata=variant.kata, piece=piece, signature=variant.signature)
    try:
        return can_happen(settings.stated(_load(variant.kata)), mistake)
    except KataError:
        # The progress file may name a kata that is gone.
        return False
