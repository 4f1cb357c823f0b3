"""One test's output in a stated layout, such as `Case #{test}: {answer}`.

Words must match exactly. How much white space stands between them does not matter.
"""

import json
import re
from collections.abc import Sequence

from kata.errors import brief
from kata.languages.judge_values import LINE, REST_OF_LINE, WORD, OutputReader, lines_of
from kata.values import BOOL, FIELD, TEXT, Atom, Layout, List, Signature, Table, Value

_ALL_THAT_IS_LEFT = re.compile(r"\s*(.*)", re.DOTALL)
_MAYBE_NOTHING = re.compile(r"[^\S\n]*([^\n]*)")
_MEANINGS = {
    "test": "the test's number, from 1",
    "length": "the answer's length",
    "moves": "the number of moves",
}


def write(signature: Signature, value: Value, arguments: Sequence[Value]) -> str:
    layout = _layout(signature)
    fields = _known_fields(signature, arguments, 1)
    if layout.no_way and value == _no_way(signature):
        return FIELD.sub(lambda field: fields[field[1]], layout.no_way)
    if value is None or signature.returns is BOOL:
        fields["answer"] = json.dumps(value)
    else:
        fields["answer"] = "\n".join(lines_of(signature.returns, value, sized=False))
    if isinstance(value, list | str):
        fields |= {"length": str(len(value)), "moves": str(len(value) - _ends(signature))}
    return FIELD.sub(lambda field: fields[field[1]], layout.output)


def read(
    signature: Signature, reader: OutputReader, arguments: Sequence[Value], number: int
) -> Value:
    """Reads the answer to the test of this number from a program's output."""
    layout, start = _layout(signature), reader.at
    if layout.no_way:
        try:
            _Match(signature, reader, arguments, number).run(layout.no_way)
            return _no_way(signature)
        except ValueError:
            reader.at = start
    answer = _Match(signature, reader, arguments, number).run(layout.output)
    if layout.no_way and answer == _no_way(signature):
        raise ValueError(f"no way must be written as {_shown(layout.no_way)}")
    return answer


def describe(signature: Signature, shape: str) -> str:
    """Describes the output's layout in words. `shape` describes the bare answer."""
    layout = signature.layout
    if not (layout and layout.output):
        return shape
    said = shape if layout.output == "{answer}" else _shown(layout.output)
    if layout.no_way:
        when = "not" if signature.returns is BOOL else "there is no way"
        said += f", or {_shown(layout.no_way)} if {when}"
    meanings = _MEANINGS | ({} if layout.output == "{answer}" else {"answer": shape})
    used = dict.fromkeys(FIELD.findall(layout.output + layout.no_way))
    notes = "; ".join(f"{{{name}}} is {meanings[name]}" for name in used if name in meanings)
    return f"{said} ({notes})" if notes else said


class _Match:
    """Matches a program's output against a template. One with no {answer} stands for true."""

    def __init__(
        self, signature: Signature, reader: OutputReader, arguments: Sequence[Value], number: int
    ) -> None:
        self._signature, self._reader, self._arguments = signature, reader, arguments
        self._known = _known_fields(signature, arguments, number)
        self._answer: Value = True
        # What the output says of its answer's length, by the field that says it.
        self._lengths: dict[str, int] = {}

    def run(self, template: str) -> Value:
        texts, fields = self._parts(template)
        for before, field, after in zip(texts, fields, texts[1:], strict=False):
            self._expect(before, is_glued=not before[-1:].isspace())
            glued = re.escape(re.split(r"\s", after)[0])
            word = re.compile(rf"\s*(\S+?)(?={glued}(?!\S))") if glued else WORD
            if field != "answer":
                stated = self._reader.count(self._reader.next(word))
                self._lengths[field] = stated + (_ends(self._signature) if field == "moves" else 0)
            elif self._signature.returns is TEXT:
                self._answer = self._text(before, after, word)
            else:
                self._answer = self._value(word)
        self._expect(texts[-1], is_glued=False)
        if any(length != len(self._answer or ()) for length in self._lengths.values()):
            raise ValueError(f"the stated length is not that of {brief(self._answer)}")
        return self._answer

    def _parts(self, template: str) -> tuple[list[str], list[str]]:
        """The fields to read, and the plain text before, between and after them."""
        first, *rest = FIELD.split(template)
        texts, fields = [f"\n{first}"], []
        for name, text in zip(rest[::2], rest[1::2], strict=True):
            if name in self._known:
                texts[-1] += self._known[name] + text
            else:
                fields.append(name)
                texts.append(text)
        return texts, fields

    def _expect(self, text: str, is_glued: bool) -> None:
        if not (words := text.split()):
            return
        pattern = r"\s+".join(map(re.escape, words))
        try:
            self._reader.next(re.compile(rf"\s*({pattern})" + ("" if is_glued else r"(?!\S)")))
        except ValueError:
            found = brief(self._reader.rest.partition("\n")[0]) if self._reader.rest else "nothing"
            raise ValueError(f"{found} stands where {' '.join(words)!r} should") from None

    def _value(self, word: re.Pattern[str]) -> Value:
        returns = self._signature.returns
        if isinstance(returns, Atom):
            return self._reader.atom(returns, self._reader.next(word))
        if not isinstance(returns, List | Table) or getattr(returns, "length", None):
            return self._reader.value(returns)
        count = next(iter(self._lengths.values()), None)
        if count is None and _layout(self._signature).tests != "one":
            # Only a table may go without {length} here, and it has the grid's rows.
            typed = zip(self._signature.types, self._arguments, strict=True)
            count = next(len(value) for of, value in typed if isinstance(of, Table))
        return self._reader.unsized(returns, count)

    def _text(self, before: str, after: str, word: re.Pattern[str]) -> str:
        if 0 in self._lengths.values():
            return ""
        if after.partition("\n")[0]:
            return self._reader.next(word)
        if not after and _layout(self._signature).tests == "one":
            return self._reader.next(_ALL_THAT_IS_LEFT)
        if self._lengths:
            return self._reader.next(REST_OF_LINE)
        return self._reader.next(LINE if before.endswith("\n") else _MAYBE_NOTHING)


def _layout(signature: Signature) -> Layout:
    assert signature.layout
    return signature.layout


def _known_fields(signature: Signature, arguments: Sequence[Value], number: int) -> dict[str, str]:
    layout = _layout(signature)
    used = set(FIELD.findall(layout.output + layout.no_way)) - {"answer", *_MEANINGS}
    given = dict(zip(signature.names, zip(signature.types, arguments, strict=False), strict=False))
    return {"test": str(number)} | {name: " ".join(lines_of(*given[name])) for name in used}


def _no_way(signature: Signature) -> Value:
    return False if signature.returns is BOOL else json.loads(signature.no_way)


def _ends(signature: Signature) -> int:
    """How many more items than moves a route has: one if they are squares, and none if letters."""
    return int(signature.returns is not TEXT)


def _shown(template: str) -> str:
    lines = [f"`{line}`" for line in template.split("\n")]
    return f"the lines {', '.join(lines[:-1])} and {lines[-1]}" if lines[1:] else lines[0]
