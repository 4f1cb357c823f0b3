"""Finds the smallest input that fails, the step at fault, and the mistake's name."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager

from msgspec.structs import replace

from kata import notices
from kata.diagnosis import growth, measures, unfinished
from kata.diagnosis.agreement import agrees_with_trace
from kata.diagnosis.behaviour import Seen, behaviour
from kata.diagnosis.catalogue import hypotheses
from kata.diagnosis.hypothesis import QUICK, Hypothesis, Modelled
from kata.diagnosis.matcher import Matcher
from kata.diagnosis.mistake import searches
from kata.diagnosis.own import wrong_solutions
from kata.diagnosis.pairs import surviving_pairs
from kata.diagnosis.prober import Prober
from kata.diagnosis.shrink import shrink, small_failure
from kata.diagnosis.trace import explain
from kata.diagnosis.trace.explain import Traced
from kata.diagnosis.trace.habits import habits
from kata.diagnosis.trace.tracing import MAX_AREA, Tracing
from kata.files import as_text
from kata.grading.counterexample import counterexample
from kata.grading.result import Diagnosis
from kata.grading.scoring import Ran
from kata.grading.session import Session
from kata.languages.task import TooBusy
from kata.sandbox.stop import Cancelled

# Each hang counts for 40 calls, so this allows six.
_CALLS_TO_SHRINK_A_HANG = 250
# Code whose order depends on addresses or hashes may repeat itself once by chance.
_RUNS_TO_COMPARE = 3
# Clues are sought in this much of the source, which keeps a search for them quick.
_MOST_SOURCE = 6000
# Advice on more guesses than this would bury the rest of the report.
_MOST_ALTERNATIVES = 3
_HANGS = "It was stopped on the input above, where any search is done in a moment."
_ANOTHER_FAULT = (
    "The mistake above explains the small cases, but not {!r}. Mend it first, and then look for"
    " another fault that shows only on large inputs."
)
_ERRATIC = (
    "The same input gave different results on different runs. Does the code depend on chance,"
    " the clock, or the order of a set or a map?"
)


@contextmanager
def excused() -> Iterator[None]:
    """Turns an error in the block into a warning, so that it cannot cost the grade."""
    try:
        yield
    except Cancelled:
        raise
    except TooBusy:
        pass
    except Exception as error:
        notices.warn_once(f"a fault of the kit cut the explanation short: {error!r}")


class Diagnoser:
    """Shrinks the first failure, traces it, and matches known mistakes."""

    def __init__(self, session: Session, ran: Sequence[Ran], cleanup: ExitStack) -> None:
        """Diagnoses the first wrong answer in `ran`. Its processes run until `cleanup` closes."""
        self.prober, self.problem = Prober(session, ran), session.problem
        self._cleanup, self._tracing = cleanup, Tracing(self.prober, cleanup)
        self.found = Diagnosis()
        self._advice: list[str] = []
        # Whether there is nothing more to learn from further cases.
        self._is_settled = False
        self._matcher: Matcher | None = None
        self._survivors: Sequence[Hypothesis] = ()
        if failure := next((each for each in self.prober.graded if each.verdict.is_mistake), None):
            self._wrong_answers(failure)

    def revised(self, ran: Sequence[Ran]) -> "Diagnoser":
        """Adds the later cases of `ran`, and starts afresh if they rule out a named mistake."""
        prober, matcher, survivors = self.prober, self._matcher, self._survivors
        prober.add(later := ran[len(prober.graded) :])
        if not self.found.counterexample and any(e.verdict.is_mistake for e in prober.graded):
            return Diagnoser(prober.session, ran, self._cleanup)
        if not (later and matcher and survivors):
            return self
        matcher.catch_up()
        if all(matcher.fits(each) and matcher.holds_on_large(each) for each in survivors):
            return self
        finished = (each for each in prober.graded if not each.verdict.is_limit)
        against = [e for e in finished if any(matcher.agrees(s, e) is False for s in survivors)]
        # A failure may be another fault's, but a pass speaks against the mistake itself.
        is_another_fault = against and all(each.verdict.is_mistake for each in against)
        anew = Diagnoser(prober.session, ran, self._cleanup)
        if anew.found.mistakes or not (is_another_fault and all(map(matcher.is_proven, survivors))):
            return anew
        self.found.unexplained = [each.context.case.name for each in against]
        self._advice.append(_ANOTHER_FAULT.format(self.found.unexplained[0]))
        return self

    def conclusion(self) -> Diagnosis:
        """The final diagnosis, which also explains a limit that some case exceeded."""
        stopped = next((each for each in self.prober.graded if each.verdict.is_limit), None)
        if stopped and not self._is_settled:
            with excused():
                self._limit(stopped)
        return self.so_far()

    def so_far(self) -> Diagnosis:
        """A copy of the diagnosis as it stands."""
        found = self.found
        # Only the lists are copied: a copy of the counterexample would lose its question.
        return replace(
            found,
            mistake=next(iter(found.mistakes), None),
            advice="\n\n".join(self._advice) or None,
            mistakes=list(found.mistakes),
            observations=list(found.observations),
            figures=list(found.figures),
        )

    def _wrong_answers(self, failure: Seen) -> None:
        """Shrinks a failure, checks that it repeats, and then traces it and names it."""
        prober, found = self.prober, self.found
        failure = small_failure(prober, failure)
        smallest, is_minimal = shrink(prober, failure, lambda it: it.verdict.is_mistake)
        context = smallest.context
        runs = _RUNS_TO_COMPARE if context.area <= MAX_AREA and not prober.is_slow_to_start else 1
        again = (behaviour(context, prober.session.ask(context.question)) for _ in range(runs))
        self._is_settled = any(each != smallest.behaviour for each in again)
        found.counterexample = counterexample(
            self.problem, context.case, smallest.outcome, is_minimal and not self._is_settled
        )
        if self._is_settled:
            self._advice.append(_ERRATIC)
            return
        traced = Traced(smallest)
        with excused():
            traced = explain.of_failure(self._tracing, smallest)
            self._show(traced)
        with excused():
            self._name(traced)

    def _show(self, traced: Traced) -> None:
        """Puts the faulty step, and the run for a report to play, into the diagnosis."""
        found, example = self.found, self.found.counterexample
        found.step = explain.step_of(self._tracing, traced.finding) if traced.finding else None
        if example and example.question == traced.seen.context.question:
            example.run = explain.run_of(self._tracing, traced)

    def _name(self, traced: Traced) -> None:
        """Names the mistake behind a failure.

        The problem's own wrong solutions are tried first, since its author knows it best.
        """
        prober, session, found = self.prober, self.prober.session, self.found
        self._matcher = matcher = Matcher(prober)
        own = wrong_solutions(self.problem, session.task.options, session.stop, self._cleanup)
        self._survivors = matcher.survivors(own)
        if len({each.names for each in self._survivors}) != 1:
            if plain := unfinished.unfinished(prober, self._tracing, traced.seen):
                self._survivors, self._is_settled = (), True
                self._show(traced._replace(finding=plain.finding))
                self._report({plain.name: unfinished.ADVICE[plain.name]})
                return
            self._survivors = self._modelled(matcher, traced)
        self._conclude(self._survivors)
        if not found.step and (table := measures.distances(prober, traced.seen)):
            found.table, figure, parting = table
            if len(found.table.distances) > 2:
                found.figures.append(figure)
                found.observations.append(parting)

    def _modelled(self, matcher: Matcher, traced: Traced) -> list[Modelled]:
        """The modelled mistakes that fit the code's answers and its trace.

        It tries single mistakes, then the moves that were measured, then pairs, and last the
        mistakes that give only a range of answers.
        """
        seen_in_code = habits(self._tracing, traced)
        possible = [each for each in self._hypotheses(seen_in_code) if not each.is_slow]
        exact = [each for each in possible if not each.model.IS_ROUGH]

        def agreeing(some: list[Modelled]) -> list[Modelled]:
            return [each for each in some if self._is_credible(each, matcher, traced)]

        survivors = agreeing(matcher.survivors(exact))
        may_be_moves = not traced.finding or traced.finding.fault.endswith((" move", " square"))
        is_open = not survivors or searches(survivors[0].model, "offsets")
        if is_open and may_be_moves and "formula" not in seen_in_code:
            moves = measures.MoveSet(self.prober, traced.seen.context)
            matcher.catch_up()
            survivors = agreeing(matcher.survivors(survivors or moves.hypotheses()))
            if moves.differs and (survivors or not traced.finding):
                self.found.figures.append(moves.figure())
        # Any two slips can add up to one answer for every input.
        is_varied = len({repr(each.behaviour) for each in matcher.evidence}) > 1
        if not survivors and is_varied and "formula" not in seen_in_code:
            survivors = agreeing(surviving_pairs(matcher, exact))
        return survivors or agreeing(matcher.survivors(h for h in possible if h.model.IS_ROUGH))

    def _is_credible(self, hypothesis: Modelled, matcher: Matcher, traced: Traced) -> bool:
        """Whether a hypothesis that fits the answers has enough support to be named.

        It must agree with the trace. On an input too large to trace, a wrong key for the marks must
        explain some answer other than "no way".
        """
        if traced.seen.context.area > MAX_AREA and searches(hypothesis.model, "key"):
            return any(e.outcome.value != e.context.no_way for e in matcher.explained(hypothesis))
        return agrees_with_trace(hypothesis, traced)

    def _hypotheses(self, seen_in_code: set[str]) -> list[Modelled]:
        session = self.prober.session
        source = as_text(session.task.submission.source)
        source = _without_comments(source, session.language.line_comment)[:_MOST_SOURCE]
        return hypotheses(self.prober.features, {*seen_in_code, *session.language.traits}, source)

    def _limit(self, stopped: Seen) -> None:
        """Explains why a case exceeded a limit: a hang, or a search that is too slow."""
        prober, found = self.prober, self.found
        traced = explain.of_limit(self._tracing, prober, stopped)
        matcher = Matcher(prober, of_limits=True)
        slow = [each for each in self._hypotheses(habits(self._tracing, traced)) if each.is_slow]
        # Being the last one left is not enough, since the true cause may have no name here.
        survivors = [
            each
            for each in matcher.survivors(slow)
            if each.rank[0] or any(each.work(it.context)[0] > QUICK for it in matcher.failures)
        ]
        self._conclude(survivors)
        hang = min(matcher.failures, key=lambda each: each.context.question.size)
        # An exponential search may be stopped on a small input too, but it would have ended.
        would_end = any(0 < each.work(hang.context)[0] < float("inf") for each in survivors)
        if not found.counterexample and growth.is_trivial(hang.context) and not would_end:
            hang, _ = shrink(prober, hang, lambda it: it.verdict.is_limit, _CALLS_TO_SHRINK_A_HANG)
            found.observations.append(_HANGS)
            self._give_input(hang._replace(outcome=replace(hang.outcome, message="")))
            traced = explain.of_limit(self._tracing, prober, hang)
        else:
            self._time(stopped, is_explained=bool(survivors or traced.finding))
        if not found.step:
            self._show(self._on_the_input_shown(traced))

    def _time(self, stopped: Seen, is_explained: bool) -> None:
        """Gives advice on speed and, if no cause was found, measures how the time grows."""
        if not is_explained:
            unit = "squares" if "edges" in stopped.context.traits else "size"
            timed = growth.up_to(self.prober.session, stopped.context.case)
            self.found.observations += growth.in_words(timed, unit, stopped.context.case.name)
            causes = dict.fromkeys(each.advice for each in self.problem.solutions.get("slow", ()))
            self._advice += [f"A common cause: {cause}" for cause in causes]
        self._advice += [f"Aim for {self.problem.complexity}"] if self.problem.complexity else []
        if not self.found.counterexample and self.problem.is_small(stopped.context.question):
            self._give_input(stopped)

    def _give_input(self, seen: Seen) -> None:
        case = seen.context.case
        self.found.counterexample = counterexample(self.problem, case, seen.outcome, False)

    def _on_the_input_shown(self, traced: Traced) -> Traced:
        """Rewords a finding from another input than the report's, and drops its square."""
        example, finding = self.found.counterexample, traced.finding
        if not finding or (example and example.question == traced.seen.context.question):
            return traced
        search = traced.seen.context.searched
        size = "x".join(str(len(axis)) for axis in search.extent) if search else ""
        where = f"a {size} board" if search and search.board else "a smaller input"
        said = f"On {where}, {finding.sentence[0].lower()}{finding.sentence[1:]}"
        return traced._replace(finding=finding._replace(sentence=said, square=None))

    def _conclude(self, survivors: Sequence[Hypothesis]) -> None:
        """Names what the likeliest survivors agree on, and lists what no input tells apart."""
        top = max((each.rank for each in survivors), default=())
        best = [each.advice(self.problem) for each in survivors if each.rank == top]
        shared = (
            {name: it for name, it in best[0].items() if all(name in e for e in best)}
            if best
            else {}
        )
        self._report(shared)
        others = {name: it for each in best for name, it in each.items() if name not in shared}
        # The step says more than a list of guesses does.
        if others and all(each.keys() - shared.keys() for each in best) and not self.found.step:
            names = {name: name.replace("_", " ") for name in sorted(others)}
            listed = "; ".join(names.values())
            said = f"It behaves as one of these does, and no input tells which: {listed}."
            self.found.observations.append(said)
            self._advice += [f"If it {names[it]}: {others[it]}" for it in names][
                :_MOST_ALTERNATIVES
            ]

    def _report(self, advice: Mapping[str, str]) -> None:
        new = {name: each for name, each in advice.items() if name not in self.found.mistakes}
        self.found.mistakes += new
        self._advice += new.values()


def _without_comments(source: str, line_comment: str) -> str:
    """Drops comments and docstrings, but keeps the spacing, which a mistake's `CLUE` may match."""
    comment = rf"""(?<!["']){re.escape(line_comment)}.*|(?s:"{{3}}.*?"{{3}}|/\*.*?\*/)"""
    return re.sub(comment, "", source)
