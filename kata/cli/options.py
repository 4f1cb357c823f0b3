"""Arguments and options that several commands share."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import click
from click.shell_completion import CompletionItem

from kata.engine.board import Square
from kata.errors import brief
from kata.languages import DEFAULT_LANGUAGE, language_named, languages
from kata.plugins import registry

Command = TypeVar("Command", bound=Callable[..., object])

_PAIR = r"([+-]?\d{1,9})\s*,\s*([+-]?\d{1,9})"


def complete_kata(ctx: click.Context, param: click.Parameter, start: str) -> list[CompletionItem]:
    names = [CompletionItem(name) for name in registry().problems if name.startswith(start)]
    return names or [CompletionItem(start, type="file")]


def complete_piece(ctx: click.Context, param: click.Parameter, start: str) -> list[str]:
    return [name for name in registry().pieces if name.startswith(start)]


def _read_directions(
    ctx: click.Context, _: click.Parameter, text: str | None
) -> list[Square] | None:
    if text is None:
        return None
    pairs = [(int(dr), int(dc)) for dr, dc in re.findall(_PAIR, text)]
    if not pairs or re.sub(_PAIR, "", text).strip("[](),; "):
        raise click.BadParameter(f"{brief(text)} is not a list of pairs such as '[[0,1],[1,0]]'")
    return pairs


kata = click.argument("kata", shell_complete=complete_kata)
text_or_json = click.option(
    "--format", "style", type=click.Choice(["text", "json"]), default="text", show_default=True
)
case = click.option("--case", "only", metavar="NAME", help="Run only this case.")
seed = click.option("--seed", type=int, metavar="N", help="Add fresh cases, drawn from this seed.")
entry = click.option("--entry", metavar="NAME", help="The function or Class.method to call.")
python = click.option("--python", metavar="EXE", help="Use this interpreter and its packages.")
program = click.option("--program", is_flag=True, help="A whole program: stdin in, stdout out.")
rubric = click.option(
    "--rubric", metavar="FILE", type=Path, help="Weigh the cases and price mistakes by this file."
)
signature = click.option(
    "--signature",
    metavar="TEXT|auto",
    help="Grade the file in its own terms, such as 'shortest(src, dst, n) from 1'.",
)
piece = click.option(
    "--piece", metavar="NAME|auto", shell_complete=complete_piece, help="Grade with another piece."
)
directions = click.option(
    "--directions",
    metavar="PAIRS",
    callback=_read_directions,
    help="For stepper and slider, such as '[[0,1],[1,0]]' or '0,1 1,0'.",
)
language = click.option(
    "--language",
    metavar="NAME",
    default=DEFAULT_LANGUAGE,
    callback=lambda ctx, param, name: language_named(name).name,
    shell_complete=lambda ctx, param, start: [n for n in languages() if n.startswith(start)],
    help="Any of those that `kata doctor` lists.",
)


def sandbox(default: str) -> Callable[[Command], Command]:
    return click.option(
        "--sandbox",
        type=click.Choice(["auto", "require", "off"]),
        default=default,
        show_default=True,
        help="Confine submissions where possible, always, or never.",
    )


def kata_command() -> list[str]:
    """The words that start a command to print, with the plugin files that this one was given."""
    plugins = click.get_current_context().find_root().params.get("plugins", ())
    return ["kata", *(word for plugin in plugins for word in ("--plugin", str(plugin)))]
