"""Runs an interview in its folder: starts it, takes answers, records runs, writes the debrief."""

import dataclasses
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from kata import files, pipeline
from kata.catalog.problem import Problem
from kata.diagnosis.growth import power_of_side
from kata.engine.moves import Piece
from kata.errors import KataError
from kata.grading.result import Result
from kata.grading.session import Session
from kata.interview import complexity, debrief, keywords, mutation
from kata.interview.script import ANY, Script
from kata.interview.state import (
    FILE,
    Exchange,
    InterviewState,
    Mutant,
    Reply,
    read_state,
    write_state,
)
from kata.languages.task import LoadFailure, Options, Verdict
from kata.plugins import registry
from kata.practice.assertions import graded_function
from kata.practice.attempt import Attempt, mistakes_of
from kata.practice.folder import Folder
from kata.practice.own_tests import Status
from kata.practice.settings import Settings
from kata.practice.starting import start_numbered
from kata.practice.tokens import code_tokens, text_of
from kata.reports import piece_words
from kata.signatures import AUTO
from kata.signatures.fit import fitted
from kata.signatures.variants import with_piece
from kata.submission.submission import MAX_SUBMISSION_MB, Submission

DEBRIEF_FILE = "debrief.md"

LONGEST_REPLY = 10_000
_UNTESTED = (Status.NONE, Status.NOT_CALLED, Status.NEEDS_INPUT, Status.ELSEWHERE)


class Interview:
    """An interview's folder and its saved state. All changes go through `changing`."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.state = read_state(folder)

    @classmethod
    def start(cls, root: Path, script: Script, language: str, seed: int) -> Self:
        first = script.stages[0]
        settings = Settings(
            kata=first.kata, language=language, mode="interview", blank=first.signature == "own"
        )
        with start_numbered(root, settings) as folder:
            files.create(folder.solution, folder.starter(folder.problem()))
            write_state(folder, InterviewState.begin(script, seed))
        return cls(folder)

    @classmethod
    def all_in(cls, root: Path) -> list[Self]:
        """The readable interviews in this practice folder, oldest first."""
        found = []
        for file in root.glob(f"interview-*/{FILE}"):
            with suppress(KataError):
                if folder := Folder.at(file.parent):
                    found.append(cls(folder))
        return sorted(found, key=lambda each: each.state.started)

    @contextmanager
    def changing(self) -> Iterator[InterviewState]:
        """Yields the state, freshly read under a lock, and saves it afterwards."""
        with files.locked(self.folder.path / FILE):
            state = read_state(self.folder)
            yield state
            write_state(self.folder, state)
            self.state = state

    def give_back_time(self, since: float) -> None:
        with self.changing() as state:
            state.give_back_time(since)

    def at_stage(self, number: int | None = None) -> Folder:
        """The folder with the settings of one stage, by default the current one."""
        number = number or self.state.number
        stage, round = self.state.played()[number - 1]
        settings = replace(
            self.folder.settings,
            kata=stage.kata,
            piece=AUTO if round.piece == ANY else round.piece or None,
            blank=stage.signature == "own",
            label=f"{self.folder.settings.label}, stage {number}",
        )
        return Folder(self.folder.path, settings)

    def problem(self) -> Problem:
        """The current stage's problem, with its piece if that is known."""
        folder = self.at_stage()
        return folder.settings.stated(folder.problem())

    def piece(self) -> Piece | None:
        """The piece that is graded at this stage, or None if each case has its own."""
        piece = self.problem().rules.fixed.get("piece")
        return piece if isinstance(piece, Piece) else None

    def choose_piece(self, name: str) -> Piece:
        """Sets the piece that is graded. Raises KataError if the kata cannot take it."""
        piece: Piece = with_piece(self.at_stage().problem(), name).rules.fixed["piece"]
        with self.changing() as state:
            if state.may_choose_piece:
                state.round.piece = piece.name
        return piece

    def answer(self, text: str) -> Exchange:
        """Stores the reply to the question that waits, with what was noticed in it.

        If none waits, the words add to the stage's approach.
        """
        if len(text) > LONGEST_REPLY:
            raise KataError(f"an answer is at most {LONGEST_REPLY:,} characters")
        with self.changing() as state:
            if not (waiting := state.follow_up() or state.approach()):
                raise KataError("no question waits for an answer; they come when a stage is passed")
            reply, round = _reply(waiting, text), waiting.round
            if earlier := waiting.reply:
                earlier.text = f"{earlier.text} {reply.text}"[:LONGEST_REPLY]
                earlier.noticed |= reply.noticed
                reply = earlier
            elif waiting.is_approach:
                round.approach, round.runs_before_approach = reply, round.runs
            else:
                round.replies.append(reply)
            state.answered = [each.reply is reply for each in state.exchanges()].index(True)
        return waiting._replace(reply=reply)

    def correct(self, numbers: set[int]) -> Exchange:
        """Ticks or unticks these items of the last answer's checklist."""
        with self.changing() as state:
            last = state.last_answered()
            if not last or not last.reply or not last.checklist:
                raise KataError("your last answer has no checklist to correct")
            if not numbers or not numbers <= set(range(1, len(last.checklist) + 1)):
                raise KataError(f"give the items to change, from 1 to {len(last.checklist)}")
            last.reply.noticed ^= numbers
        return last

    def skip(self) -> bool:
        """Ends the stage. Returns whether it counts as passed, since it lacked only a test."""
        with self.changing() as state:
            passed = state.round.awaits_test
            if not state.is_over:
                state.end_round(passed)
        return passed

    def is_as_it_passed(self, attempt: Attempt) -> bool:
        """Whether the file is unchanged since the last stage, and does not solve this one."""
        kept, submission = self._kept_code(self.state.number - 1), attempt.submission
        # A helper may be what changed.
        if self.state.is_over or submission.helpers or submission.source != _read(kept):
            return False
        with suppress(KataError):
            request = dataclasses.replace(attempt.request, explain=False, only=None)
            return pipeline.grade(request).verdict is not Verdict.ACCEPTED
        return True

    def judge(self, attempt: Attempt, result: Result, tests: Status, began: float) -> bool:
        """Records a run that began at this time. Returns whether that ended the stage."""
        number, failures = self.state.number, _failures(result, tests)
        if tests in (Status.PASSED, Status.UNCHECKED) and _is_never_used(attempt):
            tests = Status.ELSEWHERE
        # A whole program has no place for tests.
        awaits_test = tests in _UNTESTED and not attempt.folder.language.run_command
        is_timed = not failures and any(each.complexity for each in self.state.stage.questions)
        growth = _growth(attempt) if is_timed else None
        assertion = attempt.assertion(result)
        with self.changing() as state:
            state.give_back_time(began)
            if state.is_over or state.number != number:
                return False
            round = state.round
            round.runs, round.tests = round.runs + 1, tests
            round.failures += [each for each in failures if each not in round.failures]
            round.awaits_test = awaits_test and not failures
            if result.verdict is not Verdict.ACCEPTED:
                state.assertion = assertion
            if failures:
                return False
            round.piece = attempt.fit.piece if round.piece == ANY else round.piece
            round.signature, round.growth = attempt.fit.signature, growth
            files.make_folder(self._kept_code(number).parent)
            files.write_bytes(self._kept_code(number), attempt.submission.source)
            if not awaits_test:
                state.end_round(passed=True)
        return not awaits_test

    def write_debrief(self, options: Options) -> str:
        """Saves the debrief, and returns its summary, without the spoken questions."""
        if not self.state.mutants:
            began = time.time()
            number, mutants = self._try_mutants(options)
            with self.changing() as state:
                state.mutated_stage, state.mutants = number, mutants
                state.give_back_time(began)
        earlier = {
            each.folder.path.name: each.state
            for each in self.all_in(self.folder.root)
            if each.state.started < self.state.started
        }
        summary, spoken = debrief.render(self.state, earlier)
        text = f"{summary}\n\n{spoken}".rstrip() + "\n"
        files.write_bytes(self.folder.path / DEBRIEF_FILE, text.encode())
        return summary

    def _kept_code(self, number: int) -> Path:
        name = self.folder.solution.with_stem(f"stage-{number}").name
        return self.folder.path / "passed" / name

    def _try_mutants(self, options: Options) -> tuple[int, list[Mutant]]:
        """Mutation-tests the code of one passed stage. Returns its number and the mutants."""
        passed = [at for at, round in enumerate(self.state.rounds, start=1) if round.passed]
        # The files may have moved, or needed flags to pass. The rest of the debrief stands.
        with suppress(OSError, KataError, LoadFailure):
            problems = {number: self.at_stage(number).problem() for number in passed}
            # On a board without edges, most bugs only make a search endless.
            best = sorted(passed, key=lambda at: (problems[at].spelling.has_edges, at))[-1:]
            for number in best:
                signature = self.state.rounds[number - 1].signature or None
                piece = self.at_stage(number).settings.piece
                options = replace(options, signature=signature, piece=piece)
                source = _read(self._kept_code(number))
                submission = replace(self.folder.submission(), source=source)
                problem = fitted(problems[number], submission, options).problem
                return number, mutation.try_mutants(problem, submission, options)
        return 0, []


def _read(kept: Path) -> bytes:
    """The code kept from a passed stage. Empty if it is missing, or is behind a link."""
    if not kept.is_file() or kept.is_symlink() or kept.parent.is_symlink():
        return b""
    return files.read_bytes(kept, MAX_SUBMISSION_MB)


def _reply(exchange: Exchange, text: str) -> Reply:
    question, round = exchange.question, exchange.round
    reply = Reply(files.display_name(text.strip()))
    for number, (point, _) in enumerate(exchange.checklist, start=1):
        if keywords.mentions(text, point):
            reply.noticed.add(number)
    worst = max(complexity.degrees(question.worst_case), default=None)
    if worst is not None and round.piece not in ("", ANY):
        piece = registry().piece(round.piece)
        worst += isinstance(piece, Piece) and piece_words.is_slider(piece)
    has_facts = round.growth is not None or worst is not None
    if question.complexity and (has_facts or not question.points):
        reply.verdict, reply.comparison = complexity.compare(text, round.growth, worst)
    return reply


def _failures(result: Result, tests: Status) -> tuple[str, ...]:
    if result.verdict is not Verdict.ACCEPTED:
        return mistakes_of(result) or (result.verdict.words,)
    return ("a test of your own failed",) if tests is Status.FAILED else ()


def _is_never_used(attempt: Attempt) -> bool:
    """Whether the code names the graded function only to define it, or to recurse."""
    language, submission = attempt.folder.language, attempt.submission
    signature, entry = attempt.problem.signature, attempt.options.entry
    if not (found := graded_function(language, submission, signature, entry)):
        return False
    words = [token.text for token in code_tokens(submission)]
    # A doctest makes its calls inside a string.
    if "doctest" in words and re.search(rf">>> .*\b{re.escape(found.name)}\b", text_of(submission)):
        return False
    own = [token.text for token in code_tokens(Submission(submission.name, found.source.encode()))]
    # The source of a lambda does not hold the name that it is given.
    return 1 <= words.count(found.name) <= max(own.count(found.name), 1)


def _growth(attempt: Attempt) -> float | None:
    session = Session(attempt.problem, attempt.submission, attempt.options, stop=attempt.stop)
    with session:
        return power_of_side(session)
