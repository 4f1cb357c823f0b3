"""`kata batch`."""

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager, ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from kata.classroom import cluster, edits, kit, migration, outputs, storage, workers
from kata.classroom.assignment import Assignment, load_katas
from kata.classroom.book import Book
from kata.classroom.choice import Chooser
from kata.classroom.dispatch import Conditions, Dispatcher, reprice
from kata.classroom.journal import Journal
from kata.classroom.overrides import Overrides
from kata.classroom.roster import RosterEntry
from kata.cli import options, terminal
from kata.errors import KataError, counted
from kata.grading.exam import Exam
from kata.languages.runner import submissions_at_once, why_unconfined
from kata.languages.task import Options
from kata.reports.plain import one_line

_MOST_LISTED = 20
_MOST_PASSED_OVER = 8
_FOR_MOODLE = (
    "Upload gradebook.csv before feedback.zip. Moodle skips each student whose grade or feedback"
    " has changed since the worksheet was downloaded, unless you tick the box that allows updating"
    " such records."
)
_FOR_CANVAS = (
    "If the assignment is shown as Complete/Incomplete, Canvas takes any score over 0 as complete:"
    " give the rubric a pass_mark."
)


@click.command("batch")
@options.kata
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=Path)
@click.option(
    "--out",
    required=True,
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where the results go. The same command resumes there.",
)
@click.option(
    "--gradebook", metavar="FILE", type=Path, help="A Canvas export or Moodle worksheet to fill."
)
@click.option("--column", metavar="NAME", help="The gradebook's column, if there is a choice.")
@options.rubric
@click.option(
    "--jobs",
    type=click.IntRange(1, 256),
    metavar="N",
    help="Default: as many as cores and memory allow.",
)
@options.seed
@click.option("--scheduler", metavar="ADDRESS", help="Grade on this dask cluster.")
@options.signature
@options.piece
@options.entry
@options.python
@options.sandbox(default="require")
@options.program
def batch_command(
    kata: str,
    paths: tuple[Path, ...],
    out: Path,
    gradebook: Path | None,
    column: str | None,
    rubric: Path | None,
    jobs: int | None,
    seed: int | None,
    scheduler: str | None,
    **chosen: Any,
) -> None:
    """Grade a class: its zip, its folder, or some files.

    KATA may be several, with commas between them. Exits with 0 if every answer that was found was
    graded, whatever the verdicts. Exits with 2 if one was not, or if there was none.
    """
    chooser = Chooser(load_katas(kata), Options(**chosen))
    problems = {problem.name: problem for problem in chooser.problems}
    storage.check_is_free(out)
    earlier = migration.read_roster(out, chooser, paths)
    assignment = Assignment(out, earlier, chooser, rubric, gradebook, column)
    roster = assignment.roster
    with ExitStack() as cleanup:
        scratch = Path(cleanup.enter_context(TemporaryDirectory(prefix="kata-class-")))
        folders = (path if path.is_dir() else path.parent for path in paths)
        running = Options(**chosen, private=(*dict.fromkeys(folders), out, scratch))
        assignment.take(paths, scratch)
        if not assignment.hand_ins and not assignment.regrades_kept:
            strays = roster.strays
            _show_list("Not graded", (strays.failed | strays.refused | strays.passed_over).items())
            raise KataError("found no submission to grade")
        if not scheduler and (why := why_unconfined(running)):
            _refuse_or_warn_unconfined(running, why)
        journal = cleanup.enter_context(Journal(out, seed))
        migration.restore_gradebook_copy(earlier, journal)
        overrides = Overrides.read(out)
        show_edits(edits.keep_edits(out, earlier, journal, overrides))
        exams = {name: Exam.of(problems[name], journal.seed, for_marks=True) for name in problems}
        with _workers(exams, running, jobs, scheduler) as pool:
            for why in pool.unconfined:
                _refuse_or_warn_unconfined(running, why)
            conditions = Conditions(problems, journal.seed, kit_digest())
            dispatcher = Dispatcher(conditions, running, assignment.rubric, pool, journal)
            entries = _grade_with_progress(dispatcher, assignment)
        roster.entries = entries + assignment.others
        reprice(journal, roster.entries, problems, assignment.rubric)
        book = Book(roster, journal, assignment.rubric, assignment.gradebook, overrides)
        written = outputs.write(book, problems, out)
    _show_summary(book, dispatcher, assignment)
    show_files(book, written, out)
    if running.sandbox != "off" and (loose := sum(s.sandbox == "none" for s in book.summaries)):
        terminal.warn(f"{counted(loose, 'submission')} ran unconfined")
    unsettled = [mark.entry for mark in book.marks if not mark.override]
    if failed := sum(len(entry.failed) for entry in [*unsettled, roster.strays]):
        raise KataError(f"{counted(failed, 'submission')} could not be graded")
    if not any(entry.graded or entry.failed for entry in entries + assignment.regrades_kept):
        raise KataError("found no submission to grade")


def kit_digest() -> str:
    return kit.digest(click.get_current_context().find_root().params.get("plugins", ()))


def _workers(
    exams: Mapping[str, Exam], running: Options, jobs: int | None, scheduler: str | None
) -> AbstractContextManager[workers.Workers]:
    if scheduler:
        return cluster.connect(scheduler, exams, running)
    memory_mb = max(exam.problem.memory_mb for exam in exams.values())
    return workers.local(exams, jobs or submissions_at_once(memory_mb))


def _grade_with_progress(dispatcher: Dispatcher, assignment: Assignment) -> list[RosterEntry]:
    """Grades the class, and returns the entries of this run's hand-ins."""
    entries = []
    with terminal.progress("Grading", len(assignment.hand_ins)) as advance:
        for entry in dispatcher.grade(assignment.hand_ins, assignment.chooser):
            entries.append(entry)
            advance()
        dispatcher.renew(assignment.others)
    return entries


def _refuse_or_warn_unconfined(running: Options, why: str) -> None:
    if running.sandbox == "require":
        raise KataError(
            f"cannot confine submissions: {why}. For code you trust, use --sandbox off."
        )
    terminal.warn(f"not confined: {why}")


def show_edits(names: list[str]) -> None:
    if names:
        terminal.say(f"Edited by hand in {storage.GRADEBOOK}, and kept: {_some(names)}")


def _show_summary(book: Book, dispatcher: Dispatcher, assignment: Assignment) -> None:
    earlier = f" ({dispatcher.kept:,} in an earlier run)" if dispatcher.kept else ""
    katas, graded = ", ".join(dispatcher.conditions.problems), len(book.summaries)
    seed = book.journal.seed
    terminal.say(f"{katas}: {counted(graded, 'submission')} graded{earlier}, with seed {seed}")
    for verdict, count in Counter(each.verdict for each in book.summaries).most_common():
        terminal.show(f"{count:>7,}  {verdict.words}")
    entries = [*book.roster.entries, book.roster.strays]
    passed_over = [item for entry in entries for item in entry.passed_over.items()]
    if len(passed_over) > _MOST_PASSED_OVER:
        terminal.show(f"Not graded: {len(passed_over):,} other files, listed in not-graded.csv")
    else:
        _show_list("Not graded", passed_over)
    if dispatcher.revised:
        terminal.say(
            f"The points of {counted(dispatcher.revised, 'submission')} have changed, since the"
            " kit, the problem, the seed or the options did."
        )
    kept = {entry.student for entry in assignment.regrades_kept}
    lists = {
        "Late": [each.name for each in book.marks if each.late],
        "Regraded earlier, and left so": [each.name for each in book.marks if each.student in kept],
        "Overridden": [each.name for each in book.marks if each.override],
        "In the gradebook, with no hand-in": book.absent,
    }
    for title, names in lists.items():
        if names:
            terminal.say(f"{title}: {_some(names)}")
    _show_list("Needs a look", book.looks)


def show_files(book: Book, written: outputs.Written, out: Path) -> None:
    if written.pairs:
        terminal.show(f"Look at {counted(written.pairs, 'pair')} of similar answers in the report")
    if names := written.not_handed_back:
        terminal.say(f"Canvas cannot hand back feedback, so send the page to: {_some(names)}")
    terminal.show(one_line(f"Wrote report.html, grades.csv, students.csv and feedback/ in {out}"))
    if filled := book.filled:
        replaced = f", {filled.replaced:,} in place of another" if filled.replaced else ""
        grades = f"{counted(filled.grades, 'grade')}{replaced}"
        terminal.show(one_line(f"Wrote {storage.GRADEBOOK}: {grades}, under {filled.column!r}"))
        if filled.platform == "moodle":
            terminal.say(_FOR_MOODLE)
        elif filled.is_partial:
            terminal.say(_FOR_CANVAS)
    elif (out / storage.GRADEBOOK_SEEN).exists():
        terminal.warn(f"{storage.GRADEBOOK} is from an earlier run; give --gradebook to renew it")


def _show_list(title: str, reasons: Iterable[tuple[str, str]]) -> None:
    if lines := [one_line(f"  {name}: {reason}") for name, reason in reasons]:
        terminal.show([f"{title}:", *lines[:_MOST_LISTED]])
    if len(lines) > _MOST_LISTED:
        terminal.show(f"  and {len(lines) - _MOST_LISTED:,} more")


def _some(names: list[str]) -> str:
    rest = len(names) - _MOST_LISTED
    return "; ".join(names[:_MOST_LISTED]) + (f"; and {rest:,} more" if rest > 0 else "")
