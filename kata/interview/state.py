"""The state of one interview: its script, its clock, and all that has happened so far."""

import random
import time
from typing import Any, Literal, NamedTuple, Self

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from kata import files, stored
from kata.errors import KataError
from kata.interview.script import ANY, SAME, Clarification, Point, Script, SpokenQuestion, Stage
from kata.practice import progress
from kata.practice.folder import Folder
from kata.practice.own_tests import Status

FILE = ".interview.json"
FORMAT = 2

_LIMIT_MB = 16


class Reply(Struct):
    text: str
    # How a stated complexity compares with the code's, and whether that shows it to be right.
    comparison: str = ""
    verdict: Literal["right", "wrong", ""] = ""
    # The items of the question's checklist that were said, numbered from 1: points, then slips.
    noticed: set[int] = set()


class Round(Struct):
    """The record of one stage. Times are seconds on the interview's clock."""

    began: float
    # A name, ANY until the candidate's choice is known, or empty for the kata's own.
    piece: str
    ended: float | None = None
    passed: bool = False
    # Whether the last run passed the interviewer's cases, and lacked only a test of its own.
    awaits_test: bool = False
    # The signature that the file had when it passed.
    signature: str = ""
    runs: int = 0
    hints: int = 0
    examples: int = 0
    saw_solution: bool = False
    # Each kind of failure once: a mistake's name, or else a verdict.
    failures: list[str] = []
    # The result of the candidate's own tests at the last run.
    tests: Status = Status.NONE
    growth: float | None = None
    approach: Reply | None = None
    runs_before_approach: int = 0
    # The replies to the stage's follow-up questions, in order.
    replies: list[Reply] = []

    def worded(self, text: str) -> str:
        """The script's text, with this round's piece in it."""
        return text.replace("{piece}", "piece" if self.piece in (ANY, "") else self.piece)


class Exchange(NamedTuple):
    """A spoken question that was put, and the reply if there is one yet."""

    question: SpokenQuestion
    round: Round
    reply: Reply | None
    is_approach: bool

    @property
    def checklist(self) -> list[tuple[Point, bool]]:
        """The question's points and then its slips, each with whether it was said."""
        said = self.reply.noticed if self.reply else set()
        items = enumerate((*self.question.points, *self.question.slips), start=1)
        return [(point, number in said) for number, point in items]

    @property
    def points_made(self) -> int:
        return sum(is_said for _, is_said in self.checklist[: len(self.question.points)])

    @property
    def slips_made(self) -> list[Point]:
        return [slip for slip, is_said in self.checklist[len(self.question.points) :] if is_said]


class Mutant(Struct):
    """A bug put into a copy of the candidate's code, and whether their tests noticed it."""

    line: int
    change: str
    # "printed" if only their output changed.
    result: Literal["failed", "printed", "missed"]
    before: str = ""
    after: str = ""


class InterviewState(Struct):
    format: int
    # A copy, so that the interview outlives a change to the script's file.
    script: Script
    seed: int
    started: float
    # The seconds spent waiting for the kit, which are not on the clock, and when the last ended.
    waited: float = 0.0
    waited_until: float = 0.0
    rounds: list[Round] = field(default_factory=list)
    # The topics that were asked about.
    asked: list[str] = field(default_factory=list)
    # The last words that were not understood, and the topics that were offered for them.
    unclear: str = ""
    offered: list[str] = field(default_factory=list)
    # Which of the exchanges was answered last. Its checklist can be corrected.
    answered: int = -1
    # The last counterexample, as an assert in the candidate's language, if it can be one.
    assertion: str = ""
    # The mutants, once they have been tried, and the stage whose code they were made from.
    mutants: list[Mutant] = field(default_factory=list)
    mutated_stage: int = 0

    @classmethod
    def begin(cls, script: Script, seed: int) -> Self:
        state = cls(FORMAT, script, seed, time.time())
        state._next_round()
        return state

    @property
    def number(self) -> int:
        """The current stage's number, from 1. It stays at the last once the interview is over."""
        return len(self.rounds)

    @property
    def stage(self) -> Stage:
        return self.script.stages[self.number - 1]

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def is_over(self) -> bool:
        return self.round.ended is not None

    @property
    def rounds_ended(self) -> int:
        return self.number - (not self.is_over)

    @property
    def may_choose_piece(self) -> bool:
        return self.stage.pieces == (ANY,) and not self.is_over

    @property
    def elapsed(self) -> float:
        if self.round.ended is not None:
            return self.round.ended
        return round(max(self.round.began, time.time() - self.started - self.waited), 1)

    @property
    def seconds_left(self) -> float:
        return 60 * self.script.minutes - self.elapsed

    def seconds_in(self, round: Round) -> float:
        return (self.elapsed if round.ended is None else round.ended) - round.began

    def give_back_time(self, since: float) -> None:
        """Takes a wait off the clock. Waits in two terminals at once count once."""
        if not self.is_over:
            self.waited += max(0, time.time() - max(since, self.waited_until))
        self.waited_until = time.time()

    def played(self) -> list[tuple[Stage, Round]]:
        return list(zip(self.script.stages, self.rounds, strict=False))

    def clarifications(self) -> list[Clarification]:
        """The clarifications so far. A later stage's answer replaces one on the same topic."""
        known: dict[str, Clarification] = {}
        for each in (each for stage, _ in self.played() for each in stage.clarifications):
            earlier = known[each.topic].examples if each.topic in known else ()
            known[each.topic] = replace(each, examples=(*earlier, *each.examples))
        return list(known.values())

    def exchanges(self) -> list[Exchange]:
        """The spoken questions so far, in the order in which they come."""
        found = []
        for stage, round in self.played():
            if stage.approach:
                found.append(Exchange(stage.approach, round, round.approach, True))
            for at, question in enumerate(stage.questions if round.passed else ()):
                reply = round.replies[at] if at < len(round.replies) else None
                found.append(Exchange(question, round, reply, False))
        return found

    def last_answered(self) -> Exchange | None:
        return dict(enumerate(self.exchanges())).get(self.answered)

    def follow_up(self) -> Exchange | None:
        """The question that waits for an answer, about the stage that ended last."""
        ended = [round for round in self.rounds if round.ended is not None]
        waiting = (each for each in self.exchanges() if not each.reply and not each.is_approach)
        return next((each for each in waiting if each.round is ended[-1]), None)

    def approach(self) -> Exchange | None:
        """The current stage's question on the approach, with what was said to it so far."""
        if self.is_over or not self.stage.approach:
            return None
        return Exchange(self.stage.approach, self.round, self.round.approach, True)

    def unstated_approach(self) -> Exchange | None:
        return None if self.round.approach else self.approach()

    def end_round(self, passed: bool) -> None:
        self.round.ended, self.round.passed = self.elapsed, passed
        self.offered, self.assertion = [], ""
        if passed:
            self.mutants = []
        if self.number < len(self.script.stages):
            self._next_round()

    def _next_round(self) -> None:
        stage = self.script.stages[self.number]
        # A question that did not matter when it was asked must be asked again once it does.
        due = {each.topic for each in stage.clarifications if not each.optional}
        early = {each.topic for each in self.clarifications() if each.optional} & due
        self.asked = [topic for topic in self.asked if topic not in early]
        pieces = stage.pieces
        if pieces == (SAME,):
            pieces = (self.round.piece,)
        used = {round.piece for round in self.rounds}
        choices = [piece for piece in pieces if piece not in used] or [*pieces] or [""]
        chance = random.Random(f"{self.seed} {self.number}").random()
        began = self.elapsed if self.rounds else 0
        self.rounds.append(Round(began, choices[int(chance * len(choices))]))


def clock(seconds: float) -> str:
    minutes, rest = divmod(round(abs(seconds)), 60)
    return f"{minutes}:{rest:02}"


def read_state(folder: Folder) -> InterviewState:
    file = folder.path / FILE
    text = files.read_text(file, _LIMIT_MB)
    try:
        state = stored.decode(text, InterviewState, FORMAT, file, lambda old: _from_1(old, folder))
        if not max(1, state.mutated_stage) <= state.number <= len(state.script.stages):
            raise msgspec.DecodeError("its rounds do not match its stages")
    except (msgspec.DecodeError, LookupError, TypeError) as error:
        raise KataError(
            f"{file} is damaged ({error}); your code is safe, and `kata interview` in the folder"
            " above starts afresh"
        ) from None
    return state


def write_state(folder: Folder, state: InterviewState) -> None:
    files.write_bytes(folder.path / FILE, msgspec.json.encode(state) + b"\n")


def _from_1(old: dict[str, Any], folder: Folder) -> dict[str, Any]:
    """Migrates a state of format 1, which had other keys and kept hints in the progress file."""
    for each in *old["script"]["stages"], *old["script"]["drills"]:
        each["piece"] = each["pieces"]
    for drill in old["script"]["drills"]:
        drill["signature"] = drill["signatures"]
    standings = progress.standings(folder.root, variants=True)
    for number, round in enumerate(old["rounds"], start=1):
        standing = standings[f"{folder.settings.label}, stage {number}"]
        round["hints"], round["saw_solution"] = standing.hints, standing.saw_solution
    renamed = {"mutants": old["planted"], "mutated_stage": old["planted_in"]}
    return old | renamed | {"format": FORMAT}
