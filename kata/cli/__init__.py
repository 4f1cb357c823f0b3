"""The `kata` command. Each subcommand parses its arguments, calls the kit and prints."""

import io
import logging
import os
import signal
import sys
import traceback
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from kata import notices
from kata.cli import terminal
from kata.errors import KataError, unknown
from kata.plugins import registry

# The commands, grouped as in --help: each one's module (imported when it runs) and its purpose.
_GROUPS = {
    "Practise": {
        "interview": ("interview", "Rehearse a timed interview, and learn if you are ready."),
        "start": ("start", "Make a folder to practise a kata in."),
        "test": ("practise", "Grade the solution in this folder."),
        "watch": ("watch", "The same, on every save."),
        "debug": ("debug", "Step through your code on the last failing input."),
        "hint": ("practise", "Show one more hint."),
        "add": ("practise", "Keep the last counterexample as a case of your own."),
        "solution": ("practise", "Show the reference solution."),
        "reset": ("practise", "Go back to the starter, and keep a copy of your code."),
        "next": ("start", "Start the next kata, with your code carried along."),
        "drill": ("start", "Deal a short variant, aimed at your past mistakes."),
    },
    "In an interview": {
        "ask": ("interview", "Ask the interviewer to clarify."),
        "answer": ("interview", "Answer a spoken question."),
        "debrief": ("interview", "See how it went."),
    },
    "Look around": {
        "list": ("browse", "List the katas by track, with your progress."),
        "show": ("browse", "Show a kata's statement and examples."),
        "pieces": ("browse", "List the pieces, or draw where one can move."),
        "solve": ("solve", "Find a best route on a board, and play the search."),
    },
    "Grade": {
        "grade": ("grade", "Grade one file."),
        "handout": ("handout", "Write the folder that students get."),
        "batch": ("batch", "Grade a class, and fill in its gradebook."),
        "override": ("override", "Set one student's grade, with your reason."),
        "gradescope": ("gradescope", "Write an autograder to upload to Gradescope."),
        "doctor": ("doctor", "Check the sandbox and the toolchains on this machine."),
    },
    "Write your own": {
        "new": ("author", "Start a problem, a piece or a kind of question."),
        "verify": ("author", "Check a problem's cases and solutions."),
    },
}
_MODULE_OF = {name: module for group in _GROUPS.values() for name, (module, _) in group.items()}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULE_OF)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, _MODULE_OF))
        for title, group in _GROUPS.items():
            with formatter.section(title):
                formatter.write_dl([(name.ljust(width), use) for name, (_, use) in group.items()])

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULE_OF:
            return None
        module = import_module(f"kata.cli.{_MODULE_OF[cmd_name]}")
        command: click.Command = getattr(module, f"{cmd_name}_command")
        return command

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if args[0] not in _MODULE_OF and not args[0].startswith("-") and not ctx.resilient_parsing:
            ctx.fail(unknown("command", args[0], _MODULE_OF))
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except click.NoSuchOption as error:
            if error.option_name == "--plugin":
                ctx.fail("--plugin goes before the command: kata --plugin FILE.py COMMAND")
            raise
        except (click.ClickException, click.exceptions.Exit, click.Abort, BrokenPipeError):
            raise
        except KeyboardInterrupt:
            terminal.warn("interrupted")
            ctx.exit(130)
        except KataError as error:
            terminal.warn(str(error))
        except OSError as error:
            terminal.warn(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        except Exception as error:
            # Python's own exit code, 1, would read as a verdict on the submission.
            if os.environ.get("KATA_DEBUG"):
                traceback.print_exc()
            terminal.warn(f"a fault in chess-kata itself: {error!r}; KATA_DEBUG=1 shows where")
        return ctx.exit(2)


@click.group(
    "kata",
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.option(
    "--plugin",
    "plugins",
    multiple=True,
    metavar="FILE.py",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Load this plugin file too. May be repeated.",
)
@click.version_option(package_name="chess-kata")
@click.pass_context
def cli(ctx: click.Context, plugins: tuple[Path, ...]) -> None:
    """Practise and grade chess-piece shortest-path problems."""
    for path in plugins:
        registry().load_file(path)
    if not ctx.invoked_subcommand:
        import_module("kata.cli.welcome").say_what_next()


class _ToTerminal(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        terminal.warn(record.getMessage())


def main() -> None:
    notices.LOGGER.addHandler(_ToTerminal())
    notices.LOGGER.propagate = False  # A library may give the root logger a handler too.
    for ending in {"SIGTERM", "SIGHUP"} & signal.Signals.__members__.keys():
        if signal.getsignal(signal.Signals[ending]) != signal.SIG_IGN:  # As nohup leaves it.
            signal.signal(signal.Signals[ending], signal.default_int_handler)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    cli(prog_name="kata")
