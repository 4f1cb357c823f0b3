"""`kata start` and `kata next`."""

import os
import shlex
from pathlib import Path

import click

from kata.catalog import loader
from kata.catalog.problem import Problem
from kata.cli import options, terminal
from kata.cli.here import HOW_TO_GRADE, cd, current_folder, given_flags, show_steps
from kata.practice import starting
from kata.practice.folder import Folder, practice_root, relative
from kata.practice.settings import Settings
from kata.practice.starting import Started


@click.command("start")
@options.kata
@click.option("--blank/--no-blank", help="An empty file, and a signature of your own.")
@options.language
@click.option("--program/--no-program", help="A whole program: stdin in, stdout out.")
@options.signature
@options.piece
def start_command(kata: str, **flags: object) -> None:
    """Make a folder to practise KATA in. In one that exists, change the choices given."""
    problem = loader.load(kata)
    if problem.matches and problem.name not in kata.casefold():
        terminal.say(f"{problem.name} matches {problem.matches}.")
    changes = {key: flags[key] for key in given_flags() if key in flags}
    started = starting.start(practice_root(Path.cwd()), problem, Settings(kata=kata), changes)
    _announce(problem, started)
    _show_first_steps(started.folder)


@click.command("next")
def next_command() -> None:
    """Start the follow-up, with your code carried along."""
    go_on(current_folder())


def go_on(folder: Folder, with_steps: bool = True) -> Folder | None:
    """Returns the next kata's folder, if there is one."""
    if folder.settings.mode == "interview":
        from kata.cli import interviewer

        interviewer.say_where(folder)
        return None
    if folder.settings.mode == "drill":
        from kata.cli import drill

        return drill.deal(folder.settings.language, None, with_steps)
    problem = folder.problem()
    if not (following := starting.next_problem(folder.root, problem)):
        terminal.say("There is no other kata left to solve. `kata list` shows how it went.")
        return None
    if folder.standing(problem).status != "solved":
        terminal.say(f"{problem.name} is not solved yet; its folder stays as it is.")
    settings = starting.next_settings(folder.settings, following)
    if settings.piece != (piece := folder.settings.piece):
        terminal.say(f"{following.name} cannot take a {piece}, so it has its own piece.")
    earlier = folder if problem.follow_up and folder.has_work(problem) else None
    started = starting.start(folder.root, following, settings, {}, earlier)
    _announce(following, started)
    if earlier and not started.has_carried:
        terminal.say(f"Nothing was carried over; copy what you need from {earlier.path.name}.")
    if with_steps:
        _show_first_steps(started.folder)
    return started.folder


def _announce(problem: Problem, started: Started) -> None:
    folder, settings = started.folder, started.folder.settings
    name = folder.solution.name
    if started.is_new:
        with_code = ", with your code" if started.has_carried else ""
        terminal.say(f"Started {problem.name} in {relative(folder.path)}/{with_code}.")
    else:
        terminal.say(f"{problem.name} is already started. Your {name} is as you left it.")
    if started.has_changed:
        form = "a whole program" if settings.program else "a function"
        for what, choice in ("piece", settings.piece), ("signature", settings.signature):
            form += f", with the {what} `{choice}`" if choice else ""
        reset = "empties it" if settings.blank else "brings the starter"
        restart = "" if started.is_new else f" `kata reset` {reset}, and keeps a copy."
        terminal.say(f"From now on {name} is graded, as {form}.{restart}")


def _show_first_steps(folder: Folder) -> None:
    plugins = click.get_current_context().find_root().params["plugins"]
    flags = [f"--plugin={os.path.relpath(plugin, folder.path)}" for plugin in plugins]
    steps = {}
    if relative(folder.path).parts:
        steps[cd(folder)] = f"read statement.md, then edit {folder.solution.name}"
    show_steps(steps | {shlex.join(["kata", *flags, "test"]): HOW_TO_GRADE})
