"""Deals a drill from the installed interviews' decks into a new folder."""

import time
from functools import cache
from pathlib import Path

from kata.catalog import loader
from kata.diagnosis.known import known_mistakes
from kata.errors import KataError
from kata.interview import drill, script
from kata.practice import progress
from kata.practice.folder import Folder
from kata.practice.settings import Settings
from kata.practice.starting import start_numbered
from kata.signatures import AUTO

_load = cache(loader.load)


def start_drill(root: Path, language: str, seed: int) -> tuple[Folder, str]:
    """The folder, and why this variant was dealt."""
    scripts = [script.load(file, check=False) for file in script.installed().values()]
    if not (deck := [entry for each in scripts for entry in each.drills]):
        raise KataError("no installed interview has any drills")
    variant, reason = drill.deal(deck, progress.events(root), _possible_mistakes, seed, time.time())
    settings = Settings(
        kata=variant.kata,
        language=language,
        piece=variant.piece or None,
        signature=variant.signature or None,
        mode="drill",
    )
    return start_numbered(root, settings, _load(variant.kata)), reason


def _possible_mistakes(variant: drill.Variant) -> set[str]:
    return _known_mistakes(variant.kata, "" if variant.piece == AUTO else variant.piece)


@cache
def _known_mistakes(kata: str, piece: str) -> set[str]:
    return set(known_mistakes(Settings(kata=kata, piece=piece).stated(_load(kata))))
