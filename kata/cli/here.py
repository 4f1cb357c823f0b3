"""The folder that a practice command runs in, and the flags that those commands share."""

import shlex
from pathlib import Path

import click
from click.core import ParameterSource

from kata.cli import options
from kata.cli.coach import Coach, DrillCoach
from kata.cli.interviewer import Interviewer
from kata.cli.steps import Flags
from kata.errors import KataError
from kata.practice.folder import Folder
from kata.practice.settings import SETTINGS_FILE

_COACHES: dict[str, type[Coach]] = {"kata": Coach, "drill": DrillCoach, "interview": Interviewer}

sandbox = options.sandbox(default="auto")
same_choices = click.option(
    "--seed", type=int, metavar="N", help="Make the same choices as last time."
)


def coach_for(folder: Folder, flags: Flags | None = None) -> Coach:
    return _COACHES[folder.settings.mode](folder, flags or {})


def coach_here(flags: Flags | None = None) -> Coach:
    """The coach for the kata's folder that the command runs in. Raises KataError outside one."""
    if not (folder := Folder.around(Path.cwd())):
        started = sorted(Path().glob(f"*/{SETTINGS_FILE}"), key=lambda file: file.stat().st_mtime)
        step = f"cd {shlex.quote(started[-1].parent.name)}" if started else "kata start KATA"
        raise KataError(f"this is not a kata's folder; run `{step}` first")
    return coach_for(folder, flags)


def run_flags(command: options.Command) -> options.Command:
    """Adds the options that `kata test` and `kata watch` share."""
    shared = options.piece, options.signature, options.python, options.entry, options.seed
    for option in sandbox, *shared:
        command = option(command)
    return command


def given_flags() -> set[str]:
    """The running command's parameters that were not left at their defaults."""
    ctx = click.get_current_context()
    return {key for key in ctx.params if ctx.get_parameter_source(key) != ParameterSource.DEFAULT}
