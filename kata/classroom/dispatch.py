"""Feeds hand-ins to the workers, and their results to the journal."""

import hashlib
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass, field
from typing import NamedTuple

import msgspec

from kata.catalog.problem import Problem
from kata.classroom.choice import Choice, Chooser
from kata.classroom.handin import HandIn, StudentFile
from kata.classroom.journal import Journal, Record, Summary
from kata.classroom.roster import GradingFlags, RosterEntry
from kata.classroom.workers import Workers
from kata.errors import KataError
from kata.files import as_text, display_name
from kata.grading.points import Rubric, award
from kata.grading.result import Result
from kata.languages.task import Options, Verdict
from kata.submission.submission import Submission

# Enough waiting work to keep every slot busy, and so little that memory stays flat.
_WAITING_PER_SLOT = 3


@dataclass(frozen=True)
class Conditions:
    """What a grade depends on besides the code and its flags: the problems, seed and kit."""

    problems: Mapping[str, Problem]
    seed: int
    # The digest of the kit and its plugins.
    kit: str

    def digest(self, kata: str, flags: GradingFlags) -> str:
        problem = self.problems[kata]
        mistakes = [(each.name, each.source) for each in problem.solutions.get("wrong", ())]
        return _hashed(ascii((self.kit, kata, problem.text, mistakes, self.seed, flags)).encode())

    def hold_for(self, entry: RosterEntry, summary: Summary) -> bool:
        return summary.fingerprint.startswith(self.digest(summary.kata, entry.flags))


class _RunningGrade(NamedTuple):
    entry: RosterEntry
    kata: str
    submission: Submission
    fingerprint: str


@dataclass
class Dispatcher:
    """Grades hand-ins on the workers, and reuses the stored results that still hold."""

    conditions: Conditions
    options: Options
    rubric: Rubric
    workers: Workers
    journal: Journal
    # How many grades were taken from the journal.
    kept: int = 0
    # How many submissions that had not changed were graded again, and got other points.
    revised: int = 0
    _running: dict[Future[Result], _RunningGrade] = field(default_factory=dict)

    def grade(self, hand_ins: deque[HandIn], chooser: Chooser) -> Iterator[RosterEntry]:
        """Grades the hand-ins, and yields each one's entry as its grading starts.

        The entries are complete once the iteration ends. It empties `hand_ins`, to save memory.
        """
        while hand_ins:
            choice = chooser.choose(hand_in := hand_ins.popleft())
            entry = self._entry(hand_in, choice)
            for kata, chosen in choice.answers.items():
                self._take(entry, kata, hand_in, chosen.file)
            yield entry
        self._collect(until=0)

    def renew(self, entries: Iterable[RosterEntry]) -> None:
        """Grades the stored code of these entries again, where the conditions have changed."""
        for entry in entries:
            for kata, name in list(entry.graded.items()):
                entry.failed.pop(name, None)
                if not (summary := self.journal.latest.get((kata, name))):
                    entry.failed[name] = "its result is lost; grade it again"
                elif self.conditions.hold_for(entry, summary):
                    self.kept += 1
                else:
                    options = entry.flags.applied_to(self.options)
                    # Trust in one student's code does not extend to the rest of the class.
                    if summary.sandbox != "none":
                        options = msgspec.structs.replace(options, sandbox="require")
                    self._start(entry, kata, self.journal.submission(summary), options)
        self._collect(until=0)

    def _entry(self, hand_in: HandIn, choice: Choice) -> RosterEntry:
        guessed = tuple(kata for kata, chosen in choice.answers.items() if not chosen.is_named)
        label = hand_in.label_of(chosen.file for chosen in choice.answers.values())
        return RosterEntry(
            student=hand_in.student,
            late=any(each.late for each in hand_in.labels),
            prefix=display_name(label.prefix) if label else "",
            attachment=display_name(label.attachment) if label else "",
            origins=tuple(map(display_name, dict.fromkeys(hand_in.origins))),
            flags=GradingFlags.of(self.options),
            digest=hand_in.digest(),
            replaces=tuple(sorted(hand_in.replaces)),
            regraded=hand_in.regraded,
            guessed=guessed,
            renamed=() if self.options.program else guessed,
            doubts=tuple(map(display_name, hand_in.doubts + choice.doubts)),
            passed_over={name: display_name(why) for name, why in choice.passed_over.items()},
            refused=hand_in.refused,
            failed=hand_in.failed,
        )

    def _take(self, entry: RosterEntry, kata: str, hand_in: HandIn, file: StudentFile) -> None:
        try:
            submission = hand_in.read(file)
        except (KataError, OSError) as error:
            entry.failed[file.name] = display_name(str(error).removeprefix(f"{file.path}: "))
            return
        for helper in hand_in.helpers(file, submission):
            entry.passed_over.pop(helper.name, None)
        summary = self.journal.latest.get((kata, submission.name))
        if summary and self._stands(summary, self._fingerprint(entry, kata, submission)):
            entry.graded[kata] = submission.name
            self.kept += 1
        else:
            self._start(entry, kata, submission, self.options)

    def _stands(self, summary: Summary, fingerprint: str) -> bool:
        """Whether a stored result can be reused.

        A load error never is, since a toolchain may have been mended.
        """
        is_loose = summary.sandbox == "none" and self.options.sandbox == "require"
        has_loaded = summary.verdict is not Verdict.LOAD_ERROR
        return summary.fingerprint == fingerprint and has_loaded and not is_loose

    def _fingerprint(self, entry: RosterEntry, kata: str, submission: Submission) -> str:
        return self.conditions.digest(kata, entry.flags) + _hashed(submission.content)

    def _start(
        self, entry: RosterEntry, kata: str, submission: Submission, options: Options
    ) -> None:
        self.workers.check()
        future = self.workers.executor.submit(self.workers.grade, kata, submission, options)
        fingerprint = self._fingerprint(entry, kata, submission)
        self._running[future] = _RunningGrade(entry, kata, submission, fingerprint)
        self._collect(until=_WAITING_PER_SLOT * self.workers.slots)

    def _collect(self, until: int) -> None:
        while len(self._running) > until:
            finished = wait(self._running, timeout=0.5, return_when=FIRST_COMPLETED).done
            self.workers.check()
            for future in finished:
                started = self._running.pop(future)
                try:
                    if (result := future.result()).points is None:
                        raise KataError("the machine was too busy; the same command resumes")
                except Exception as error:
                    started.entry.failed[started.submission.name] = _reason(error)
                else:
                    self._store(started, result)

    def _store(self, started: _RunningGrade, result: Result) -> None:
        entry, kata, submission, fingerprint = started
        result.points = award(result, self.conditions.problems[kata], self.rubric).points
        record = Record(
            **msgspec.structs.asdict(result),
            fingerprint=fingerprint,
            source=as_text(submission.source),
            helpers={
                display_name(name): as_text(code) for name, code in submission.helpers.items()
            },
        )
        before = self.journal.latest.get((kata, submission.name))
        self.journal.append(record)
        entry.graded[kata] = submission.name
        if before and before.points not in (None, record.points):
            now = self.journal.latest[kata, submission.name]
            self.revised += self.journal.submission(before) == self.journal.submission(now)


def reprice(
    journal: Journal,
    entries: Iterable[RosterEntry],
    problems: Mapping[str, Problem],
    rubric: Rubric,
) -> None:
    """Recomputes the stored results' points under the rubric, without running any code."""
    for summary in (each for entry in entries for each in journal.results_of(entry)):
        record = journal.record(summary)
        if (points := award(record, problems[record.kata], rubric).points) != record.points:
            record.points = points
            journal.append(record)


def _hashed(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def _reason(error: Exception) -> str:
    return str(error) if isinstance(error, KataError) else f"the grader failed: {error!r}"
