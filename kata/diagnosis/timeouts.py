"""Finds why a submission passed a limit.

Each slow mistake says how many steps it takes on an input. The submission is asked about inputs on
which two of them differ by orders of magnitude, so that a busy machine changes no result.
"""

from collections.abc import Sequence
from functools import cache
from math import inf

from kata.diagnosis.behaviour import Seen
from kata.diagnosis.matching import Explanation, explanation
from kata.diagnosis.prober import Prober
from kata.diagnosis.setting import Scene
from kata.diagnosis.suspects import Suspect
from kata.questions.mistake import Mistake

# Steps a second: no program makes fewer than the first, or more than the second.
_SLOWEST, _FASTEST = 400_000, 1e9
# What any program does in the shortest limit, what few do, and what none does.
QUICK, _SLOW, _ENDLESS = 60_000, 3e6, 1e9
_MAX_QUESTIONS = 10


class _Quadratic(Mistake):
    """Stands for every slow step that has no name here."""

    def work(self) -> tuple[float, float]:
        if "search" not in self.traits:
            return 0, inf
        return 0, len(self.graph.depths) ** 2 + sum(map(len, self.graph.neighbours.values()))


_UNNAMED = Suspect((_Quadratic,), {})


def is_trivial(scene: Scene) -> bool:
    """Whether even a clumsy search of this input ends at once."""
    return _UNNAMED.work(scene)[1] < QUICK


def cause(prober: Prober, suspects: Sequence[Suspect]) -> tuple[Explanation, list[Suspect]]:
    """The mistake, if one can be told, and the causes that nothing rules out."""
    work = cache(Suspect.work)
    setting = prober.setting

    def agrees(suspect: Suspect, seen: Seen) -> bool:
        least, most = work(suspect, seen.scene)
        if seen.verdict.is_limit:
            return most >= _SLOWEST * max(seen.outcome.seconds, 0.2)
        return seen.verdict.is_mistake or least <= _FASTEST * (seen.outcome.seconds + 0.05)

    def fitting(candidates: Sequence[Suspect]) -> list[Suspect]:
        evidence = sorted(prober.seen.values(), key=lambda each: each.scene.area)
        return [each for each in candidates if all(agrees(each, seen) for seen in evidence)]

    def tests_of(suspect: Suspect, rivals: list[Suspect]) -> list[Scene]:
        """Inputs that it says are endless, and one that it alone says is quick."""
        scenes = [*setting.probes[::2], *setting.larger_probes]
        endless = [each for each in scenes if work(suspect, each)[0] > _ENDLESS]
        quick = [each for each in scenes if work(suspect, each)[1] < QUICK]
        tests = endless[:1]
        for rival in rivals:
            tests += [each for each in endless if work(rival, each)[1] < QUICK][:1]
            slow = [each for each in quick if work(rival, each)[1] > _SLOW]
            tests += sorted(slow, key=lambda each: (work(rival, each)[0], each.area))[-1:]
        return [*tests, *endless[1:2]]

    survivors = fitting([*suspects, _UNNAMED])
    asked = 0
    for suspect in list(survivors):
        rivals = [each for each in survivors if each.names != suspect.names]
        for scene in tests_of(suspect, rivals) if suspect in survivors else ():
            if suspect in survivors and asked < _MAX_QUESTIONS:
                asked += scene.question not in prober.seen
                prober.ask(scene)
                survivors = fitting(survivors)
    limits = [seen.scene for seen in prober.seen.values() if seen.verdict.is_limit]

    def is_borne_out(suspect: Suspect) -> bool:
        """Being the last one left is not enough, since the true cause may have no name here."""
        if suspect.model.CLUE:
            return True
        foretold = any(work(suspect, scene)[0] > QUICK for scene in limits)
        return foretold and _UNNAMED not in survivors

    named = [each for each in survivors if each is not _UNNAMED]
    sure = list(filter(is_borne_out, named))
    certain = [each for each in sure if all(work(each, scene)[0] == inf for scene in limits)]
    return explanation(sure if any(each.model.CLUE for each in sure) else certain or sure), named
