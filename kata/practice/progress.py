"""What a candidate has done: one line of JSON for each event, only ever appended."""

import time
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import msgspec

from kata import notices
from kata.errors import KataError, counted

FILE = "kata-progress.jsonl"
FORMAT = 1

Happening = Literal["start", "attempt", "hint", "solution", "reset"]

_IN_UTF16 = "{} is saved as UTF-16: no progress is shown or recorded until you save it as UTF-8"


class Versioned(msgspec.Struct):
    """Read alone first, since a later format may not decode as this one."""

    format: int


class Event(Versioned, omit_defaults=True):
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
    from filelock import FileLock

    new = Event(FORMAT, round(time.time(), 3), kata, event, verdict, mistakes, variant)
    line = msgspec.json.encode(new) + b"\n"
    # Appending is not atomic on Windows or over a network.
    with FileLock(root / f".{FILE}.lock"), (root / FILE).open("a+b") as file:
        file.seek(0)
        if file.read(2) in (BOM_UTF16_LE, BOM_UTF16_BE):
            # UTF-8 after UTF-16 would be lost when the file is converted.
            notices.warn_once(_IN_UTF16.format(root / FILE))
            return
        if end := file.seek(0, 2):
            file.seek(end - 1)
            # A line that a kill cut short must not take this one with it.
            line = line if file.read(1) == b"\n" else b"\n" + line
        file.write(line)


def standings(root: Path, variants: bool = False) -> defaultdict[str, Standing]:
    """By kata. `variants` adds the drills and the stages of interviews, by their labels."""
    found: defaultdict[str, Standing] = defaultdict(Standing)
    first_seen: dict[str, float] = {}
    for event in events(root):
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


def events(root: Path) -> list[Event]:
    """Lines that cannot be read are named in a warning, and hide no others."""
    file = root / FILE
    content = file.read_bytes() if file.exists() else b""
    found, unreadable = [], []
    for number, line in enumerate(content.removeprefix(BOM_UTF8).splitlines(), start=1):
        try:
            version = msgspec.json.decode(line, type=Versioned).format
            if version == FORMAT:
                found.append(msgspec.json.decode(line, type=Event))
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            if line.strip():
                unreadable.append(number)
            continue
        if version != FORMAT:
            raise KataError(
                f"{file} holds progress in format {version}; it needs a newer chess-kata"
            )
    if content.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        notices.warn_once(_IN_UTF16.format(file))
    elif unreadable:
        notices.warn_once(
            f"{file}:{unreadable[0]}: skipped {counted(len(unreadable), 'damaged line')},"
            " so some progress may not be shown; mend or delete what is not a whole line of JSON"
        )
    return found
