"""`kata watch`."""

import os
from contextlib import chdir, suppress

import click

from kata.cli import terminal
from kata.cli.here import cd, current_folder, run_flags
from kata.cli.keyboard import Keyboard
from kata.practice.folder import Folder
from kata.practice.saves import Saves


@click.command("watch")
@click.option("--poll", is_flag=True, help="Poll for saves, as network and container mounts need.")
@run_flags
def watch_command(poll: bool, seed: int | None, **flags: str | None) -> None:
    """Grade the solution in this folder on every save."""
    from kata.cli.watching import InterviewWatch, Watch

    folder: Folder | None = current_folder()
    keyboard, first = Keyboard(), folder
    if flags["python"] and os.path.dirname(flags["python"]):
        flags["python"] = os.path.abspath(flags["python"])
    with suppress(KeyboardInterrupt):
        while folder:
            last = folder
            watch = InterviewWatch if folder.settings.mode == "interview" else Watch
            with chdir(folder.path), Saves(folder.watched, poll) as saves:
                folder = watch(folder, seed, flags, folder is first).run(saves, keyboard)
            # These named things in the file of the kata that is left behind.
            flags |= {"entry": None, "signature": None}
    if last is not first:
        terminal.say(f"\nTo go on where you were:  {cd(last)}")
