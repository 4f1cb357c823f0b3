"""Judges an interview on six criteria. docs/interview.md states the same rubric."""

import shlex
from enum import StrEnum
from typing import NamedTuple

from kata.errors import counted
from kata.interview.script import ANY, Clarification, Stage
from kata.interview.state import Exchange, InterviewState, Round, clock
from kata.practice.own_tests import Status

_TESTS = {
    Status.NONE: "The file had no main and no test.",
    Status.NOT_CALLED: "The file had a main, but nothing called it.",
    Status.NEEDS_INPUT: "Your main waited for input, so it tested nothing by itself.",
    Status.UNCHECKED: "Your main printed results, but asserted nothing.",
    Status.ELSEWHERE: "Your tests never called the function that was graded.",
    Status.PASSED: "Your tests passed.",
    Status.FAILED: "Your tests failed.",
}


class Level(StrEnum):
    READY = "ready"
    NEARLY = "nearly"
    NOT_YET = "not yet"
    # The interview gave no occasion to show it.
    NOT_SEEN = "not seen"


class Rating(NamedTuple):
    level: Level
    evidence: str
    next_step: str


def ratings(state: InterviewState) -> dict[str, Rating]:
    return {name: rate(state) for name, (rate, _) in _CRITERIA.items()}


def bar(criterion: str) -> str:
    """What it takes to be ready on this criterion."""
    return _CRITERIA[criterion][1]


def overall(rated: dict[str, Rating]) -> Level:
    """The overall level, from the levels of the criteria.

    Ready takes correct code, no "not yet" and at most one "nearly". Nearly allows one "not yet",
    unless that is for correctness.
    """
    levels, code = [rating.level for rating in rated.values()], rated["Correctness"].level
    if code is Level.NOT_YET or levels.count(Level.NOT_YET) > 1:
        return Level.NOT_YET
    is_ready = code is Level.READY and Level.NOT_YET not in levels
    return Level.READY if is_ready and levels.count(Level.NEARLY) <= 1 else Level.NEARLY


def due_topics(state: InterviewState) -> dict[str, tuple[Clarification, Round]]:
    """The topics that a good candidate has asked about by now, each with its latest round."""
    return {
        each.topic: (each, round)
        for stage, round in state.played()
        for each in stage.clarifications
        if not each.optional
    }


def _level(is_ready: bool, is_near: bool) -> Level:
    return Level.READY if is_ready else Level.NEARLY if is_near else Level.NOT_YET


def _clarifying(state: InterviewState) -> Rating:
    if not (due := due_topics(state)):
        return Rating(Level.NOT_SEEN, "This script leaves nothing that must be asked.", "")
    missed = [topic for topic in due if topic not in state.asked]
    share = 1 - len(missed) / len(due)
    evidence = (
        f"You asked about {len(due) - len(missed)} of {counted(len(due), 'topic')} that mattered."
    )
    step = (
        f"Before you code, ask about this: {missed[0]}."
        if missed
        else "Keep asking at the start of every stage."
    )
    return Rating(_level(share >= 3 / 4, share >= 1 / 3), evidence, step)


def _approach(state: InterviewState) -> Rating:
    spoken = [each for each in state.exchanges() if not each.question.complexity]
    plans = [each for each in spoken if each.is_approach]
    stated = sum(_has_text(each) and not each.round.runs_before_approach for each in plans)
    made, points = sum(e.points_made for e in spoken), sum(len(e.question.points) for e in spoken)
    slips = [slip for each in spoken for slip in each.slips_made]
    hints = sum(round.hints for round in state.rounds)
    looks = sum(round.saw_solution for round in state.rounds)
    if not (plans or points or hints or looks):
        return Rating(Level.NOT_SEEN, "This script has no checklists, and you took no hint.", "")
    evidence = []
    if plans:
        evidence.append(f"You gave a plan first in {stated} of {counted(len(plans), 'stage')}.")
    if points:
        evidence.append(
            f"You made {made} of {counted(points, 'point')}, and {counted(len(slips), 'slip')}."
        )
    evidence.append(f"You took {counted(hints, 'hint')}.")
    if looks:
        evidence.append(f"You looked at the solution in {counted(looks, 'stage')}.")
    unsaid = [
        point
        for each in spoken
        for point, is_said in each.checklist[: len(each.question.points)]
        if not is_said
    ]
    if looks or hints > 1:
        step = "Run `kata drill` until you can write the search without help."
    elif stated < len(plans):
        step = "Say your plan before you run anything, at every stage."
    elif slips:
        step = f"Think again about this claim: {slips[0].text}"
    else:
        step = f"Say this too: {unsaid[0].text}" if unsaid else "Keep saying why, as well as what."
    is_near = not looks and hints <= 3 and 3 * made >= points and 3 * stated >= len(plans)
    is_ready = hints <= 1 and not slips and 3 * made >= 2 * points and 4 * stated >= 3 * len(plans)
    return Rating(_level(is_near and is_ready, is_near), " ".join(evidence), step)


def _correctness(state: InterviewState) -> Rating:
    stages, played = len(state.script.stages), state.played()
    unsolved = [(s, round) for s, round in played if not round.passed or round.saw_solution]
    solved = len(played) - len(unsolved)
    # A file that does not compile is a typing slip.
    bugs = sum(failure != "load error" for round in state.rounds for failure in round.failures)
    copied = sum(round.passed and round.saw_solution for round in state.rounds)
    evidence = f"You solved {solved} of {counted(stages, 'stage')}"
    evidence += f", and {copied} more after seeing the solution" if copied else ""
    evidence += f". Your runs turned up {counted(bugs, 'kind')} of failure."
    if unsolved:
        step = _practise(*unsolved[0])
    elif bugs:
        step = "`kata drill` deals short variants, aimed at your mistakes."
    else:
        step = "Try the next interview: `kata interview` deals one that you have sat least."
    return Rating(_level(solved == stages and bugs <= stages, 2 * solved >= stages), evidence, step)


def _practise(stage: Stage, round: Round) -> str:
    if "/" in stage.kata:
        return f"Try {stage.name} again."
    piece = ["--piece", round.piece] if round.piece not in ("", ANY) else []
    return f"Practise with `{shlex.join(['kata', 'start', stage.kata, *piece])}`."


def _testing(state: InterviewState) -> Rating:
    ran = [round for round in state.rounds if round.runs]
    if not ran:
        return Rating(Level.NOT_YET, "You ran nothing.", "Run early, with a main and one assert.")
    tested = next((round for round in reversed(ran) if round.passed), ran[-1])
    if state.mutants:
        tested = state.rounds[state.mutated_stage - 1]
    evidence, caught = _TESTS[tested.tests], sum(m.result == "failed" for m in state.mutants)
    if state.mutants:
        evidence += (
            f" They caught {caught} of {counted(len(state.mutants), 'bug')} put into your code."
        )
    elif tested.passed and tested.tests is Status.PASSED:
        evidence += " How strong they are was not measured."
    step = "Assert one ordinary case, and then each edge case that you asked about."
    if tested.tests is Status.PASSED and state.mutants:
        step = "Keep asserting the edge cases."
        if caught < len(state.mutants):
            step = "For each bug that your tests missed, write an assert that it fails."
    is_strong = bool(state.mutants) and 4 * caught >= 3 * len(state.mutants)
    has_tests = tested.tests in (Status.PASSED, Status.UNCHECKED)
    return Rating(_level(tested.tests is Status.PASSED and is_strong, has_tests), evidence, step)


def _complexity(state: InterviewState) -> Rating:
    if not (asked := [each for each in state.exchanges() if each.question.complexity]):
        return Rating(
            Level.NOT_SEEN, "No question on cost came up.", "Pass a stage to be asked one."
        )
    verdicts = [_cost_verdict(each) for each in asked]
    right, wrong, unclear = (verdicts.count(each) for each in ("right", "wrong", ""))
    counts = {"right": right, "wrong or not given": wrong, "not clear to the kit": unclear}
    listed = ", ".join(f"{count} {words}" for words, count in counts.items() if count)
    step = "Count the positions and the moves from each, and say what your letters stand for."
    if right == len(asked):
        step = "Offer the time and the memory before you are asked."
    level = _level(right == len(asked), 2 * wrong <= len(asked))
    return Rating(level, f"Of {counted(len(asked), 'answer')} on cost: {listed}.", step)


def _cost_verdict(exchange: Exchange) -> str:
    if not exchange.reply or not exchange.reply.text or exchange.slips_made:
        return "wrong"
    points, made = len(exchange.question.points), exchange.points_made
    if exchange.reply.comparison:
        # What the measure leaves open is settled only by a full explanation.
        return exchange.reply.verdict or ("right" if 0 < points == made else "")
    # With nothing measured, the first point is the cost itself.
    return "right" if points and exchange.checklist[0][1] else ""


def _pace(state: InterviewState) -> Rating:
    allowed, stages = 60 * state.script.minutes, len(state.script.stages)
    in_time = sum(round.passed and (round.ended or 0) <= allowed for round in state.rounds)
    stage, round = max(state.played(), key=lambda each: state.seconds_in(each[1]))
    evidence = (
        f"You passed {in_time} of {counted(stages, 'stage')} within {clock(allowed)}."
        f" The longest was {stage.name}, at {clock(state.seconds_in(round))}."
    )
    step = "Sit it again with fewer `--minutes`." if in_time == stages else _practise(stage, round)
    return Rating(_level(in_time == stages, 2 * in_time >= stages), evidence, step)


def _has_text(exchange: Exchange) -> bool:
    return bool(exchange.reply and exchange.reply.text)


_CRITERIA = {
    "Clarifying": (_clarifying, "three quarters of the topics that matter"),
    "Approach": (_approach, "a plan first, two thirds of the points, no slip, at most one hint"),
    "Correctness": (_correctness, "every stage, with about one kind of failure in each"),
    "Testing": (_testing, "asserts that catch three quarters of the bugs"),
    "Complexity": (_complexity, "every cost right"),
    "Pace": (_pace, "every stage in time"),
}
