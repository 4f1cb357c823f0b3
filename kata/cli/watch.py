"""`kata watch`."""

import time
from contextlib import suppress

import click

from kata.cli import attempt, options, terminal
from kata.cli.practise import current_folder, run_options
from kata.errors import KataError
from kata.grading.grader import Exam
from kata.practice.attempt import Attempt
from kata.practice.saves import Saves
from kata.runners.task import Cancelled


@click.command("watch")
@click.option("--poll", is_flag=True, help="Poll for saves, as network and container mounts need.")
@options.seed
@options.entry
@options.python
def watch_command(poll: bool, seed: int | None, entry: str | None, python: str | None) -> None:
    """Grade the solution in this folder on every save."""
    folder = current_folder()
    exam = Exam.of(folder.problem(), seed)
    chosen = run_options(folder, entry, python)
    with suppress(KeyboardInterrupt), Saves([folder.solution, folder.cases], poll) as saves:
        while True:
            if not terminal.is_plain():
                click.clear()
            terminal.show(f"--- {folder.solution.name} at {time.strftime('%X')} ---")
            try:
                attempt.run(Attempt(folder, exam, chosen, stop=saves.pending), live=True)
            except Cancelled:
                terminal.show("Cancelled by a newer save.\n")
            except KataError as error:
                terminal.say(str(error))
            if not saves.pending():
                terminal.show("\nWatching for saves. Ctrl-C stops.")
            saves.wait()
