"""What a candidate has done: one line of JSON for each event, only ever appended."""

import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import msgspec

from kata import files, notices, stored
from kata.errors import counted

FILE = "kata-progress.jsonl"
FORMAT = 1

Happening = Literal["start", "attempt", "hint", "solution", "reset"]

_LIMIT_MB = 256


class Activity(msgspec.Struct, omit_defaults=True):
    format: int
    time: float
    kata: str
    event: str
    verdict: str = ""
    # The names that an attempt's failure was given.
    mistakes: tuple[str, ...] = ()
    # What a drill or a stage of an interview was: a kata, with a piece and a signature.
    variant: tuple[str, ...] = ()


@dataclass
class Standing:
    status: Literal["new", "started", "solved"] = "new"
    attempts: int = 0
    hints: int = 0
    saw_solution: bool = False
    seconds_to_solve: float | None = None


def record(
    root: Path,
    kata: str,
    event: Happening,
    verdict: str = "",
    mistakes: tuple[str, ...] = (),
    variant: tuple[str, ...] = (),
) -> None:
    new = Activity(FORMAT, round(time.time(), 3), kata, event, verdict, mistakes, variant)
    # Appending is not atomic on Windows or over a network.
    with files.locked(root / FILE):
        if (text := _text(root / FILE)) is not None:
            # A line that a kill cut short must not take this one with it.
            gap = b"\n" if text and not text.endswith("\n") else b""
            files.append(root / FILE, gap + msgspec.json.encode(new) + b"\n")


def standings(root: Path, variants: bool = False) -> defaultdict[str, Standing]:
    """The progress on each kata, by name. `variants` adds drills and interview stages."""
    found: defaultdict[str, Standing] = defaultdict(Standing)
    first_seen: dict[str, float] = {}
    for event in activities(root):
        if event.variant and not variants:
            continue
        standing = found[event.kata]
        began = first_seen.setdefault(event.kata, event.time)
        standing.attempts += event.event == "attempt"
        standing.hints += event.event == "hint"
        standing.saw_solution |= event.event == "solution"
        if standing.status != "solved" and event.verdict == "accepted":
            standing.status = "solved"
            standing.seconds_to_solve = round(max(0, event.time - began), 1)
        elif standing.status == "new":
            standing.status = "started"
    return found


def activities(root: Path) -> list[Activity]:
    """Every event in the progress file. A damaged line is skipped with a warning."""
    file = root / FILE
    found, unreadable = [], []
    for number, line in enumerate((_text(file) or "").split("\n"), start=1):
        try:
            found.append(stored.decode(line, Activity, FORMAT, file))
        except msgspec.DecodeError:
            if line.strip():
                unreadable.append(number)
    if unreadable:
        notices.warn_once(
            f"{file}:{unreadable[0]}: skipped {counted(len(unreadable), 'damaged line')},"
            " so some progress may not be shown; mend or delete what is not a whole line of JSON"
        )
    return found


def _text(file: Path) -> str | None:
    """The file's text. None, with a warning, if it must be neither read nor added to."""
    if file.is_symlink():
        notices.warn_once(f"{file} is a link, so no progress is shown or recorded")
        return None
    text = files.as_text(files.read_bytes(file, _LIMIT_MB)) if file.exists() else ""
    if '\0"\0' in text:
        # A line of UTF-8 at its end would be lost when the file is converted.
        notices.warn_once(f"{file} is saved as UTF-16; save it as UTF-8 to keep your progress")
        return None
    return text
