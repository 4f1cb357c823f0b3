"""Looks for two mistakes at once: one in how the answer is reported, and one other."""

from collections.abc import Iterator, Sequence
from itertools import islice

from kata.diagnosis.hypothesis import RIGHT, Modelled
from kata.diagnosis.matcher import Matcher
from kata.diagnosis.mistake import searches

# The search for a pair ends once the models have taken this many steps, in about half a second.
_MOST_STEPS = 400_000
# Each member is put to this many inputs on which the other alone would answer differently.
_CONFIRMATIONS = 6
# A mistake that shows on none of this many inputs is harmless here, and no part of a pair.
_TRIAL_INPUTS = 30


def surviving_pairs(matcher: Matcher, hypotheses: Sequence[Modelled]) -> list[Modelled]:
    members = dict(_fitting(matcher, hypotheses))
    return [
        each for each in matcher.survivors(members) if _needs_both(matcher, each, members[each])
    ]


def _fitting(
    matcher: Matcher, hypotheses: Sequence[Modelled]
) -> Iterator[tuple[Modelled, tuple[Modelled, Modelled]]]:
    """Each pair that fits the evidence so far, with its two members."""
    most = matcher.steps + _MOST_STEPS
    for report in hypotheses:
        if not report.model.SWAPS & {"report", "report_no_way"} or searches(report.model):
            continue
        for other in hypotheses if _is_likely(matcher, report) else ():
            if matcher.steps > most:
                return
            if (pair := report.joined(other)) and matcher.fits(pair):
                yield pair, (report, other)


def _is_likely(matcher: Matcher, report: Modelled) -> bool:
    """Whether the mistake in reporting explains some failure alone.

    It will, on any input where the other mistake does not show.
    """
    return bool(matcher.explained(report))


def _needs_both(matcher: Matcher, pair: Modelled, members: tuple[Modelled, Modelled]) -> bool:
    """Checks that each member is wrong alone, and explains something that the other cannot."""
    for alone in members:
        matcher.ask(islice(matcher.telling(pair, alone), _CONFIRMATIONS))
    trials = [*matcher.probes[:_TRIAL_INPUTS], *(each.context for each in matcher.evidence)]
    for member, other in members, members[::-1]:
        shown = [
            seen
            for seen in matcher.evidence
            # Many mistakes crash alike.
            if matcher.agrees(other, seen) is False and not seen.behaviour.crash
        ]
        is_wrong_alone = any(matcher.differ(member, RIGHT, each) for each in trials)
        # A slip in the answer says no more than was seen, so once is enough for it.
        if not is_wrong_alone or len(shown) < 1 + searches(member.model):
            return False
    return matcher.fits(pair) and not matcher.reads_on(pair)
