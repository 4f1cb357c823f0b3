"""Rules out the hypotheses that the submission's behaviour contradicts.

There is one loop, `Matcher.survivors`, for a problem's own wrong solutions, for modelled mistakes
and for causes of slowness alike. Every limit in it is a count, so a busy machine changes no result.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import TypeVar

from kata.diagnosis.behaviour import Seen
from kata.diagnosis.features import CaseContext
from kata.diagnosis.hypothesis import (
    LARGE_ALLOWANCE,
    RIGHT,
    USUAL_ALLOWANCE,
    Hypothesis,
    Prediction,
)
from kata.diagnosis.prober import Prober

H = TypeVar("H", bound=Hypothesis)

# How many new inputs a hypothesis must get wrong in just the way that the submission does.
# Mistakes agree on a true or false far more often, and each hang costs a whole time limit.
_CONFIRMATIONS, _CONFIRMATIONS_IF_BOOLEAN, _CONFIRMATIONS_OF_A_HANG = 6, 24, 1
# With this many failures explained, one more that it cannot explain is put down to another fault.
_PROOF = 3
# It gives up after so many questions, and on telling two apart after so many that rule nothing out.
_MOST_QUESTIONS, _MOST_FRUITLESS = 90, 5
# In squares: where a model that does not finish is endless, is quick, and is worth running at all.
_TINY, _SMALL, _LARGE = 25, 200, 1200
# A model may fail to finish on a few tiny inputs, where the submission only just did.
_MOST_UNSURE = 4
# Each of these can take a second.
_MOST_LARGE_RUNS = 12
# Forms of one mistake mostly agree, so this many speak for the rest.
_FORMS_TO_COMPARE = 2


class Matcher:
    """Tests hypotheses against the submission's runs, and asks for more runs where needed."""

    def __init__(self, prober: Prober, of_limits: bool = False) -> None:
        """The failures to explain are wrong answers and crashes or, with `of_limits`, limits."""
        self._prober, self._of_limits = prober, of_limits
        self._predictions: dict[tuple[Hypothesis, CaseContext, float], Prediction | None] = {}
        self._may_read_on = "unchecked indices" in prober.session.language.traits
        # The steps that all the models have taken.
        self.steps = 0
        is_boolean = "returns boolean" in prober.features.traits
        self._confirmations = _CONFIRMATIONS_IF_BOOLEAN if is_boolean else _CONFIRMATIONS
        if of_limits:
            self._confirmations = _CONFIRMATIONS_OF_A_HANG
        # In no order of size, so that the first few are a fair sample.
        probes = prober.features.probes
        self.probes = [context for start in range(7) for context in probes[start::7]]
        self.probes += prober.features.standing_probes
        self._chosen: dict[CaseContext, Seen] = {}
        self.catch_up()

    def catch_up(self) -> None:
        """Adds the prober's newer runs to the evidence, and renews the budget."""
        self._asked = self._large_runs = 0
        self._take_in([*self._prober.graded, *_sample(self._prober)])

    def survivors(self, hypotheses: Iterable[H]) -> list[H]:
        """The hypotheses that still fit after the submission is run on new inputs.

        First come inputs on which they differ, then inputs on which the first predicts a failure.
        """
        left, confirmed, fruitless = list(filter(self.fits, hypotheses)), None, 0
        while left and self._asked < _MOST_QUESTIONS:
            separating = self._separating(left) if fruitless < _MOST_FRUITLESS else None
            if separating:
                self.ask([separating])
            elif confirmed is not left[0]:
                confirmed = left[0]
                asked = self.ask(islice(self.telling(confirmed, RIGHT), self._confirmations))
                # Code that gives no answer on most of them has not borne it out.
                stopped = sum(each.verdict.is_limit for each in asked)
                if not self._of_limits and stopped > max(len(asked) / 2, len(asked) - _PROOF):
                    return []
            else:
                left = [each for each in few_of_each(left) if self.holds_on_large(each)]
                return [each for each in left if not self.reads_on(each)] or left
            before, left = len(left), list(filter(self.fits, left))
            fruitless += bool(separating) and len(left) == before
        return []

    def fits(self, hypothesis: Hypothesis) -> bool:
        """Whether the hypothesis explains some failure, and no run contradicts it."""
        unsure = 0
        for seen in self.evidence:
            agrees = self.agrees(hypothesis, seen)
            unsure += agrees is None and seen.context.area <= _TINY and self._is_small(seen)
            if agrees is False or unsure > _MOST_UNSURE:
                return False
        return bool(self.explained(hypothesis))

    def agrees(self, hypothesis: Hypothesis, seen: Seen, is_thorough: bool = False) -> bool | None:
        """Whether the hypothesis predicts what this run did, or None if it makes no prediction."""
        allowance = USUAL_ALLOWANCE
        if is_thorough or seen is self.failures[0]:
            allowance = LARGE_ALLOWANCE if is_thorough or hypothesis.is_for_large else 8 * allowance
        if not (predicted := self.predict(hypothesis, seen.context, allowance)):
            return None
        if self._of_limits and not seen.verdict.is_limit:
            return seen.verdict.is_mistake or not predicted.crashes.get("limit")
        if crash := seen.behaviour.crash:
            return (self._recursion if crash == "recursion" else crash) in predicted.crashes
        if any(predicted.crashes.values()) and not self._may_read_on:
            return False
        return predicted.allows(seen.behaviour.value)

    def predict(
        self, hypothesis: Hypothesis, context: CaseContext, allowance: float = USUAL_ALLOWANCE
    ) -> Prediction | None:
        key = hypothesis, context, allowance
        if key not in self._predictions:
            if allowance == LARGE_ALLOWANCE and context.area > _LARGE:
                self._large_runs += 1
                allowance = allowance if self._large_runs <= _MOST_LARGE_RUNS else 0
            self._predictions[key], steps = hypothesis.run(context, allowance)
            self.steps += steps + 1
        return self._predictions[key]

    def explained(self, hypothesis: Hypothesis) -> list[Seen]:
        """The failures that the hypothesis predicts."""
        return [each for each in self.failures if self.agrees(hypothesis, each)]

    def is_proven(self, hypothesis: Hypothesis) -> bool:
        return len(self.explained(hypothesis)) >= _PROOF

    def holds_on_large(self, hypothesis: Hypothesis) -> bool:
        """Whether the hypothesis is proven already, or else survives two of the large failures."""
        unknown = (each for each in self.failures if self.agrees(hypothesis, each) is None)
        return self.is_proven(hypothesis) or all(
            self.agrees(hypothesis, each, is_thorough=True) is not False
            for each in islice(unknown, 2)
        )

    def reads_on(self, hypothesis: Hypothesis) -> bool:
        """Whether the hypothesis fits only if an index out of range went unnoticed."""
        answered = (each for each in self.evidence if not each.behaviour.crash)
        predicted = (self.predict(hypothesis, each.context) for each in answered)
        return any(each and any(each.crashes.values()) for each in predicted)

    def differ(self, one: Hypothesis, other: Hypothesis, context: CaseContext) -> bool:
        first, second = self.predict(one, context), self.predict(other, context)
        if self._of_limits:
            return bool(first and second and _conflict(first, second))
        return bool(first and second and first != second)

    def telling(self, hypothesis: Hypothesis, rival: Hypothesis) -> Iterator[CaseContext]:
        """The inputs not yet asked on which the hypothesis and its rival differ."""
        return (each for each in self._unasked() if self.differ(hypothesis, rival, each))

    def ask(self, contexts: Iterable[CaseContext]) -> list[Seen]:
        asked = list(map(self._prober.ask, list(contexts)))
        self._asked += len(asked)
        self._take_in(asked)
        return asked

    def _separating(self, hypotheses: Sequence[Hypothesis]) -> CaseContext | None:
        """An input not yet asked that tells some of the hypotheses apart.

        One on which they differ in what must happen is preferred to one on which they only may.
        """
        few, perhaps = few_of_each(hypotheses), None
        for context in self._unasked() if len({each.names for each in few}) > 1 else ():
            known = [each for hypothesis in few if (each := self.predict(hypothesis, context))]
            if any(_conflict(known[0], each) for each in known[1:]):
                return context
            if not (perhaps or self._of_limits) and any(each != known[0] for each in known[1:]):
                perhaps = context
        return perhaps

    def _unasked(self) -> Iterator[CaseContext]:
        return (each for each in self.probes if each.question not in self._prober.seen)

    def _is_small(self, seen: Seen) -> bool:
        return self._prober.problem.is_small(seen.context.question)

    def _take_in(self, seen: Iterable[Seen]) -> None:
        self._chosen |= {each.context: each for each in seen}
        known = sorted(self._chosen.values(), key=lambda each: each.context.area)
        is_failure: Callable[[Seen], bool] = lambda each: each.verdict.is_limit  # noqa: E731
        if not self._of_limits:
            known = [each for each in known if not each.verdict.is_limit]
            is_failure = lambda each: each.verdict.is_mistake  # noqa: E731
        self.failures = list(filter(is_failure, known))
        # Failures rule out most hypotheses at once, but a large one is slow to try.
        self.evidence = sorted(known, key=lambda it: (it.context.area > _SMALL, not is_failure(it)))
        # The call stack holds more calls than a small board has squares.
        overflows = (each for each in self.failures if each.behaviour.crash == "recursion")
        is_endless = any(each.context.question.size <= _SMALL for each in overflows)
        self._recursion = "endless recursion" if is_endless else "deep recursion"


def few_of_each(hypotheses: Iterable[H]) -> list[H]:
    """Keeps only the first few forms of each mistake."""
    counts, few = Counter[object](), []
    for hypothesis in hypotheses:
        counts[sort := (hypothesis.names, hypothesis.rank)] += 1
        few += [hypothesis] if counts[sort] <= _FORMS_TO_COMPARE else []
    return few


def _sample(prober: Prober) -> Iterator[Seen]:
    """Picks the smallest probes of each verdict, from the hundreds that shrinking asks about."""
    probed = sorted(prober.probed, key=lambda each: each.context.area)
    for verdict in dict.fromkeys(each.verdict for each in probed):
        squares = 0
        for seen in probed:
            if seen.verdict is verdict and squares < _LARGE:
                squares += max(seen.context.area, _TINY)
                yield seen


def _conflict(one: Prediction, other: Prediction) -> bool:
    """Whether no run could agree with both predictions."""
    if any(one.crashes.values()) or any(other.crashes.values()):
        return not (one.crashes and other.crashes)
    return not (one.value == other.value or one.allows(other.value) or other.allows(one.value))
