"""Runs small cases in one process, as the big judges do, and notices state kept between calls."""

from collections.abc import Generator, Sequence
from contextlib import closing
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from kata.catalog.problem import Case
from kata.grading.scoring import Ran, verdict_of
from kata.grading.session import Session
from kata.languages.judge_text import has_many_tests
from kata.languages.task import Outcome, Verdict

# With this many repeats, a function that answers at random looks stateful one time in 1,000.
_REPEATS = 5
_SAMPLED = 2
_gist = attrgetter("failure", "value", "exception")
_PASSES_ALONE = "It passes on its own, but not after an earlier {} in the same process."


class KeptState(NamedTuple):
    """A case that passes as the first call in a process, and fails after `earlier`."""

    earlier: Sequence[Case]
    case: Case
    outcome: Outcome
    alone: Outcome


class SharedProcess:
    """Runs cases in one process and retries failures alone. Once state shows, all run alone."""

    def __init__(self, session: Session) -> None:
        self._session, self.problem = session, session.problem
        task = session.task
        self.is_shared = not task.options.program or has_many_tests(task.signature)
        self.kept_state: KeptState | None = None

    def outcomes(self, cases: Sequence[Case]) -> Generator[Outcome, None, None]:
        done = 0
        while self.is_shared and done < len(cases):
            for outcome in self._one_process(cases[done:]):
                done += 1
                yield outcome
        with closing(self._session.ask_each(case.question for case in cases[done:])) as alone:
            yield from alone

    def _one_process(self, cases: Sequence[Case]) -> Generator[Outcome, None, None]:
        """The outcomes of as many cases as one process answers, up to the first sign of state."""
        outcomes = self._session.ask_in_one_process(case.question for case in cases)
        # The first call had the process to itself.
        failed = [at for at, got in enumerate(outcomes) if at and not _passes(cases[at], got)]
        mistaken = [at for at in failed if verdict_of(cases[at], outcomes[at]).is_mistake]
        if self._are_alike_alone([(cases[at], outcomes[at]) for at in mistaken]):
            failed = [at for at in failed if at not in mistaken]
        with closing(self._session.ask_each(cases[at].question for at in failed)) as retries:
            for at, outcome in enumerate(outcomes):
                if at in failed:
                    outcome = self._settled(cases[:at], cases[at], outcome, next(retries))
                yield outcome
                if not self.is_shared:
                    return

    def _are_alike_alone(self, failures: Sequence[Ran]) -> bool:
        """Whether, of many failures, the first and last few come out the same on their own.

        The code is then wrong with or without state, and a process for each would cost seconds.
        """
        if len(failures) <= 2 * _SAMPLED:
            return False
        sample = [*failures[:_SAMPLED], *failures[-_SAMPLED:]]
        with closing(self._session.ask_each(case.question for case, _ in sample)) as alone:
            pairs = zip(sample, alone, strict=True)
            return all(_gist(shared) == _gist(again) for (_, shared), again in pairs)

    def _settled(
        self, before: Sequence[Case], case: Case, shared: Outcome, alone: Outcome
    ) -> Outcome:
        """Chooses between a case's failure in the shared process and its outcome on its own."""
        if not _passes(case, alone):
            return alone
        is_limit = verdict_of(case, shared).is_limit
        # Memory adds up over hundreds of calls in right code, so only a pair can show a limit.
        histories = [[case], before[-1:], before[:1], *([] if is_limit else [before])]
        repeats = 1 if is_limit else _REPEATS
        for earlier in histories:
            if outcome := self._fails_only_after(earlier, case, repeats):
                self.is_shared = False
                if self.problem.calls_once:
                    return alone
                self.kept_state = KeptState(earlier, case, outcome, alone)
                said = _PASSES_ALONE.format(
                    "test" if self._session.task.options.program else "call"
                )
                return replace(outcome, message=f"{said}\n{outcome.message}".strip())
        # A wrong answer is wrong even if it comes by chance. A limit may be the machine's doing.
        return alone if is_limit or shared.exception == "SIGKILL" else shared

    def _fails_only_after(
        self, earlier: Sequence[Case], case: Case, repeats: int
    ) -> Outcome | None:
        """The failure, if it comes every time after these calls and never without them."""
        questions = [each.question for each in (*earlier, case)]
        for _ in range(repeats):
            outcomes = self._session.ask_in_one_process(questions)
            if len(outcomes) < len(questions) or _passes(case, outcomes[-1]):
                return None
            if not _passes(case, self._session.ask(case.question)):
                return None
        return outcomes[-1]


def _passes(case: Case, outcome: Outcome) -> bool:
    return verdict_of(case, outcome) is Verdict.ACCEPTED
