"""Writes a case as an assert in the candidate's own language and signature.

The wording is in `assertion.jinja`, in the language's folder.
"""

import json
import re
from collections.abc import Callable
from typing import NamedTuple

from kata.catalog.problem import Case
from kata.languages.language import Language
from kata.languages.templates import filled
from kata.submission.outline import Function
from kata.submission.submission import Submission
from kata.values import CHAR, Atom, List, Lookup, Pair, Signature, Type, Value, item_type

_LONGEST = 2000


class Literal(NamedTuple):
    """A value, laid out for a template."""

    # One of none, bool, number, char, text, pair, list, set and lookup.
    kind: str
    # As JSON.
    text: str
    parts: tuple["Literal", ...] = ()
    # As `Pair.record`.
    record: str = ""


class WrittenArgument(NamedTuple):
    name: str
    value: Literal
    # Its type as the file writes it.
    declared: str


def assertion(language: Language, submission: Submission, case: Case, entry: str | None) -> str:
    """The case as an assert. Empty if no plain comparison will do, as for a route."""
    signature, template = case.spelling.signature, language.syntax.folder / "assertion.jinja"
    has_lookup = any(isinstance(each, Lookup) for each in signature.types)
    is_plain = isinstance(case.expected, int) or (case.expected is None and not language.is_typed)
    is_plain &= not (signature.constants or signature.answer_position or signature.is_printed)
    function = graded_function(language, submission, signature, entry)
    if not (is_plain and function and template.exists()) or (has_lookup and language.is_typed):
        return ""
    made = signature.to_constructor
    parameters = [*function.constructor[:made], *function.parameters]
    given = zip(parameters, signature.types, case.spelling.write(case.question), strict=False)
    arguments = [
        WrittenArgument(each.name, _literal(value, of), each.declared) for each, of, value in given
    ]

    def call(written: Callable[[WrittenArgument], str]) -> str:
        texts = [written(each) for each in arguments]
        return f"{language.callee(function, ', '.join(texts[:made]))}({', '.join(texts[made:])})"

    expected = _literal(case.expected, Atom.INT)
    text = filled(template, call=call, arguments=arguments, expected=expected).strip()
    return text if len(text) <= _LONGEST else ""


def with_assertion(language: Language, submission: Submission, code: str, lines: str) -> str | None:
    """The code with these lines among its tests. None if it lacks the main that they need."""
    newline = "\r\n" if "\r\n" in code else "\n"
    if language.starts_at_main:
        mains = [each for each in language.outline(submission) if each.name == "main"]
        if not (main := next((each for each in mains if not each.file), None)):
            return None
        start = sum(map(len, code.splitlines(keepends=True)[: main.line - 1]))
        at = code.index("{", code.index("main", start)) + 1
        first = re.match(r"\s*?([ \t]*)(?=\S)", code[at:])
        added = "".join(f"{newline}{first[1] if first else ''}{each}" for each in lines.split("\n"))
        return code[:at] + added + code[at:]
    code, indent = code.rstrip() + newline, ""
    if language.main_guard:
        guarded = re.search(
            rf"^if .*{language.main_guard}.*:\s*?\n([ \t]+).*\n(?:[ \t].*\n|\r?\n)*\Z", code, re.M
        )
        indent = guarded[1] if guarded else "    "
        code += "" if guarded else f'{newline * 2}if __name__ == "{language.main_guard}":{newline}'
    return f"{code}{indent}{lines}{newline}"


def graded_function(
    language: Language, submission: Submission, signature: Signature, entry: str | None
) -> Function | None:
    count = len(signature.arguments) - signature.to_constructor
    names = [entry] if entry else [signature.function, signature.camel_case, None]
    found = (each for name in names for each in language.functions(submission, name))
    return next((each for each in found if each.takes(count) and not each.file), None)


def _literal(value: Value, of: Type) -> Literal:
    text = json.dumps(value)
    if isinstance(value, str):
        return Literal("char" if of is CHAR else "text", text)
    if isinstance(of, Atom) or value is None:
        kind = "none" if value is None else "bool" if isinstance(value, bool) else "number"
        return Literal(kind, text)
    if isinstance(of, Lookup):
        return Literal("lookup", text, (_literal(value, List(List(List(Pair(record="tuple"))))),))
    parts = tuple(_literal(each, item_type(of)) for each in value)
    if isinstance(of, Pair):
        return Literal("pair", text, parts, of.record)
    return Literal("set" if isinstance(of, List) and of.as_set else "list", text, parts)
