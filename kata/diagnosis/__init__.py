"""From a failed run to a small input that fails, and the mistake behind it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from kata.grading.grader import Explainer
from kata.grading.result import Diagnosis
from kata.grading.scoring import Ran, verdict_of
from kata.grading.session import Session

if TYPE_CHECKING:
    from kata.diagnosis.inquiry import Inquiry


def explain(session: Session) -> Explainer:
    """Explains the cases run so far. Asked again after more, it keeps what they bear out."""
    inquiry: Inquiry | None = None

    def explainer(ran: Sequence[Ran], is_final: bool) -> Diagnosis | None:
        nonlocal inquiry
        verdicts = (verdict_of(*each) for each in ran)
        if not any(verdict.is_mistake or verdict.is_limit for verdict in verdicts):
            return None
        # It is slow to import, and a right solution should not wait for that.
        from kata.diagnosis.inquiry import Inquiry

        inquiry = inquiry.revised(ran) if inquiry else Inquiry(session, ran)
        return inquiry.conclusion() if is_final else inquiry.so_far()

    return explainer
