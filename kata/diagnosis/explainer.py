"""Explains a run's failures: early, while cases still run, and again when all have run."""

from contextlib import ExitStack

from kata.diagnosis.diagnoser import Diagnoser, excused
from kata.diagnosis.kept_state import with_kept_state
from kata.diagnosis.severity import add_severity
from kata.grading.counterexample import mark_step
from kata.grading.result import Diagnosis
from kata.grading.run import CaseRunner
from kata.grading.session import Session


class Explainer:
    """Runs the diagnosis for one grade. A fault in it costs the explanation, never the grade."""

    def __init__(self, session: Session, cases: CaseRunner, cleanup: ExitStack) -> None:
        self._session, self._cases, self._cleanup = session, cases, cleanup
        self._diagnoser: Diagnoser | None = None

    def early(self) -> Diagnosis | None:
        """The diagnosis of the first failure, given once, while other cases still run."""
        if self._cases.has_failed and not self._diagnoser:
            with excused():
                self._diagnoser = Diagnoser(self._session, self._cases.evidence, self._cleanup)
                if (diagnosis := self._diagnoser.so_far()).counterexample:
                    self._complete(diagnosis)
                    return diagnosis
        return None

    def final(self) -> Diagnosis | None:
        """The diagnosis after all cases: the early one, revised if later cases contradict it."""
        session, evidence, diagnosis = self._session, self._cases.evidence, None
        if self._cases.has_failed:
            with excused():
                if self._diagnoser:
                    diagnosis = self._diagnoser.revised(evidence).conclusion()
                else:
                    diagnosis = Diagnoser(session, evidence, self._cleanup).conclusion()
                self._complete(diagnosis)
        if kept := self._cases.process.kept_state:
            return with_kept_state(diagnosis, session.problem, kept)
        return diagnosis

    def _complete(self, diagnosis: Diagnosis) -> None:
        add_severity(diagnosis, self._session)
        mark_step(self._session.problem, diagnosis)
