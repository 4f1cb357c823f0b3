"""`kata debug`."""

import shlex
from collections.abc import Mapping
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from msgspec.structs import replace

from kata import files, pipeline
from kata.catalog import loader, sweep
from kata.catalog.problem import Case, Problem
from kata.cli import options, terminal
from kata.cli.here import coach_here
from kata.cli.steps import show_steps
from kata.errors import KataError, brief
from kata.grading.counterexample import describe
from kata.grading.exam import Exam
from kata.grading.scoring import case_result
from kata.grading.session import Session
from kata.languages.debug_program import arguments_of
from kata.languages.python import debugging
from kata.languages.task import LoadFailure, Options
from kata.practice.folder import Folder, relative
from kata.reports import explanation
from kata.reports.plain import inert, wrapped_values

_HOW_TO_STEP = (
    "Type n for the next line, s to step into a call, p NAME to see a value, c to run on,"
    " and q to quit. Your code runs here without limits or a sandbox."
)


@click.command("debug")
@click.option("--case", "only", metavar="NAME", help="Use this case, not the last failing input.")
@options.piece
@options.signature
@options.entry
def debug_command(only: str | None, **flags: str | None) -> None:
    """Step through your code on the last failing input.

    For Python this opens pdb. For another language it writes a small program that makes the call.
    """
    coach = coach_here(flags)
    folder = coach.folder
    session, case = _planned(folder, coach.options, only)
    try:
        # Loading shows which function is graded, and which statements are left out.
        with session:
            pass
    except LoadFailure as failure:
        terminal.show(inert(str(failure)))
        raise KataError(f"{folder.solution.name} must load before it can be debugged") from None
    terminal.show(wrapped_values(describe(session.problem, case.question), ""))
    terminal.show([*wrapped_values([f"Expected: {brief(case.expected)}"], ""), ""])
    (_debug_program if session.task.options.program else _debug_function)(folder, session, case)


def _planned(folder: Folder, chosen: Options, only: str | None) -> tuple[Session, Case]:
    """The session and the case to debug, fitted to the submission's own signature."""
    kata = folder.problem()
    wants_last = only is None or (only == sweep.NAME and kata.sweep)
    own = [_last_failure(folder, kata)] if wants_last else folder.own_cases(kata)
    submission = folder.submission(never=kata.own_files)
    request = pipeline.Request(Exam.of(kata), submission, chosen, own_cases=own)
    with closing(pipeline.events(request)) as events:
        planned = next(events)
    assert isinstance(planned, pipeline.Planned)
    exam = planned.exam
    if wants_last and not exam.own:
        raise KataError("your signature cannot express the last failing input; run `kata test`")
    case = exam.own[0] if wants_last else exam.only(only).cases[0]
    return Session(exam.problem, submission, chosen), case


def _last_failure(folder: Folder, kata: Problem) -> Case:
    path = files.refuse_link(relative(folder.last_failure))
    if not (path.exists() and (cases := loader.load_own_cases(folder.settings.stated(kata), path))):
        raise KataError("there is no failing input yet; run `kata test`, or name one with --case")
    return cases[0]


def _debug_function(folder: Folder, session: Session, case: Case) -> None:
    task, values = session.task, session.problem.arguments(case.question)
    if debugging.can_debug(folder.solution.name):
        terminal.say(_HOW_TO_STEP)
        if outcome := debugging.step_through_call(task, folder.solution, values):
            result = case_result(session, case, outcome)
            terminal.say(f"{result.verdict.words.capitalize()}: {explanation.outcome(result)}")
        return
    task = replace(task, signature=session.language.legal(task.signature))
    program = session.language.debug_program(task, session.launch, arguments_of(task, values))
    if not program:
        raise KataError(f"no program can be written for {session.language.name}; use that input")
    place = _written(folder, program.files)
    terminal.say(
        f"{place / next(iter(program.files))} makes that call, on a copy of your code with the"
        f" same line numbers. Make your changes in {folder.solution.name} itself."
    )
    show_steps({f"cd {shlex.quote(str(place))}": "", **program.commands})


def _debug_program(folder: Folder, session: Session, case: Case) -> None:
    given = session.language.encode(session.task, session.problem.arguments(case.question))
    if not debugging.can_debug(folder.solution.name):
        file = _written(folder, {"input.txt": given}) / "input.txt"
        terminal.say(f"Run your program with that input on stdin:  PROGRAM < {file}")
        return
    terminal.say(_HOW_TO_STEP)
    with TemporaryDirectory() as temporary:
        (file := Path(temporary, "input.txt")).write_bytes(given)
        debugging.step_through_program(session.task, folder.solution, file)


def _written(folder: Folder, contents: Mapping[str, bytes]) -> Path:
    """Writes the files into a new debug folder, and returns that folder."""
    # An earlier folder is never reused, since the user may have changed its files.
    for number in count(1):
        place = relative(folder.path / ("debug" if number == 1 else f"debug-{number}"))
        with suppress(FileExistsError):
            place.mkdir()
            break
    for name, content in contents.items():
        (place / name).parent.mkdir(parents=True, exist_ok=True)
        files.write_bytes(place / name, content)
    return place
