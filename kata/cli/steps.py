"""Output that the practice commands share: titles, and what to type next."""

import shlex
import sys

from click import style

from kata.cli import terminal
from kata.practice.folder import Folder, relative
from kata.reports.plain import WIDTH, one_line, reflowed, wrapped

HOW_TO_GRADE = "grade it, or `kata watch` to grade on every save"

# What was given on the command line, by the names of the fields of `Options`.
Flags = dict[str, str | None]


def titled(title: str, text: str) -> list[str]:
    return [style(title, bold=True), *reflowed(text, "  ")]


def cd(folder: Folder) -> str:
    return f"cd {shlex.quote(str(relative(folder.path)))}"


def show_steps(steps: dict[str, str]) -> None:
    width = max(map(len, steps))
    lines = [one_line(f"  {step:<{width}}  {why}") for step, why in steps.items()]
    if max(map(len, lines)) > WIDTH:
        # A command keeps a line to itself, to be copied whole.
        rows = ([one_line(f"  {step}"), *wrapped(why, "      ")] for step, why in steps.items())
        lines = [line for row in rows for line in row]
    terminal.show(["", *lines])


def can_prompt() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()
