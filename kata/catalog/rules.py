"""What every input of a problem obeys, be it stored, fresh or shrunk."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from kata.catalog.nodes import Node
from kata.catalog.problem_file import ProblemFile
from kata.errors import KataError
from kata.questions.kind import Changes, Kind, running
from kata.questions.schema import Bounds, Corner, schema_of
from kata.questions.spelling import Spelling


@dataclass(frozen=True)
class Rules:
    bounds: Bounds
    # Which of a kind's facts must hold. "reachable" is one more, which depends on the answer.
    required: Mapping[str, bool]
    # The values that no case may change.
    fixed: Changes
    # The rules and fixed values that the file does not state, but its arguments imply.
    implied: frozenset[str] = frozenset()

    def requires(self, rule: str) -> bool:
        return self.required.get(rule, False)

    def completed(self, spelling: Spelling, questions: Sequence[Kind]) -> "Rules":
        """Adds the implied rules: what the function is not told is the same in every input."""
        schema, given = spelling.schema, (*spelling.arguments, *spelling.drawn)
        implied = schema.implied_rules(given, questions)
        implied = {rule: holds for rule, holds in implied.items() if not self.requires(rule)}
        required = {**self.required, **implied}
        told = schema.told_under(required, [*given, *self.fixed])
        hidden = {key: schema.value(questions[0], key) for key in schema.parts if key not in told}
        fixed = self.fixed | hidden
        return replace(self, required=required, fixed=fixed, implied=frozenset(implied | hidden))

    def check(self, question: Kind) -> None:
        """Raises KataError with the first rule that this question breaks."""
        with running(type(question)):
            measures = question.measures() if self.bounds else {}
            facts = question.facts()
        for name, (least, most) in self.bounds.items():
            if (size := measures[name]) > most:
                raise KataError(f"{name} is {size:,}, past this problem's bound of {most:,}")
            if least is not None and size < least:
                raise KataError(f"{name} is {size:,}, below this problem's bound of {least:,}")
        for rule, holds in facts.items():
            if self.requires(rule) and not holds:
                raise KataError(question.RULES.get(rule) or f"it breaks the rule `{rule}`")
        for key, value in self.fixed.items():
            if _has(question, key, value):
                continue
            if key in self.implied:
                cause = "differs between cases, but the function takes no argument for it"
                raise KataError(f"{key} {cause}")
            raise KataError(f"{key} is not what `fixed` says")


def read_rules(top: ProblemFile, spelling: Spelling, fixed: Changes) -> Rules:
    bounds = {name: _bound(node) for name, node in top.bounds.items()}
    return Rules(bounds, spelling.schema.usual_rules | top.rules, fixed)


def check_names(root: Node, spelling: Spelling, question: Kind) -> None:
    """Raises if the file names a bound or a rule that this question's kind does not have."""
    rules = [*question.facts(), *(["reachable"] if spelling.has_no_way else [])]
    for key, known in ("bounds", [*question.measures()]), ("rules", rules):
        if (node := root.entries().get(key)) and not node.is_blank:
            node.fields(known)


def _has(question: Kind, key: str, value: object) -> bool:
    schema = schema_of(type(question))
    if isinstance(value, Corner) and (sides := schema.sides_of(question)):
        value = value.on(*sides)
    return bool(schema.value(question, key) == value)


def _bound(node: Node) -> tuple[int | None, int]:
    if not isinstance(node.value, list):
        return None, node.integer()
    least, most = node.pair()
    if least > most:
        raise node.error("a bound is its most, or [least, most]")
    return least, most
