"""`kata grade`."""

import json
import shlex
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

import click
import msgspec

from kata import pipeline
from kata.catalog import loader
from kata.catalog.problem import Problem
from kata.cli import options, terminal
from kata.cli.report import ResultPrinter
from kata.grading.exam import Exam
from kata.grading.result import Result
from kata.languages.reading import read_submission
from kata.languages.task import Options, Verdict
from kata.reports import gradescope, html, junit

# What `--format` offers besides text, which is printed while the grade goes on.
_FORMATS: dict[str, Callable[[Problem, Result], str]] = {
    "json": lambda _, result: json.dumps(msgspec.to_builtins(result), indent=2),
    "junit": lambda _, result: junit.render(result),
    "gradescope": lambda _, result: gradescope.render(result),
    "html": html.render,
}


@click.command("grade")
@options.kata
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", *_FORMATS]),
    default="text",
    show_default=True,
)
@options.case
@options.seed
@options.signature
@options.piece
@options.entry
@options.python
@options.sandbox(default="auto")
@options.program
@click.pass_context
def grade_command(
    ctx: click.Context,
    /,
    kata: str,
    file: Path,
    style: str,
    only: str | None,
    seed: int | None,
    **chosen: Any,
) -> None:
    """Grade FILE on KATA, a name or a problem's path.

    Exits with 0 if it is accepted, 1 if it is not, and 2 if it could not be graded.
    """
    how = Options(**chosen, private=(file.parent,))
    with terminal.plugins_muted():
        exam = Exam.of(loader.load(kata), seed)
    submission = read_submission(file, own=file.parent, never=exam.problem.own_files)
    report = ResultPrinter(submission.name, explains_early=style == "text")
    with (
        terminal.plugins_muted(),
        terminal.progress("Grading") as progress,
        closing(pipeline.events(pipeline.Request(exam, submission, how, only))) as events,
    ):
        for event in events:
            report.follow(event, progress)
    result = report.result
    if style == "text":
        report.show(_this_command(ctx))
    else:
        if chosen["sandbox"] == "auto" and result.sandbox == "none":
            terminal.warn(result.notes[0])
        click.echo(_FORMATS[style](exam.problem, result).encode())
    ctx.exit(0 if result.verdict is Verdict.ACCEPTED else 1)


def _this_command(ctx: click.Context) -> str:
    given = ctx.params
    words = [*options.kata_command(), "grade", given["kata"], str(given["file"])]
    for name in "seed", "signature", "piece", "entry", "python":
        words += [] if given[name] is None else [f"--{name}", str(given[name])]
    words += ["--program"] if given["program"] else []
    words += ["--sandbox", given["sandbox"]] if given["sandbox"] != "auto" else []
    return shlex.join(words)
