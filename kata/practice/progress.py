"""What a candidate has done: one line of JSON for each event, only ever appended."""

import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import msgspec

from kata.errors import KataError

FILE = "kata-progress.jsonl"
FORMAT = 1


class _Versioned(msgspec.Struct):
    format: int


class _Event(_Versioned, omit_defaults=True):
    time: float
    kata: str
    event: str
    verdict: str = ""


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
    event: Literal["start", "attempt", "hint", "solution", "reset"],
    verdict: str = "",
) -> None:
    from filelock import FileLock

    line = msgspec.json.encode(_Event(FORMAT, round(time.time(), 3), kata, event, verdict)) + b"\n"
    # Appending is not atomic on Windows or over a network.
    with FileLock(root / f".{FILE}.lock"), (root / FILE).open("a+b") as file:
        if end := file.seek(0, 2):
            file.seek(end - 1)
            # A line that a kill cut short must not take this one with it.
            line = line if file.read(1) == b"\n" else b"\n" + line
        file.write(line)


def standings(root: Path) -> defaultdict[str, Standing]:
    found: defaultdict[str, Standing] = defaultdict(Standing)
    first_seen: dict[str, float] = {}
    for event in _events(root / FILE):
        standing = found[event.kata]
        began = first_seen.setdefault(event.kata, event.time)
        standing.attempts += event.event == "attempt"
        standing.hints += event.event == "hint"
        standing.saw_solution |= event.event == "solution"
        if standing.status != "solved" and event.verdict == "accepted":
            standing.status, standing.seconds_to_solve = (
                "solved",
                round(max(0, event.time - began), 1),
            )
        elif standing.status == "new":
            standing.status = "started"
    return found


def _events(file: Path) -> list[_Event]:
    if not file.exists():
        return []
    events = []
    for line in file.read_text(encoding="utf-8-sig", errors="replace").splitlines():
        try:
            version = msgspec.json.decode(line, type=_Versioned).format
            if version == FORMAT:
                events.append(msgspec.json.decode(line, type=_Event))
        except msgspec.DecodeError:
            continue  # Cut short by a kill.
        if version != FORMAT:
            raise KataError(
                f"{file} holds progress in format {version}; it needs a newer chess-kata"
            )
    return events
