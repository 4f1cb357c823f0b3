"""A guess at what is wrong with a submission, and what it says that the submission will answer."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from math import inf
from typing import Any, NamedTuple

from kata.catalog.problem import Problem, report_fault
from kata.diagnosis.behaviour import outline
from kata.diagnosis.features import CaseContext
from kata.diagnosis.mistake import Mistake, MistakeForm, TooLong, searches
from kata.diagnosis.vocabulary import HABITS
from kata.errors import KataError
from kata.questions.answers import brief_json
from kata.questions.kind import KindFault

# How many steps of the model one prediction may take: enough for a small board, and a large one.
USUAL_ALLOWANCE, LARGE_ALLOWANCE = 12_000, 1_500_000
# A model that takes more steps than this for each square is going round in circles.
_MAX_STEPS_A_SQUARE = 4000
# Steps that any program makes within the shortest limit, and steps that none makes within any.
QUICK, _ENDLESS = 60_000, 1e10


class Prediction(NamedTuple):
    """What a hypothesis says that the submission does on one input."""

    value: Any
    # The crashes that may happen, and whether each must. Passing a limit is the crash "limit".
    crashes: dict[str, bool]

    def allows(self, value: Any) -> bool:
        return _allows(self.value, value)


class Hypothesis(ABC):
    # What speaks for it among others that fit as well. Higher is likelier.
    rank: tuple[int, ...] = ()
    # Whether it is worth trying on a large input.
    is_for_large = True

    @abstractmethod
    def advice(self, problem: Problem) -> Mapping[str, str]:
        """The advice for each mistake that it names, by name."""

    @property
    @abstractmethod
    def names(self) -> frozenset[str]: ...

    @abstractmethod
    def run(self, context: CaseContext, allowance: float) -> tuple[Prediction | None, int]:
        """The prediction, or None if that takes more than the allowance, and the steps taken."""


@dataclass(frozen=True, eq=False)
class Modelled(Hypothesis):
    """One form of a `Mistake`, or of two at once."""

    mistakes: tuple[type[Mistake], ...]
    form: MistakeForm

    @cached_property
    def model(self) -> type[Mistake]:
        bases: tuple[Any, ...] = self.mistakes
        return _combined(bases) if bases[1:] else self.mistakes[0]

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(each.NAME for each in self.mistakes)

    @cached_property
    def rank(self) -> tuple[int, ...]:  # type: ignore[override]
        """How many clues in the code support it and, to break a tie, how simple it is."""
        clues = sum(bool(m.CLUE) + len(set(m.NEEDS) & {*HABITS} - {"loop"}) for m in self.mistakes)
        # Larger inputs than were tried might have told one that shows on those from a plainer one.
        return clues, -sum(searches(each) and not each.ON_LARGE for each in self.mistakes)

    @property
    def is_for_large(self) -> bool:  # type: ignore[override]
        return self.model.ON_LARGE

    @property
    def is_slow(self) -> bool:
        return searches(self.model, "work")

    def advice(self, problem: Problem) -> Mapping[str, str]:
        no_way = brief_json(problem.spelling.no_way)
        return {each.NAME: each.ADVICE.replace("{no_way}", no_way) for each in self.mistakes}

    def run(self, context: CaseContext, allowance: float) -> tuple[Prediction | None, int]:
        model = self.model(context, self.form, min(allowance, _MAX_STEPS_A_SQUARE * context.area))
        try:
            value = model.answer()
        except (TooLong, KataError):
            return None, model.spent
        except Exception as error:
            self._report(error)
            return None, model.spent
        if "returns route" in context.traits and value and isinstance(value, list):
            value = outline(context, value)
        if self.is_slow and (work := self.work(context))[1] > QUICK:
            model.crashes["limit"] = work[0] > _ENDLESS
        return Prediction(value, model.crashes), model.spent

    def work(self, context: CaseContext) -> tuple[float, float]:
        """The fewest and the most steps that it takes."""
        try:
            least, most = self.model(context, self.form).work()
        except Exception as error:
            self._report(error)
            return 0, inf
        is_cut_short = "graph" in vars(context) and not context.graph.is_whole
        return least, inf if is_cut_short else most

    def joined(self, other: "Modelled") -> "Modelled | None":
        """The hypothesis that both hold, or None if they change the same step or attribute."""
        if self.model.SWAPS & other.model.SWAPS or self.form.keys() & other.form.keys():
            return None
        both = Modelled(self.mistakes + other.mistakes, {**self.form, **other.form})
        return both if len(both.names) > 1 else None

    def _report(self, error: Exception) -> None:
        # Two mistakes need not have been written to work together.
        if len(self.mistakes) == 1:
            report_fault(KindFault(f"mistake {self.model.NAME!r} failed: {error!r}"))


# The search with no mistake in it.
RIGHT = Modelled((Mistake,), {})


@cache
def _combined(bases: tuple[Any, ...]) -> type[Mistake]:
    return type("_Both", bases, {})


def _allows(predicted: Any, value: Any) -> bool:
    if isinstance(predicted, range):
        return type(value) is int and value in predicted
    if isinstance(predicted, list) and isinstance(value, list) and predicted != value:
        return len(predicted) == len(value) and all(map(_allows, predicted, value))
    return type(value) is type(predicted) and bool(value == predicted)
