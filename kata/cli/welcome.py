"""What bare `kata` prints."""

import shlex
from pathlib import Path

from kata.cli import terminal
from kata.cli.here import show_steps
from kata.practice import progress
from kata.practice.folder import Folder
from kata.practice.settings import SETTINGS_FILE
from kata.practice.starting import next_unsolved

_FIRST_KATA = "capture-king"
_ALWAYS = {"kata list": "see the ladder and your progress", "kata --help": "see every command"}


def say_what_next() -> None:
    if not (folder := Folder.around(Path.cwd())):
        _welcome()
    elif folder.settings.mode == "interview":
        from kata.cli import interviewer

        interviewer.say_where(folder)
    else:
        _say_where(folder)


def _welcome() -> None:
    terminal.say("chess-kata: interview practice for shortest paths on a chessboard.")
    standings = progress.standings(Path.cwd())
    unsolved = [name for name, standing in standings.items() if standing.status != "solved"]
    if begun := [name for name in unsolved if (Path(name) / SETTINGS_FILE).exists()]:
        steps = {f"cd {shlex.quote(begun[-1])}": "go on"}
    else:
        name = next_unsolved(Path.cwd()) or _FIRST_KATA
        steps = {f"kata start {name}": "go on" if standings else "begin"}
    show_steps(steps | {"kata interview": "rehearse a phone screen"} | _ALWAYS)


def _say_where(folder: Folder) -> None:
    problem = folder.problem()
    name = folder.path.name if folder.settings.label else problem.name
    if folder.standing(problem).status == "solved":
        terminal.say(f"You have solved {name}.")
        steps = {"kata next": "start the follow-up", "kata solution": "read the reference"}
    else:
        terminal.say(
            f"You are working on {name}. Read statement.md and edit {folder.solution.name}."
        )
        steps = {
            "kata test": "grade it",
            "kata watch": "grade it on every save",
            "kata hint": "get a nudge",
        }
    show_steps(steps | _ALWAYS)
