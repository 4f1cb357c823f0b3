"""Writes the students' copy of a problem file, with its examples and no hidden case."""

import json
from collections.abc import Iterator
from typing import Any

import yaml

from kata.catalog import examples_only, nodes
from kata.catalog.nodes import Node
from kata.catalog.problem import Problem
from kata.catalog.problem_file import FORMAT
from kata.plugins import registry
from kata.questions.kind import Kind
from kata.questions.spelling import LENGTH, WIDTH

_PUBLIC_KEYS = (
    *("format", "title", "kind", "piece", "function", "arguments", "spelling", "program"),
    *("fixed", "rules", "bounds", "limits", "calls_once", "hints", "complexity"),
)
_OWN_PLUGINS = ("kata_pieces", "kata_problems")


def needs_a_plugin(problem: Problem) -> bool:
    """Whether the problem's kind or a piece comes from a plugin that students would lack."""
    pieces = {case.question.piece for case in problem.cases}
    owners = {registry().owner_of(piece) for piece in pieces if piece}
    owners.add(registry().owners["kind", problem.spelling.kind.NAME.strip().casefold()])
    return not owners.issubset(_OWN_PLUGINS)


def has_several_answers(problem: Problem) -> bool:
    return problem.spelling.answer == "route" or problem.spelling.kind.check is not Kind.check


def with_examples(problem: Problem) -> str:
    """The problem's YAML with only its example cases.

    It is written anew, since a comment in the original may give an answer away.
    """
    top = nodes.parse(problem.text, problem.name).entries()
    listed = zip(top["cases"].items(), problem.cases, strict=True)
    public: dict[str, object] = {key: top[key] for key in _PUBLIC_KEYS if key in top}
    public |= {
        # Left unsaid, an argument that no example uses would be dropped.
        "arguments": list(problem.spelling.arguments),
        "cases": [node.entries() | {"example": "true"} for node, case in listed if case.example],
    }
    if problem.statement:
        public["statement"] = problem.statement
    return _as_yaml(public)


def with_answers_only(problem: Problem) -> str:
    """The problem as YAML that needs no plugin: only the examples' arguments and answers."""
    signature, spelling = problem.signature, problem.spelling
    # A layout's `len(x)` follows from x, so it is no argument of its own.
    given = [at for at, slot in enumerate(spelling.slots) if slot.part not in (LENGTH, WIDTH)]
    keys = {examples_only.key_of(number): at for number, at in enumerate(given)}
    written: dict[str, Any] = {"names": {key: signature.names[at] for key, at in keys.items()}}
    if signature.in_place:
        written["in_place"] = next(k for k in keys if written["names"][k] == signature.in_place)
    written["tolerance"] = spelling.style.tolerance
    if spelling.has_no_way and spelling.no_way is not False:
        written["no_way"] = spelling.no_way
    seconds = max(problem.seconds(case.question) for case in problem.examples)
    top = nodes.parse(problem.text, problem.name).entries()
    document = {
        "format": FORMAT,
        "title": problem.title,
        "statement": "The task is in statement.md.",
        "examples_only": {
            "takes": [examples_only.type_in_words(signature.types[at]) for at in given],
            "returns": examples_only.type_in_words(signature.returns),
            "may_have_no_way": spelling.has_no_way,
            "several_are_right": has_several_answers(problem),
        },
        "function": signature.function,
        "arguments": list(keys),
        "spelling": written,
        "limits": {
            "small_seconds": seconds,
            "large_seconds": seconds,
            "memory_mb": problem.memory_mb,
        },
        "cases": [
            {"name": case.name, "example": True, "expected": case.expected}
            | {key: problem.arguments(case.question)[at] for key, at in keys.items()}
            for case in problem.examples
        ],
    }
    return _as_yaml(
        document | {key: top[key] for key in ("hints", "calls_once", "program") if key in top}
    )


def _as_yaml(document: object) -> str:
    start = [yaml.StreamStartEvent(), yaml.DocumentStartEvent()]
    events = [*start, *_events(document), yaml.DocumentEndEvent(), yaml.StreamEndEvent()]
    text: str = yaml.emit(events, allow_unicode=True, width=100)
    return text


def _events(value: object) -> Iterator[yaml.Event]:
    """The YAML events that write a value.

    A node keeps its quotes, which decide how it is read. Any other text is quoted.
    """
    style = value.style if isinstance(value, Node) else '"'
    value = value.value if isinstance(value, Node) else value
    if isinstance(value, dict):
        yield yaml.MappingStartEvent(None, None, True)
        for key, item in value.items():
            yield yaml.ScalarEvent(None, None, (True, True), key)
            yield from _events(item)
        yield yaml.MappingEndEvent()
    elif isinstance(value, list | tuple):
        is_flat = not any(isinstance(getattr(item, "value", item), dict) for item in value)
        yield yaml.SequenceStartEvent(None, None, True, flow_style=is_flat)
        yield from (event for item in value for event in _events(item))
        yield yaml.SequenceEndEvent()
    elif isinstance(value, str):
        yield yaml.ScalarEvent(None, None, (True, True), value, style=style or None)
    else:
        yield yaml.ScalarEvent(None, None, (True, True), json.dumps(value))
