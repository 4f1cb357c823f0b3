"""`kata handout`."""

from pathlib import Path
from tempfile import TemporaryDirectory

import click

from kata import files
from kata.catalog import loader
from kata.catalog.problem import Problem
from kata.classroom import handout
from kata.cli import options, terminal
from kata.errors import KataError, KitFault, counted
from kata.grading.exam import check_answers
from kata.languages import languages
from kata.practice.folder import Folder
from kata.practice.settings import Settings, write_settings
from kata.practice.starting import first_contents


@click.command("handout")
@options.kata
@click.option(
    "--out",
    required=True,
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="A new or empty folder.",
)
@options.language
@options.program
def handout_command(kata: str, out: Path, language: str, program: bool) -> None:
    """Write the folder that students get: the statement, starters and the examples.

    `kata test` works in it. It holds no other case, no solution and no plugin's code.
    """
    problem = loader.load(kata)
    check_answers(problem.examples)
    if out.exists() and any(out.iterdir()):
        raise KataError(f"{out} is not empty; give --out a new folder")
    program = program or problem.signature.layout is not None
    reference = f"./public/{problem.name}.yaml"
    folder = Folder(out, Settings(kata=reference, language=language, program=program))
    with TemporaryDirectory() as scratch:
        public, has_engine = _public_problem(problem, Path(scratch, "trial.yaml"))
    contents = {
        out / reference: public,
        **first_contents(folder, problem),
        **_starters(problem, folder),
    }
    if not has_engine:
        del contents[folder.cases]
    for file, content in contents.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        files.write_bytes(file, content)
    write_settings(out, folder.settings)
    examples, hidden = len(problem.examples), len(problem.cases) - len(problem.examples)
    terminal.say(f"Wrote {out}, with {counted(examples, 'example')}; {hidden:,} more stay hidden.")
    if not has_engine and handout.has_several_answers(problem):
        terminal.say(
            "Several answers are right, but the handout can accept only each example's own."
        )


def _public_problem(problem: Problem, trial: Path) -> tuple[bytes, bool]:
    """The students' problem file, and whether their kit can answer cases that they add."""
    forms = [handout.with_answers_only]
    if not handout.needs_a_plugin(problem):
        forms.insert(0, handout.with_examples)
    for form in forms:
        trial.write_bytes(content := form(problem).encode())
        # It differs if the hidden cases are what makes the integers wide.
        if loader.load(trial).signature == problem.signature:
            return content, form is handout.with_examples
    raise KitFault(f"cannot write {problem.signature} without its kind")


def _starters(problem: Problem, folder: Folder) -> dict[Path, bytes]:
    """The starters in every language but the folder's own, by path."""
    others = (each for each in languages().values() if each.name != folder.language.name)
    return {
        folder.path / "starters" / f"solution{each.endings[0]}": each.starter(
            problem.signature, folder.settings.program
        ).encode()
        for each in others
    }
