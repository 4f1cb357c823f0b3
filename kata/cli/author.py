"""`kata verify` and `kata new`."""

import shlex
from pathlib import Path

import click

from kata import scaffold
from kata.catalog import audit, fill, loader
from kata.cli import options, terminal
from kata.diagnosis import catalogue
from kata.errors import KataError, counted
from kata.interview import script
from kata.languages import languages
from kata.plugins import registry
from kata.questions.offered import kinds
from kata.reports.plain import inert, one_line
from kata.verify import add_missing_cases, verify

_COLOURS = {"ok": "green", "note": "yellow", "FAULT": "red"}


@click.command("verify")
@click.argument("katas", metavar="[KATA]...", nargs=-1, shell_complete=options.complete_kata)
@click.option(
    "--fill",
    "filling",
    is_flag=True,
    help="Write missing answers into the file first; with --strict, missing cases too.",
)
@click.option("--strict", is_flag=True, help="Take a mistake that no case catches for a fault.")
@click.pass_context
def verify_command(ctx: click.Context, katas: tuple[str, ...], filling: bool, strict: bool) -> None:
    """Check problems' inputs, answers and solutions; with no KATA, every installed one.

    Exits with 1 if it finds a fault, and with 2 if a file cannot be read.
    """
    if filling and not katas:
        raise click.UsageError("--fill needs the problem to write to")
    _check_plugins()
    exit_code = int(registry().has_faults)
    for kata in katas or list(registry().problems):
        try:
            exit_code = max(exit_code, int(not _verify(kata, filling, strict)))
        except KataError as error:
            terminal.warn(str(error))
            exit_code = 2
    ctx.exit(exit_code)


def _check_plugins() -> None:
    """Loads everything that the plugins offer, so that each fault gives a warning."""
    for ask in registry().check, kinds, languages, catalogue.registered, script.installed:
        ask()


def _verify(kata: str, filling: bool, strict: bool) -> bool:
    problem = loader.load(kata, check_bounds=False)
    terminal.show(click.style(one_line(problem.name), bold=True))
    if filling:
        terminal.show(f"  wrote {counted(fill.fill(problem), 'answer')}")
        problem = loader.load(kata, check_bounds=False)
    if filling and strict and not any(audit.faults(problem)):
        terminal.show(f"  added {counted(add_missing_cases(problem), 'case')}")
        problem = loader.load(kata, check_bounds=False)
    sound = True
    with terminal.progress("Verifying", 1 + sum(map(len, problem.solutions.values()))) as advance:
        for finding in verify(problem, strict):
            word = "note" if finding.is_note else "ok" if finding.ok else "FAULT"
            mark = click.style(word.ljust(5), fg=_COLOURS[word])
            terminal.show(f"  {mark} {one_line(f'{finding.subject}: {finding.text}')}")
            for line in finding.case.splitlines():
                terminal.show(f"      {inert(line)}")
            sound &= finding.ok
            advance()
    return sound


@click.group("new")
def new_command() -> None:
    """Start a piece, a kind of question or a problem of your own."""


@new_command.command("piece")
@click.argument("name")
def new_piece(name: str) -> None:
    """Write an installable plugin package with one piece and its test."""
    folder = scaffold.new_piece(name, Path())
    edit = f"Set its moves in {scaffold.module_name('piece', name)}.py."
    _show_package(folder, edit, f"kata pieces {folder}")


@new_command.command("kind")
@click.argument("name")
def new_kind(name: str) -> None:
    """Write an installable plugin package with a kind of question, a problem and tests."""
    folder = scaffold.new_kind(name, Path())
    edit = f"Set its question in {scaffold.module_name('kind', name)}/__init__.py."
    _show_package(folder, edit, f"kata verify {folder}")


def _show_package(folder: Path, edit: str, command: str) -> None:
    here = shlex.quote(f"./{folder}")
    terminal.show(
        [
            f"Wrote {folder}/. {edit}",
            "Install it as you installed the kit, with one of:",
            "",
            f"  pipx inject -e chess-kata {here}",
            f"  uv tool install --with-editable {here} PATH_OF_THE_KIT",
            f"  pip install -e {here}",
            "",
            "Then:",
            "",
            f"  pytest {folder}",
            f"  {command}",
        ]
    )


@new_command.command("problem")
@click.argument("name")
def new_problem(name: str) -> None:
    """Write a problem folder with cases and solutions."""
    folder = scaffold.new_problem(name, Path())
    terminal.show(
        [
            f"Wrote {folder}/. Add cases to {folder}/problem.yaml, then:",
            "",
            f"  kata verify --fill {folder}",
            f"  kata start {folder}",
        ]
    )
