"""From a failed run to a small input that fails, and the mistake behind it."""

from collections.abc import Sequence

from kata.grading.result import Diagnosis
from kata.grading.scoring import Ran, verdict_of
from kata.grading.session import Session


def explain(session: Session, ran: Sequence[Ran]) -> Diagnosis | None:
    """`ran` holds the cases that were run, smallest first. None if there is nothing to explain."""
    verdicts = (verdict_of(*each) for each in ran)
    if not any(verdict.is_mistake or verdict.is_limit for verdict in verdicts):
        return None
    # It is slow to import, and a right solution should not wait for that.
    from kata.diagnosis.inquiry import Inquiry

    return Inquiry(session, ran).run()
