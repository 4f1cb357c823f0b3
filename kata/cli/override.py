"""`kata override`."""

import re
from pathlib import Path

import click

from kata.catalog import loader
from kata.catalog.problem import Problem
from kata.classroom import edits, migration, outputs
from kata.classroom.assignment import gradebook_of, rubric_of
from kata.classroom.book import Book
from kata.classroom.dispatch import Conditions, reprice
from kata.classroom.journal import Journal
from kata.classroom.marks import Mark
from kata.classroom.overrides import Override, Overrides
from kata.classroom.roster import Roster
from kata.cli import batch, terminal
from kata.errors import KataError, brief
from kata.files import display_name
from kata.grading.points import Rubric


def _read_points(ctx: click.Context, param: click.Parameter, typed: str | None) -> float | None:
    if typed is None:
        return None
    found = re.fullmatch(r"([0-9]{1,3}(?:[.,][0-9]{1,2})?) ?%?", typed.strip())
    if not found or (points := float(found[1].replace(",", "."))) > 100:
        raise click.BadParameter(f"give a number from 0 to 100, not {brief(typed)}")
    return points


@click.command("override")
@click.argument("out", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.argument("student")
@click.argument("points", required=False, callback=_read_points)
@click.option("--reason", metavar="TEXT", default="", help="Why. The student sees it.")
@click.option("--remove", is_flag=True, help="Go back to the grade that the kit gave.")
def override_command(
    out: Path, student: str, points: float | None, reason: str, remove: bool
) -> None:
    """Set one student's grade in a batch's folder. No later run changes it.

    STUDENT is a name, an ID or a login. POINTS is out of 100.
    """
    if remove != (points is None) or not (remove or reason.strip()):
        raise click.UsageError("give POINTS and --reason, or else --remove")
    if not (roster := migration.read_roster(out)).entries:
        raise KataError(f"{out} holds no graded class; give the --out folder of `kata batch`")
    with Journal(out) as journal:
        migration.restore_gradebook_copy(roster, journal)
        overrides, gradebook = Overrides.read(out), gradebook_of(roster, out)
        batch.show_edits(edits.keep_edits(out, roster, journal, overrides))
        mark = Book(roster, journal, Rubric(), gradebook, overrides).find(student)
        earlier = overrides.matching(roster.katas, mark.student, mark.row_id)
        if points is not None:
            overrides.grades.append(_override(mark, roster, points, reason))
        elif earlier:
            overrides.grades = [each for each in overrides.grades if each not in earlier]
        else:
            raise KataError(f"{mark.name} has no override")
        overrides.write(out)
        terminal.say(f"{mark.name}: {'override removed' if remove else f'{points:g} of 100'}")
        try:
            problems = _problems_as_graded(roster, journal)
            rubric = rubric_of(roster, list(problems.values()))
        except KataError as error:
            raise KataError(
                f"the override is stored, but the gradebook and the pages lack it: {error}."
                " Run `kata batch` again to write them."
            ) from None
        reprice(journal, roster.entries, problems, rubric)
        book = Book(roster, journal, rubric, gradebook, overrides)
        batch.show_files(book, outputs.write(book, problems, out), out)


def _override(mark: Mark, roster: Roster, points: float, reason: str) -> Override:
    has_handed_in = bool(mark.entry.origins)
    return Override(
        katas=roster.katas,
        student=mark.student if has_handed_in else None,
        row="" if has_handed_in else mark.row_id or "",
        points=points,
        reason=display_name(reason.strip()),
        digest=mark.entry.digest,
    )


def _problems_as_graded(roster: Roster, journal: Journal) -> dict[str, Problem]:
    """Loads the class's problems, by name.

    Raises KataError if they or the kit have changed since the class was graded.
    """
    problems = {problem.name: problem for problem in map(loader.load, roster.references)}
    conditions = Conditions(problems, journal.seed, batch.kit_digest())
    for entry in roster.entries:
        if not all(conditions.hold_for(entry, each) for each in journal.results_of(entry)):
            raise KataError("the kit, a plugin or the problem has changed since the last batch")
    return problems
