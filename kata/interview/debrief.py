"""What a sitting came to, as Markdown that also reads well as it stands."""

import re
import shlex
import time
from collections.abc import Sequence

from kata.errors import counted
from kata.interview.script import ANY, Stage
from kata.interview.sitting import Round, Sitting, clock
from kata.practice.own_tests import Status
from kata.reports.plain import bullets, inert, reflowed, wrapped

_MOST_MISSED = 3
_TESTS = {
    Status.NONE: "The file had no main and no test.",
    Status.NOT_CALLED: "The file had a main, but nothing called it.",
    Status.NEEDS_INPUT: "Your main waited for input, so it tested nothing by itself.",
    Status.UNCHECKED: "Your main printed results, but asserted nothing.",
    Status.PASSED: "Your tests passed.",
    Status.FAILED: "Your tests failed.",
}


def render(sitting: Sitting, hints: Sequence[int], follow_up: str | None) -> tuple[str, str]:
    """The summary, and then the spoken questions.

    `hints` has a count for each round. `follow_up` is the kata that follows the last stage.
    """
    sections = [
        [f"# Debrief: {_escaped(sitting.script.title)}"],
        reflowed(_summary(sitting)),
        _stages(sitting, hints),
        *_section("Mistakes", _mistakes(sitting)),
        *_section("Questions not asked", _not_asked(sitting)),
        *_section("Your tests", _tests(sitting)),
        *_section("What to practise next", bullets(_next_steps(sitting, follow_up))),
    ]
    return _joined(sections), _joined(_section("Spoken questions", *_answers(sitting)))


def _joined(paragraphs: list[list[str]]) -> str:
    return inert("\n\n".join("\n".join(lines) for lines in paragraphs))


def _section(title: str, *paragraphs: list[str]) -> list[list[str]]:
    return [[f"## {title}"], *paragraphs] if paragraphs else []


def _summary(sitting: Sitting) -> str:
    allowed = 60 * sitting.script.minutes
    passed = [round for round in sitting.rounds if round.passed]
    in_time = sum((round.ended or 0) <= allowed for round in passed)
    late = f", {in_time} of them in time" if in_time < len(passed) else ""
    day = time.strftime("%Y-%m-%d", time.localtime(sitting.started))
    return (
        f"{day}, seed {sitting.seed}. You passed {len(passed)} of"
        f" {counted(len(sitting.script.stages), 'stage')}{late}. The clock"
        f" {'stopped' if sitting.is_over else 'stands'} at {clock(sitting.elapsed)}"
        f" of {clock(allowed)}."
    )


def _stages(sitting: Sitting, hints: Sequence[int]) -> list[str]:
    rows = [["Stage", "Piece", "Result", "Time", "Runs", "Hints"]]
    for (stage, round), count in zip(sitting.played(), hints, strict=True):
        result = "passed" if round.passed else "open" if round.ended is None else "skipped"
        piece = "" if round.piece == ANY else _escaped(round.piece)
        took = clock(_seconds(sitting, round))
        rows.append([_escaped(stage.name), piece, result, took, str(round.runs), str(count)])
    for stage in sitting.script.stages[sitting.number :]:
        rows.append([_escaped(stage.name), "", "not reached", "", "", ""])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    return [f"| {' | '.join(map(str.ljust, row, widths))} |" for row in rows]


def _seconds(sitting: Sitting, round: Round) -> float:
    return (sitting.elapsed if round.ended is None else round.ended) - round.began


def _mistakes(sitting: Sitting) -> list[str]:
    made = [
        f"{_escaped(stage.name)}: {_escaped(', '.join(round.failures).replace('_', ' '))}."
        for stage, round in sitting.played()
        if round.failures
    ]
    return bullets(made) or ["No run failed."]


def _unasked(sitting: Sitting) -> dict[str, str]:
    """The answers by heading. A topic is due from the stage that first has it."""
    return {
        each.heading: round.worded(each.answer)
        for stage, round in sitting.played()
        for each in stage.clarifications
        if not each.optional and each.topic not in sitting.asked
    }


def _not_asked(sitting: Sitting) -> list[str]:
    missed = [_escaped(f"{heading}. {answer}") for heading, answer in _unasked(sitting).items()]
    return bullets(missed) or ["You asked all that a good candidate would."]


def _tested_round(sitting: Sitting) -> Round:
    if sitting.planted:
        return sitting.rounds[sitting.planted_in - 1]
    ran = [round for round in sitting.rounds if round.runs] or sitting.rounds
    return next((round for round in reversed(ran) if round.passed), ran[-1])


def _tests(sitting: Sitting) -> list[str]:
    tested = _tested_round(sitting)
    said = _TESTS[tested.tests]
    if not (planted := sitting.planted):
        if tested.passed and tested.tests == Status.PASSED:
            said += " How strong they are could not be measured."
        return reflowed(said)
    failed, printed, missed = (
        [each for each in planted if each.result == result]
        for result in ("failed", "printed", "missed")
    )
    said += (
        f" To see how strong they are, {counted(len(planted), 'small bug')} went into copies of"
        f" your code for stage {sitting.planted_in}, one at a time."
        f" Your tests failed on {len(failed)}."
    )
    if printed:
        said += f" With {len(printed)} more, only what they print changed."
    if not missed:
        return reflowed(said)
    places = [f"line {each.line}: {each.change}" for each in missed[:_MOST_MISSED]]
    among = ", among them" if len(missed) > _MOST_MISSED else ""
    return [*reflowed(f"{said} They missed {len(missed)}{among}:"), "", *bullets(places)]


def _answers(sitting: Sitting) -> list[list[str]]:
    paragraphs = []
    for stage, round in sitting.played():
        for at, question in enumerate(stage.questions if round.ended is not None else ()):
            reply = round.replies[at] if at < len(round.replies) else None
            paragraphs.append(reflowed(f"**{_escaped(round.worded(question.ask))}**"))
            # As code, the candidate's words are never read as Markdown.
            paragraphs.append(
                wrapped(reply.text if reply and reply.text else "(no answer)", "    ")
            )
            if reply and reply.comparison:
                paragraphs.append(reflowed(_escaped(reply.comparison)))
            model = _escaped(round.worded(question.model_answer))
            paragraphs.append(reflowed(f"A model answer: {model}"))
    return paragraphs


def _next_steps(sitting: Sitting, follow_up: str | None) -> list[str]:
    played = sitting.played()
    steps = [
        f"{_escaped(stage.name)} is not passed. {_practise(stage, round)}"
        for stage, round in played
        if not round.passed
    ]
    if sitting.seconds_left < 0 and not steps:
        stage, round = max(played, key=lambda each: _seconds(sitting, each[1]))
        steps.append(
            f"You ran over, and {_escaped(stage.name)} took longest. {_practise(stage, round)}"
        )
    if any(round.failures for round in sitting.rounds):
        steps.append("`kata drill` deals short variants, weighted toward your mistakes.")
    if _unasked(sitting):
        steps.append("Ask at the start of every stage: see the questions not asked, above.")
    missed = any(each.result != "failed" for each in sitting.planted)
    if missed or _tested_round(sitting).tests != Status.PASSED:
        steps.append("Assert one ordinary case, and then each edge case that you asked about.")
    if follow_up and sitting.is_over and sitting.round.passed:
        steps.append(f"Go one step further with `kata start {follow_up}`.")
    return steps or ["Sit it again in another language, or with fewer `--minutes`."]


def _practise(stage: Stage, round: Round) -> str:
    if "/" in stage.kata:
        return "Try it again."
    piece = ["--piece", round.piece] if round.piece not in ("", ANY) else []
    return f"Practise it with `{shlex.join(['kata', 'start', stage.kata, *piece])}`."


def _escaped(text: str) -> str:
    """Someone's words, on one line, with nothing in them that Markdown would act on."""
    return re.sub(r"([\\`*_\[\]<|])", r"\\\1", " ".join(text.split()))
