"""Runs cases on a loaded submission, and decides which are left out after a limit."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, closing
from functools import partial

from kata.catalog.problem import Case
from kata.grading.groups import group_of
from kata.grading.scoring import Ran, verdict_of
from kata.grading.session import Session
from kata.grading.shared_process import SharedProcess
from kata.grading.sweep import run_sweep
from kata.languages.runner import Outcomes
from kata.languages.task import Outcome, TooBusy, Verdict

_Ask = Callable[[Sequence[Case]], Outcomes | Generator[Outcome, None, None]]


class CaseRunner:
    """Runs cases and keeps their outcomes. A limit stops the rest, or the rest of its group."""

    def __init__(
        self,
        session: Session,
        cleanup: ExitStack,
        every_group: bool = False,
        second_chance: bool = False,
    ) -> None:
        self.ran: list[Ran] = []
        # Whether cases were left out because the machine was too busy to time them.
        self.was_cut_short = False
        self.process = SharedProcess(session)
        self._session, self._cleanup = session, cleanup
        self._every_group, self._second_chance = every_group, second_chance
        self._group_of = partial(group_of, session.problem)
        self._stopped_groups: set[str] = set()
        # What there is to diagnose: the cases up to and including the first limit.
        self.evidence: list[Ran] = []

    @property
    def has_hit_a_limit(self) -> bool:
        return bool(self._stopped_groups)

    @property
    def has_failed(self) -> bool:
        """Whether there is anything to diagnose."""
        return any(verdict_of(*each) is not Verdict.ACCEPTED for each in self.evidence)

    def small(self, cases: Sequence[Case]) -> Iterator[Ran]:
        return self._start(cases, self.process.outcomes)

    def sweep(self, cases: Sequence[Case]) -> Iterator[Ran]:
        def ran() -> Iterator[Ran]:
            for case in filter(self._is_wanted, cases):
                yield self._record(*run_sweep(self.process, case, self.ran), not self.has_failed)

        return self._unless_too_busy(ran())

    def each_alone(self, cases: Sequence[Case]) -> Iterator[Ran]:
        """Starts the cases at once, each in a process of its own."""
        return self._start(cases, lambda some: self._session.ask_each(c.question for c in some))

    def _start(self, cases: Sequence[Case], ask: _Ask) -> Iterator[Ran]:
        cases = list(filter(self._is_wanted, cases))
        outcomes = self._cleanup.enter_context(closing(ask(cases)))

        def collect() -> Iterator[Ran]:
            for at, case in enumerate(cases):
                if not all(map(self._is_wanted, cases[at:])):
                    outcomes.close()
                    yield from self._start(cases[at:], ask)
                    return
                yield self._record(case, self._retried(case, next(outcomes)))

        return self._unless_too_busy(collect())

    def _is_wanted(self, case: Case) -> bool:
        if self.was_cut_short or not self.has_hit_a_limit:
            return not self.was_cut_short
        return self._every_group and self._group_of(case) not in self._stopped_groups

    def _retried(self, case: Case, outcome: Outcome) -> Outcome:
        # A busy machine can cause a timeout or a kill.
        is_unlucky = outcome.failure is Verdict.TIME_LIMIT or outcome.exception == "SIGKILL"
        kept = self.process.kept_state
        if self._second_chance and is_unlucky and not (kept and kept.case is case):
            return self._session.ask(case.question)
        return outcome

    def _record(self, case: Case, outcome: Outcome, is_evidence: bool = True) -> Ran:
        self.ran.append((case, outcome))
        if is_evidence and not self.has_hit_a_limit:
            # Diagnosis asks each question in a fresh process, and kept state is explained apart.
            kept = self.process.kept_state
            self.evidence.append((case, kept.alone if kept and kept.case is case else outcome))
        if verdict_of(case, outcome).is_limit:
            self._stopped_groups.add(self._group_of(case))
        return case, outcome

    def _unless_too_busy(self, ran: Iterator[Ran]) -> Iterator[Ran]:
        """Yields the cases that run. On TooBusy it stops if one has failed, or else raises."""
        try:
            yield from ran
        except TooBusy:
            # A failure stands however busy the machine gets, but passing so far is no grade.
            if all(verdict_of(*each) is Verdict.ACCEPTED for each in self.ran):
                raise
            self.was_cut_short = True
