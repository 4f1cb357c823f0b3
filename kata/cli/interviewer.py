"""What the practice commands do in an interview's folder."""

import re
import time

import click
from click import style

from kata import files
from kata.catalog.problem import Problem
from kata.cli import attempt, terminal
from kata.cli.attempt import GradedAttempt
from kata.cli.coach import Coach
from kata.cli.conversation import Conversation, stage_heading, time_left, words_of
from kata.cli.steps import Flags, can_prompt, show_steps
from kata.errors import KataError
from kata.interview.conduct import DEBRIEF_FILE, Interview
from kata.interview.script import ANY
from kata.languages.runner import why_unconfined
from kata.practice.assertions import with_assertion
from kata.practice.attempt import Attempt
from kata.practice.folder import Folder
from kata.practice.own_tests import Status
from kata.practice.progress import Happening, Standing
from kata.reports.plain import inert
from kata.sandbox.stop import Stop, never
from kata.signatures import AUTO
from kata.signatures.pieces import PieceNotNamed

TIME_IS_UP = "Time is up, but nothing is lost: go on, or see `kata debrief`."

_ASKS_FOR_A_TEST = (
    "That passes my cases. How do you know that it works? Write a main that calls it and asserts"
    " an answer, and we go on. If you have a test that I cannot see, `kata interview --skip` goes"
    " on and counts the stage as passed."
)


class Interviewer(Coach):
    def __init__(self, folder: Folder, flags: Flags) -> None:
        super().__init__(folder, flags)
        self.interview = Interview(folder)
        self.conversation = Conversation(self.interview, self.hint)

    @property
    def folder(self) -> Folder:
        """The interview's folder, with the settings of the current stage."""
        return self.interview.at_stage()

    def test(self, seed: int | None, only: str | None) -> GradedAttempt | None:
        before = self.interview.state.rounds_ended
        graded = self.grade(seed, only)
        if self.interview.state.rounds_ended != before:
            self.go_on()
        return graded

    def grade(
        self,
        seed: int | None,
        only: str | None = None,
        stop: Stop = never,
        is_watched: bool = False,
    ) -> GradedAttempt | None:
        """Grades the current stage, and ends it if that passes."""
        began, state = time.time(), self.interview.state
        self._heed_piece_flag()
        folder, kata = self.folder, self.folder.problem()
        this = Attempt.of(folder, kata, self.options, [], seed, only, stop)
        if why := self._why_not_begun(this):
            self.interview.give_back_time(began)
            self.conversation.show_stage()
            terminal.say(f"\n{why}")
            return None
        terminal.show([stage_heading(state), ""])
        try:
            graded = attempt.grade(this, is_watched, is_interview=True)
        except KataError as error:
            self.interview.give_back_time(began)
            if isinstance(error, PieceNotNamed):
                raise KataError(
                    'which piece is it? Say so:  kata ask "I take the knight"'
                ) from None
            raise
        if not this.is_whole or state.is_over:
            self.interview.give_back_time(began)
            return graded
        with terminal.progress("Taking notes"):
            has_ended = self.interview.judge(this, graded.result, graded.tests.status, began)
        self._comment_on(graded, state.number if has_ended else None)
        return graded._replace(passed=has_ended)

    def _heed_piece_flag(self) -> None:
        """Applies `--piece` as the candidate's choice. Raises if it clashes with a set piece."""
        named, state = self.flags.get("piece"), self.interview.state
        if not named or state.is_over:
            return
        if state.may_choose_piece and named != AUTO:
            self.interview.choose_piece(named)
        elif not state.may_choose_piece and named != getattr(self.interview.piece(), "name", None):
            raise KataError("the interviewer has chosen this stage's piece; drop --piece")

    def _why_not_begun(self, this: Attempt) -> str:
        """Why there is nothing to grade at this stage yet, or "" if there is new code."""
        folder = this.folder
        if not this.submission.source.strip():
            return folder.when_empty("Write your function and a test in it.")
        if not folder.has_work(this.kata):
            return f"{folder.solution.name} is still the starter. {folder.misplaced()}"
        with terminal.progress("Reading your code"):
            if self.interview.is_as_it_passed(this):
                return f"{folder.solution.name} is still as it passed the last stage. Over to you."
        return ""

    def _comment_on(self, graded: GradedAttempt, passed_stage: int | None) -> None:
        state = self.interview.state
        left = time_left(state)
        terminal.show()
        if passed_stage:
            if graded.tests.status is Status.UNCHECKED:
                terminal.say("I'll take that, but an assert would check it for you.")
            terminal.show(f"{style(f'Stage {passed_stage} passed.', 'green', bold=True)}   {left}")
        elif state.round.awaits_test:
            if state.round.tests is Status.ELSEWHERE:
                terminal.say("Your tests never call the function that I graded.")
            terminal.say(_ASKS_FOR_A_TEST)
        elif graded.passed:
            terminal.show(f"Mend your test, and we go on.   {left}")
        else:
            if state.assertion and not self._has(state.assertion):
                terminal.show("Keep that input as an assert in your file:  kata add")
            terminal.show(f"Not yet.   {left}   Stuck? `kata hint` gives a nudge.")
        if not passed_stage and state.unstated_approach():
            terminal.say('You have not told me your approach:  kata answer "..."')
        if state.seconds_left < 0 and not state.is_over:
            terminal.say(TIME_IS_UP)

    def add(self) -> None:
        """Puts the last counterexample among the file's own tests."""
        folder, lines = self.folder, self.interview.state.assertion
        if not lines:
            if self.interview.state.round.failures:
                raise KataError("the kit cannot write that failure as an assert; write it by hand")
            raise KataError(
                "there is no failing input to write as an assert; `kata test` finds one"
            )
        name, code = folder.solution.name, files.decode(folder.code(), folder.solution)
        if self._has(lines):
            terminal.say(f"{name} already has that test.")
            return
        if longer := with_assertion(folder.language, folder.submission(), code, lines):
            files.write_bytes(folder.solution, longer.encode())
        terminal.say(f"Added to {name}:" if longer else f"{name} has no main yet. Put this in one:")
        terminal.show(f"    {inert(line)}" for line in lines.split("\n"))

    def _has(self, lines: str) -> bool:
        return "".join(lines.split()) in "".join(files.as_text(self.folder.code()).split())

    def _hints(self, problem: Problem) -> tuple[str, ...]:
        state = self.interview.state
        return tuple(map(state.round.worded, state.stage.hints)) or super()._hints(problem)

    def _standing(self, problem: Problem) -> Standing:
        state = self.interview.state
        return Standing("solved" if state.is_over else "started", hints=state.round.hints)

    def _record(self, problem: Problem, event: Happening) -> None:
        with self.interview.changing() as state:
            state.round.hints += event == "hint"
            state.round.saw_solution |= event == "solution"

    def answer(self, text: str) -> None:
        state = self.interview.state
        if not text and (approach := state.unstated_approach()) and not state.follow_up():
            terminal.say(approach.round.worded(approach.question.ask))
            if can_prompt() and (text := words_of(_prompt("You say")) or ""):
                self.conversation.answer(text)
        elif not text and not state.follow_up():
            terminal.say("No question waits for an answer. They come when a stage is passed.")
        else:
            if text:
                self.conversation.answer(text)
            if state.follow_up():
                self.go_on(repeat_stage=False)

    def skip(self) -> None:
        if self.interview.state.is_over:
            return
        passed = self.interview.skip()
        terminal.say(
            "We'll count that as passed, with no test." if passed else "Let's leave that one."
        )

    def go_on(self, repeat_stage: bool = True) -> None:
        """Asks the open follow-up questions, and then shows the next stage or the debrief.

        With no keyboard, a question cannot be waited for. The stage then follows at once, with
        `repeat_stage`.
        """
        while self.conversation.show_follow_up():
            is_over = self.interview.state.is_over
            if not can_prompt():
                terminal.show('  Reply with:  kata answer "..."')
                if repeat_stage and is_over:
                    terminal.say("\nThat was the last stage. `kata debrief` sums it up.")
                elif repeat_stage:
                    self.show_next()
                return
            if not self._take_reply():
                terminal.say("\nThat question can wait: `kata answer` puts it again.")
                if is_over:
                    return
                break
        self.show_next()

    def _take_reply(self) -> bool:
        """Prompts for an answer, and then for corrections. False if the question is put off."""
        try:
            if (reply := words_of(_prompt("You say (Enter to pass)"))) is None:
                return False
            self.conversation.answer(reply)
            last = self.interview.state.last_answered()
            while (
                reply
                and last
                and last.checklist
                and last.reply
                and last.reply.text == reply.strip()
            ):
                if not (
                    numbers := re.findall(r"\d+", _prompt("\nItems to correct (Enter for none)"))
                ):
                    break
                self.conversation.ask(f"correct {' '.join(numbers)}")
        except KataError as error:
            terminal.say(str(error))
        except click.Abort:
            return False
        return True

    def show_next(self) -> None:
        terminal.show()
        if self.interview.state.is_over:
            self.debrief()
        else:
            self.conversation.show_stage()

    def debrief(self) -> None:
        options = self.options
        if why := why_unconfined(options):
            if options.sandbox == "require":
                raise KataError(f"cannot confine submissions: {why}")
            terminal.warn(f"Not confined: {why}")
        with terminal.progress("Putting bugs into copies of your code, to try your tests"):
            text = self.interview.write_debrief(options)
        terminal.show_markdown(text)
        terminal.show(f"\nSaved as {DEBRIEF_FILE}, with your spoken answers beside the models.")

    def next(self, with_steps: bool = True) -> None:
        self.say_where()

    def say_where(self) -> None:
        state = self.interview.state
        steps = {"kata answer": "reply to the question that waits"} if state.follow_up() else {}
        if state.is_over:
            terminal.say("This interview is over.")
            steps |= {"kata debrief": "see how it went", "kata interview": "sit another"}
            steps["kata drill"] = "solve a short variant"
        else:
            self.conversation.show_stage()
            steps = self.steps() | steps | {"kata interview --skip": "give up this stage"}
        show_steps(steps)

    def steps(self) -> dict[str, str]:
        """The commands for a stage, in the order in which they are needed."""
        state = self.interview.state
        steps = {'kata ask "..."': "ask the interviewer, in your own words"}
        if state.unstated_approach():
            piece = "piece and your " if state.round.piece == ANY else ""
            steps['kata answer "..."'] = f"tell them your {piece}approach"
        steps["kata test"] = f"run their cases on {self.folder.solution.name}, and your own tests"
        return steps | {"kata watch": "do so on every save, and talk by typing"}


def _prompt(text: str) -> str:
    return str(click.prompt(text, "", show_default=False))
