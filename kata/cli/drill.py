"""`kata drill`."""

from pathlib import Path

import click

from kata.cli import options, terminal
from kata.cli.here import HOW_TO_GRADE, cd, given_flags, or_random, same_choices, show_steps
from kata.interview.dealing import start_drill
from kata.practice.folder import Folder, practice_root, relative


@click.command("drill")
@options.language
@same_choices
def drill_command(language: str, seed: int | None) -> None:
    """Deal a short variant to solve from an empty file."""
    here = Folder.around(Path.cwd())
    if here and "language" not in given_flags():
        language = here.settings.language
    deal(language, seed)


def deal(language: str, seed: int | None, with_steps: bool = True) -> Folder:
    seed = or_random(seed)
    folder, reason = start_drill(practice_root(Path.cwd()), language, seed)
    terminal.show_markdown(folder.statement.read_text(encoding="utf-8").rstrip())
    terminal.say(f"\nDealt {relative(folder.path)}/ with seed {seed}. {reason}")
    if with_steps:
        show_steps({cd(folder): f"write in {folder.solution.name}", "kata test": HOW_TO_GRADE})
    return folder
