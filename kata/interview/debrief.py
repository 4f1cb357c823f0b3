"""Writes an interview's debrief, as Markdown that also reads well as plain text."""

import textwrap
import time
from collections.abc import Mapping

from kata.errors import counted
from kata.interview import readiness
from kata.interview.readiness import Level, Rating
from kata.interview.script import ANY
from kata.interview.state import Exchange, InterviewState, clock
from kata.reports.plain import bullets, inert, reflowed, wrapped

_MOST_MISSED = 3
_MOST_EARLIER = 3
_VERDICTS = {
    Level.READY: "**You are ready** for an interview like this one.",
    Level.NEARLY: "**You are nearly ready** for an interview like this one.",
    Level.NOT_YET: "**You are not ready yet** for an interview like this one.",
}

Paragraph = list[str]


def render(state: InterviewState, earlier: Mapping[str, InterviewState]) -> tuple[str, str]:
    """Returns the debrief's two parts: the summary, and the spoken questions.

    `earlier` holds the previous interviews by folder name, oldest first.
    """
    rated = readiness.ratings(state)
    sections = [
        [f"# Debrief: {_escaped(state.script.title)}"],
        reflowed(_summary(state)),
        _stages(state),
        *_section("Mistakes", _mistakes(state)),
        *_section("Questions not asked when they mattered", _not_asked(state)),
        *_section("Bugs that your tests missed", *_missed_bugs(state)),
        *_section("Readiness", _evidence(rated), _levels(rated, earlier), _verdict(state, rated)),
    ]
    answers = (paragraph for each in state.exchanges() for paragraph in _answer(each))
    return _joined(sections), _joined(_section("Spoken questions", *answers))


def checklist(exchange: Exchange) -> list[str]:
    """The numbered points and slips, with a mark on each that was said."""
    lines = []
    for at, (point, is_said) in enumerate(exchange.checklist):
        is_slip = at >= len(exchange.question.points)
        if at in (0, len(exchange.question.points)):
            lines.append("The usual slips, which are wrong:" if is_slip else "A good answer says:")
        label = f"  [{' ' if not is_said else '!' if is_slip else 'x'}] {at + 1}. "
        # The margin leaves room for the indent that it is shown with.
        first, *rest = reflowed(exchange.round.worded(point.text), " " * (len(label) + 4))
        lines += [label + first.lstrip(), *(line[4:] for line in rest)]
    return lines


def _joined(paragraphs: list[Paragraph]) -> str:
    return inert("\n\n".join("\n".join(lines) for lines in paragraphs))


def _section(title: str, *paragraphs: Paragraph) -> list[Paragraph]:
    return [[f"## {title}"], *paragraphs] if paragraphs else []


def _table(rows: list[list[str]]) -> Paragraph:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    ruled = [rows[0], ["-" * width for width in widths], *rows[1:]]
    return [f"| {' | '.join(map(str.ljust, row, widths))} |" for row in ruled]


def _summary(state: InterviewState) -> str:
    allowed = 60 * state.script.minutes
    passed = [round for round in state.rounds if round.passed]
    in_time = sum((round.ended or 0) <= allowed for round in passed)
    late = f", {in_time} of them in time" if in_time < len(passed) else ""
    day = time.strftime("%Y-%m-%d", time.localtime(state.started))
    waited = f", without the {clock(state.waited)} that you waited for the kit"
    return (
        f"{day}, seed {state.seed}. You passed {len(passed)} of"
        f" {counted(len(state.script.stages), 'stage')}{late}. The clock"
        f" {'stopped' if state.is_over else 'stands'} at {clock(state.elapsed)}"
        f" of {clock(allowed)}{waited if state.waited >= 1 else ''}."
    )


def _stages(state: InterviewState) -> Paragraph:
    rows = [["Stage", "Piece", "Result", "Time", "Runs", "Hints"]]
    for stage, round in state.played():
        result = "passed" if round.passed else "open" if round.ended is None else "skipped"
        result += ", saw solution" if round.saw_solution else ""
        piece = "" if round.piece == ANY else _escaped(round.piece)
        took = clock(state.seconds_in(round))
        rows.append([_escaped(stage.name), piece, result, took, str(round.runs), str(round.hints)])
    for stage in state.script.stages[state.number :]:
        rows.append([_escaped(stage.name), "", "not reached", "", "", ""])
    return _table(rows)


def _mistakes(state: InterviewState) -> Paragraph:
    made = [
        f"{_escaped(stage.name)}: {_escaped(', '.join(round.failures).replace('_', ' '))}."
        for stage, round in state.played()
        if round.failures
    ]
    return bullets(made) or ["No run failed."]


def _not_asked(state: InterviewState) -> Paragraph:
    missed = [
        _escaped(f"{each.heading}. {round.worded(each.answer)}")
        for topic, (each, round) in readiness.due_topics(state).items()
        if topic not in state.asked
    ]
    return bullets(missed) or ["You asked all that a good candidate would."]


def _missed_bugs(state: InterviewState) -> list[Paragraph]:
    if not (missed := [each for each in state.mutants if each.result != "failed"]):
        return []
    said = (
        f"{counted(len(state.mutants), 'small bug')} went into copies of your code for stage"
        f" {state.mutated_stage}, one at a time. Your tests missed {len(missed)}"
        f"{', among them' if len(missed) > _MOST_MISSED else ''}:"
    )
    paragraphs = [reflowed(said)]
    for each in missed[:_MOST_MISSED]:
        printed = ", and only what your tests print changed" if each.result == "printed" else ""
        paragraphs.append(reflowed(f"Line {each.line}: {each.change}{printed}."))
        if each.before:
            changed = f"- {each.before.strip()}\n+ {each.after.strip()}"
            paragraphs.append(textwrap.indent(changed, "    ").split("\n"))
    return paragraphs


def _evidence(rated: dict[str, Rating]) -> Paragraph:
    items = []
    for name, (level, evidence, step) in rated.items():
        bar = (
            f" Ready means {readiness.bar(name)}." if level in (Level.NEARLY, Level.NOT_YET) else ""
        )
        following = f" Next: {step}" if step else ""
        items.append(f"**{name}: {level}.** {_escaped(evidence + bar + following, keep='`')}")
    return bullets(items)


def _levels(rated: dict[str, Rating], earlier: Mapping[str, InterviewState]) -> Paragraph:
    """A table of the levels, beside those of the last few interviews in which code was run."""
    sat = [(name, each) for name, each in earlier.items() if any(r.runs for r in each.rounds)]
    columns = {"This one": rated}
    columns |= {_escaped(name): readiness.ratings(each) for name, each in sat[::-1][:_MOST_EARLIER]}
    rows = [[name, *(each[name].level for each in columns.values())] for name in rated]
    overall = ["Overall", *map(readiness.overall, columns.values())]
    return _table([["Criterion", *columns], *rows, overall])


def _verdict(state: InterviewState, rated: dict[str, Rating]) -> Paragraph:
    said = _VERDICTS[readiness.overall(rated)]
    if not state.is_over:
        said = "The interview is not over, so these levels are only how it stands."
    weak = [
        name
        for level in (Level.NOT_YET, Level.NEARLY)
        for name in rated
        if rated[name].level is level
    ]
    return reflowed(said + (f" Work first on {weak[0].lower()}." if weak and state.is_over else ""))


def _answer(exchange: Exchange) -> list[Paragraph]:
    question, round, reply, _ = exchange
    # An unanswered question would give away a stage that is still to be solved.
    if round.ended is None and not reply:
        return []
    # As code, the candidate's words are never read as Markdown.
    paragraphs = [
        reflowed(f"**{_escaped(round.worded(question.ask))}**"),
        wrapped(reply.text if reply and reply.text else "(no answer)", "    "),
    ]
    if reply and reply.comparison:
        paragraphs.append(reflowed(_escaped(reply.comparison)))
    if exchange.checklist:
        paragraphs += [["What was noticed:"], [f"    {line}" for line in checklist(exchange)]]
    if round.ended is not None:
        paragraphs.append(
            reflowed(f"A model answer: {_escaped(round.worded(question.model_answer))}")
        )
    return paragraphs


def _escaped(text: str, keep: str = "") -> str:
    """The text on one line, with Markdown's special characters escaped."""
    special = set("\\`*_[]<|") - set(keep)
    return "".join(f"\\{each}" if each in special else each for each in " ".join(text.split()))
