"""What the practice commands do in a kata's folder, and in a drill's."""

import os
import shlex
from pathlib import Path

import click
from msgspec.structs import replace

from kata import files
from kata.catalog.problem import Problem
from kata.cli import attempt, terminal
from kata.cli.attempt import GradedAttempt
from kata.cli.steps import HOW_TO_GRADE, Flags, can_prompt, cd, show_steps, titled
from kata.errors import KataError
from kata.interview.drill import start_drill
from kata.languages import language_of
from kata.languages.task import Options
from kata.practice import hints, starting
from kata.practice.attempt import Attempt
from kata.practice.folder import Folder, practice_root, relative
from kata.practice.lesson import lesson
from kata.practice.progress import Happening, Standing
from kata.reports.plain import inert
from kata.sandbox.stop import Stop, never

ALWAYS = {"kata list": "see the ladder and your progress", "kata --help": "see every command"}


class Coach:
    """Carries out the practice commands for a kata. Drills and interviews subclass it."""

    def __init__(self, folder: Folder, flags: Flags) -> None:
        self._folder, self.flags = folder, flags

    @property
    def folder(self) -> Folder:
        return self._folder

    @property
    def options(self) -> Options:
        """The folder's saved options, overridden by the flags that were given."""
        given = {key: flag for key, flag in self.flags.items() if flag}
        return replace(self.folder.options(), **given)

    def test(self, seed: int | None, only: str | None) -> GradedAttempt | None:
        """Runs `kata test`. Returns None if there was nothing to grade."""
        if self.folder.solution.is_file() and not self.folder.code():
            terminal.say(self.folder.when_empty())
            return None
        return self.grade(seed, only)

    def grade(
        self,
        seed: int | None,
        only: str | None = None,
        stop: Stop = never,
        is_watched: bool = False,
    ) -> GradedAttempt | None:
        """Grades the solution and prints the report. `is_watched` is set by `kata watch`."""
        folder, kata = self.folder, self.folder.problem()
        this = Attempt.of(folder, kata, self.options, folder.own_cases(kata), seed, only, stop)
        graded = attempt.grade(this, is_watched)
        if graded.passed and this.is_whole:
            attempt.show_coverage(this)
            self._congratulate(this, graded)
        return graded

    def _congratulate(self, this: Attempt, graded: GradedAttempt) -> None:
        attempt.show_success(this, graded.result)

    def add(self) -> None:
        for case, is_new in self.folder.add_last_failure():
            terminal.say(
                f"Added {case.name!r} to cases.yaml."
                if is_new
                else f"cases.yaml already has that input, as {case.name!r}."
            )

    def hint(self) -> None:
        problem = self.folder.problem()
        every, seen = self._hints(problem), self._standing(problem).hints
        if seen < len(every):
            self._record(problem, "hint")
        for number, hint in enumerate(every[: seen + 1], start=1):
            terminal.show([*[""][: number - 1], *titled(f"Hint {number} of {len(every)}", hint)])
        if not every:
            terminal.say("This problem has no hints.")
        elif seen >= len(every):
            terminal.say("\nThat was the last hint. `kata solution` shows a whole solution.")

    def solution(self, yes: bool) -> None:
        folder, problem = self.folder, self.folder.problem()
        if not (accepted := problem.solutions.get("accepted")):
            raise KataError(f"{problem.name} comes with no solution")
        if self._standing(problem).status != "solved":
            question = "You have not solved this kata yet. Show the solution anyway?"
            if not yes and not click.confirm(question):
                terminal.say("Not shown. `kata hint` gives less away.")
                return
            self._record(problem, "solution")
        offered = (*problem.solutions.get("translated", ()), accepted[0])
        reference = next(
            (each for each in offered if language_of(each.file_name) is folder.language),
            accepted[0],
        )
        language = language_of(reference.file_name)
        if folder.settings.piece or folder.settings.signature:
            piece = problem.rules.fixed.get("piece")
            whose = f"is for the {piece.name}, and " if piece else ""
            terminal.show(f"{language.line_comment} This {whose}has the kata's own signature.")
        if language is not folder.language:
            terminal.show(f"{language.line_comment} This kata's reference is only in Python.")
        terminal.show(inert(files.as_text(reference.source)).rstrip())
        # Last, so that it is what stays on the screen. As comments, the output is still a program.
        if lines := lesson(problem, indent=len(language.line_comment) + 1):
            terminal.show(["", *(f"{language.line_comment} {line}".rstrip() for line in lines)])

    def _hints(self, problem: Problem) -> tuple[str, ...]:
        return hints.for_kata(problem, self.folder.settings)

    def _standing(self, problem: Problem) -> Standing:
        return self.folder.standing(problem)

    def _record(self, problem: Problem, event: Happening) -> None:
        self.folder.record(problem, event)

    def answer(self, text: str) -> None:
        """Asks the kata's follow-up question, and shows a model answer."""
        problem = self.folder.problem()
        if not problem.model_answer:
            raise KataError(f"{problem.name} has no follow-up question with a model answer")
        terminal.show(titled("The interviewer asks", problem.question))
        if not text and can_prompt():
            click.prompt("Say it aloud or type it, then press Enter", "", show_default=False)
        terminal.show(["", *titled("A model answer", problem.model_answer)])

    def next(self, with_steps: bool = True) -> Folder | None:
        """Starts the next kata. Returns its folder, if there is one."""
        folder, problem = self.folder, self.folder.problem()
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
        announce(following, started)
        if earlier and not started.has_carried:
            terminal.say(f"Nothing was carried over; copy what you need from {earlier.path.name}.")
        if with_steps:
            show_first_steps(started.folder)
        return started.folder

    def say_where(self) -> None:
        """Prints where the candidate stands and what to type next, for a bare `kata`."""
        folder, problem = self.folder, self.folder.problem()
        name = folder.path.name if folder.settings.label else problem.name
        if folder.standing(problem).status == "solved":
            terminal.say(f"You have solved {name}.")
            steps = {"kata next": "start the follow-up", "kata solution": "read the lesson"}
        else:
            file = folder.solution.name
            terminal.say(f"You are working on {name}. Read statement.md and edit {file}.")
            steps = {
                "kata test": "grade it",
                "kata watch": "grade it on every save",
                "kata hint": "get a nudge",
            }
        show_steps(steps | ALWAYS)


class DrillCoach(Coach):
    def _congratulate(self, this: Attempt, graded: GradedAttempt) -> None:
        terminal.show("\nDone. `kata next` deals another.")

    def next(self, with_steps: bool = True) -> Folder:
        return deal(self.folder.settings.language, None, with_steps)


def deal(language: str, seed: int | None, with_steps: bool = True) -> Folder:
    folder, seed, reason = start_drill(practice_root(Path.cwd()), language, seed)
    terminal.show_markdown(files.read_text(folder.statement, 1).rstrip())
    terminal.say(f"\nDealt {relative(folder.path)}/ with seed {seed}. {reason}")
    if with_steps:
        show_steps({cd(folder): f"write in {folder.solution.name}", "kata test": HOW_TO_GRADE})
    return folder


def announce(problem: Problem, started: starting.Started) -> None:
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


def show_first_steps(folder: Folder) -> None:
    plugins = click.get_current_context().find_root().params["plugins"]
    flags = [f"--plugin={os.path.relpath(plugin, folder.path)}" for plugin in plugins]
    steps = {}
    if relative(folder.path).parts:
        steps[cd(folder)] = f"read statement.md, then edit {folder.solution.name}"
    show_steps(steps | {shlex.join(["kata", *flags, "test"]): HOW_TO_GRADE})
