"""What a whole program reads on stdin and prints on stdout, in the usual layout or a stated one."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby, islice
from typing import Any

from kata.languages import judge_output
from kata.languages.judge_values import LINE, NOUNS, OutputReader, in_words, lines_of
from kata.values import BOOL, INT, LONG, TEXT, Atom, List, Signature, Table, Type, Value

# One test's arguments.
Test = Sequence[Value]


def has_many_tests(signature: Signature) -> bool:
    """Whether one run of the program can be given several tests, and its answers told apart."""
    layout = signature.layout
    return bool(layout and layout.tests != "one" and not signature.answer_position)


def encode(signature: Signature, arguments: Test) -> bytes:
    return encode_tests(signature, [arguments])


def encode_tests(signature: Signature, tests: Sequence[Test]) -> bytes:
    layout = signature.layout
    lines = [str(len(tests))] if layout and layout.tests == "counted" else []
    for arguments in tests:
        for group in _groups(signature, arguments):
            each = [
                lines_of(of, value, _is_sized(signature, name, of)) for name, of, value in group
            ]
            lines += each[0] if len(each) == 1 else [" ".join(map(" ".join, each))]
    lines += [layout.ending] if layout and layout.ending else []
    return "".join(f"{line}\n" for line in lines).encode()


def describe(signature: Signature) -> list[str]:
    """The input's layout in words, a line for each part, in order."""
    lines = []
    for group in _groups(signature, signature.names):
        name, of, _ = group[0]
        shape = in_words(of, _is_sized(signature, name, of))
        if len(group) > 1 or of in (INT, LONG):
            shape = "one line, separated by spaces" if group[1:] else "one line"
        lines.append(f"{' '.join(name for name, _, _ in group)}: {shape}")
    layout = signature.layout
    if layout and layout.tests == "counted":
        return ["the number of tests: one line; the rest comes once for each test", *lines]
    if layout and layout.tests == "until the end":
        last = f"the line `{layout.ending}`" if layout.ending else "the input ends"
        return [*lines, f"the same again for each further test, until {last}"]
    return lines


def encode_answer(signature: Signature, value: Value, arguments: Test = ()) -> str:
    """What a program prints to give this answer, without the last line's end."""
    if signature.is_program:
        return judge_output.write(signature, value, arguments)
    if signature.returns is BOOL or (
        not isinstance(value, list | str) and json.dumps(value) == signature.no_way
    ):
        return json.dumps(value)
    return "\n".join(lines_of(signature.returns, value))


def decode_answer(signature: Signature, text: str, arguments: Test = ()) -> Value:
    """Parses the answer that a program printed. Raises ValueError, which says what is wrong."""
    if signature.is_program:
        return decode_answers(signature, text, [arguments])[0]
    text = text.strip()
    if signature.no_way and text == encode_answer(signature, json.loads(signature.no_way)):
        return json.loads(signature.no_way)
    if signature.returns is TEXT:
        return text
    with suppress(ValueError):
        # Strings that hold spaces can only be told apart by their lines.
        return OutputReader(text, signature.no_way, LINE).whole(signature.returns)
    return OutputReader(text, signature.no_way).whole(signature.returns)


def decode_answers(signature: Signature, text: str, tests: Sequence[Test]) -> list[Value]:
    """The answers that a program printed for these tests. Raises ValueError."""
    # Each answer then follows a line's end, the first too.
    reader = OutputReader(f"\n{text}", signature.no_way)
    answers = [
        judge_output.read(signature, reader, arguments, number)
        if signature.is_program
        else reader.value(signature.returns)
        for number, arguments in enumerate(tests, start=1)
    ]
    reader.end()
    return answers


def describe_answer(signature: Signature) -> str:
    """What a program prints, in words that follow "It prints the answer,"."""
    returns, layout = signature.returns, signature.layout
    if returns is BOOL:
        shape = "true or false"
    elif isinstance(returns, Atom):
        shape = f"one {NOUNS[returns]}"
    else:
        shape = in_words(returns, sized=not signature.is_program)
    each = " for each test" if layout and layout.tests != "one" else ""
    return judge_output.describe(signature, shape) + each


def _is_sized(signature: Signature, name: str, of: Type) -> bool:
    """Whether an argument's text begins with its count or its sides."""
    if not signature.layout:
        return True
    is_told = isinstance(of, List) and f"len({name})" in signature.names
    return not (is_told or isinstance(of, Table))


def _groups(signature: Signature, items: Sequence[Any]) -> Iterator[list[tuple[str, Type, Any]]]:
    """Groups the arguments that share a line. Without a layout, only integers do."""
    named = zip(signature.names, signature.types, items, strict=True)
    for count in signature.layout.lines if signature.layout else ():
        yield list(islice(named, count))
    for are_integers, run in groupby(named, lambda each: each[1] in (INT, LONG)):
        together = list(run)
        yield from [together] if are_integers else ([each] for each in together)
