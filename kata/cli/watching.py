"""What `kata watch` does in one folder: it grades on a save, and obeys what is typed."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from kata import files
from kata.cli import attempt, terminal
from kata.cli.coach import Coach
from kata.cli.conversation import words_of
from kata.cli.interviewer import TIME_IS_UP, Interviewer
from kata.cli.keyboard import Keyboard
from kata.errors import KataError
from kata.interview.state import InterviewState
from kata.practice.folder import Folder
from kata.practice.saves import Saves
from kata.reports.plain import one_line
from kata.sandbox.stop import Cancelled, Stop

_PAGE = "search.html"


class Watch:
    """The loop of `kata watch` in one folder."""

    KEYS = "Type h (hint), a (add case), p (page), n (next) or q (quit), then Enter."

    def __init__(self, coach: Coach, seed: int | None, is_first: bool) -> None:
        self.coach, self.seed, self.folder = coach, seed, coach.folder
        self.last: attempt.GradedAttempt | None = None
        # After `next`, the first screen is not cleared, so that its announcement stays.
        self._clears = is_first
        self.is_done = False

    def run(self, saves: Saves, keyboard: Keyboard) -> Folder | None:
        """Grades every save and obeys typed keys. Returns the next folder, or None to quit."""
        while True:
            terminal.begin_screen(self._clears)
            self._clears = True
            name = one_line(f"{self.folder.path.name}/{self.folder.solution.name}")
            terminal.show(f"--- {name} at {time.strftime('%X')} ---")
            with _shown_errors():
                self.grade(lambda: saves.pending() or keyboard.quitting.is_set())
            prompted = False
            while not saves.wait(0.05 if prompted else 0):
                if (line := keyboard.take()) is not None:
                    terminal.show("" if prompted else f"\n> {one_line(line)}")
                    prompted = False
                    with _shown_errors():
                        if following := self.obey(line):
                            return following
                elif keyboard.quitting.is_set() or self.is_done:
                    return None
                elif not prompted:
                    self.prompt(keyboard)
                    prompted = True
                else:
                    self.idle()

    def grade(self, stop: Stop) -> None:
        folder, kata = self.folder, self.folder.problem()
        if not folder.solution.exists() or folder.has_work(kata):
            self.last = self.coach.grade(self.seed, stop=stop, is_watched=True)
        elif not folder.starter(kata):
            terminal.say(folder.when_empty())
        else:
            self.coach.grade(None, folder.settings.stated(kata).examples[0].name, stop)
            terminal.say(f"\nThat was the starter, on one example. Edit {folder.solution.name}.")

    def prompt(self, keyboard: Keyboard) -> None:
        keys = f"\n{self.KEYS}" if keyboard.is_there else " Ctrl-C stops."
        terminal.show(f"\nWatching for saves.{keys}")

    def idle(self) -> None:
        """Called repeatedly while nothing is saved or typed."""

    def obey(self, line: str) -> Folder | None:
        match line.lower():
            case "h" | "hint":
                self.coach.hint()
            case "a" | "add":
                self.coach.add()
                # That is a save, and the run that follows would wipe what was just said.
                self._clears = False
            case "p" | "page" if self.last:
                files.write_bytes(Path(_PAGE), self.last.page())
                terminal.show(f"Open {Path(_PAGE).absolute().as_uri()}")
            case "p" | "page":
                terminal.say("Nothing has been graded yet.")
            case "n" | "next":
                return self.coach.next(with_steps=False)
            case _:
                terminal.say("That is not one of the keys.")
        return None


class InterviewWatch(Watch):
    """The loop of `kata watch` in an interview. Lines that are not keys go to the interviewer."""

    KEYS = "Talk, or type h (hint), a (add test), skip or q (quit), then Enter."

    coach: Interviewer
    # Whether the question that waits has been shown. Earlier lines are no answer to it.
    _is_asking = False
    # Whether the next stage, or the debrief, is still to be shown.
    _has_news = False
    # When the time runs out, if that is still to be said.
    _deadline: float | None = None

    def grade(self, stop: Stop) -> None:
        before = self._reload().rounds_ended
        self.last = self.coach.grade(self.seed, stop=stop, is_watched=True)
        if self.coach.interview.state.rounds_ended != before:
            self._end_stage()

    def _reload(self) -> InterviewState:
        """Reads the interview's state again, since another terminal may have changed it."""
        self.coach = Interviewer(self.coach.interview.folder, self.coach.flags)
        return self.coach.interview.state

    def _end_stage(self) -> None:
        self._is_asking, self._has_news = False, True
        self.coach.flags |= {"entry": None, "signature": None, "piece": None}

    def prompt(self, keyboard: Keyboard) -> None:
        state = self.coach.interview.state
        is_running = state.seconds_left > 0 and not state.is_over
        self._deadline = time.time() + state.seconds_left if is_running else None
        self._is_asking = self.coach.conversation.show_follow_up()
        if self._is_asking and keyboard.is_there:
            self._has_news = True
            terminal.show("\nType your answer, or `pass`, then Enter.")
            return
        if self._has_news:
            self._has_news, self.is_done = False, state.is_over
            self.coach.show_next()
        if not self.is_done:
            super().prompt(keyboard)

    def idle(self) -> None:
        if self._deadline and time.time() > self._deadline:
            self._deadline = None
            terminal.say(f"\n{TIME_IS_UP}")

    def obey(self, line: str) -> Folder | None:
        self._reload()
        if line.lower() == "skip" and not self._is_asking:
            self.coach.skip()
            self._end_stage()
        elif line.lower() in ("h", "hint", "p", "page", "a", "add"):
            super().obey(line)
        elif line.lower() in ("n", "next") and not self._is_asking:
            terminal.say("The next stage comes when this one is passed. `skip` gives it up.")
        elif (words := words_of(line)) is None:
            terminal.say("That is for the shell: type q first, or use another terminal.")
        elif self._is_asking or line.startswith("kata answer"):
            self._is_asking = False
            self.coach.conversation.answer("" if words.lower() in ("pass", "skip") else words)
        else:
            self.coach.conversation.ask(words)
        return None


@contextmanager
def _shown_errors() -> Iterator[None]:
    try:
        yield
    except Cancelled:
        terminal.show("Cancelled.\n")
    except KataError as error:
        terminal.say(str(error))
