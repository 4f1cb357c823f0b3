"""What a file's text shows about how its functions are to be called. Nothing here runs it."""

import re
from functools import cached_property

from kata import files, values
from kata.languages import language_of
from kata.submission.entry import Uses
from kata.submission.outline import Function, Parameter, WrittenCall
from kata.submission.submission import Submission

# `Square(0, 7)` or `new Square(0, 7)`.
_NEW_SQUARE = re.compile(r"(?:new )?([A-Z]\w*)\(-?\d+, ?-?\d+\)")
_OBJECT = re.compile(r"\{ ?(\w+): ?-?\d+, ?(\w+): ?-?\d+,? ?\}")
_SIZE_CONSTANT = re.compile(
    r"\b(n|(?:board|grid)?_?(?:size|dim|dimension))\b(?:: ?\w+)? ?=? ?(\d{1,2}) *(?:[;/#]|$)",
    re.I | re.M,
)


class Evidence:
    """A submission's functions, and the calls that it makes itself."""

    def __init__(self, submission: Submission, entry: str | None) -> None:
        self.submission, self.entry = submission, entry
        self.language = language_of(submission.name)
        self.functions = self.language.outline(submission)
        self._uses = Uses(self.functions)

    @cached_property
    def text(self) -> str:
        """The source text of the file and its helpers."""
        sources = [self.submission.source, *self.submission.helpers.values()]
        return "\n".join(map(files.as_text, sources))

    @cached_property
    def _calls(self) -> list[WrittenCall]:
        return self.language.calls(self.submission)

    def calls_of(self, function: Function) -> list[WrittenCall]:
        """The calls of the function that a demo, a test or `main` makes."""
        working = {each.name for each in self.functions if _works(each)}
        return [
            call
            for call in self._calls
            if call.name == function.name
            and call.caller not in working
            and function.takes(len(call.arguments))
        ]

    def shown_types(self, function: Function) -> list[values.Type | None]:
        """For each parameter, the type that the file's own calls agree on."""
        shown: list[set[values.Type | None]] = [set() for _ in function.parameters]
        for call in self.calls_of(function):
            for types, value, text in zip(shown, call.arguments, call.texts, strict=False):
                types |= {_type_of(value, text)} - {None}
        return [types.pop() if len(types) == 1 else None for types in shown]

    def typed(self, function: Function) -> Function:
        """The function, with each undeclared parameter type inferred from the file's own calls."""
        shown = zip(function.parameters, self.shown_types(function), strict=True)
        parameters = tuple(each._replace(type=each.type or of) for each, of in shown)
        return function._replace(parameters=parameters)

    def reached(self, function: Function) -> list[Function]:
        """The function, and all that it calls."""
        return sorted(self._uses.reach(function), key=lambda each: (each.file, each.line))

    def code_of(self, function: Function) -> str:
        return "\n".join(each.source for each in self.reached(function))

    def callers(self, function: Function) -> list[Function]:
        """The file's other functions that use this one, except demos and tests."""
        others = (each for each in self.functions if _works(each) and not each.file)
        return [e for e in others if self._uses(e, function) and not self._uses(function, e)]

    def needs_set_up(self, function: Function) -> bool:
        """Whether the function may depend on set-up code that it does not call itself."""
        reached, code = self.reached(function), self.code_of(function)
        names = {each.name for each in reached}
        others = [each for each in self.functions if each.name not in names]
        called = {call.name for call in self._calls}
        if any(_sets_up(each) and each.name in called for each in others):
            return True
        used = {name for each in reached for name in each.mentions}
        given = {parameter.name for each in reached for parameter in each.parameters}
        # Top-level assignments have run once the file has loaded, so they do not count.
        elsewhere = re.sub(r"(?m)^\S.*", "", self._without([each.source for each in reached]))
        return bool((used - given - _assigned(code)) & _assigned(elsewhere))

    def is_taken_apart(self, function: Function, parameter: Parameter) -> bool:
        """Whether the function uses the parameter as a pair, as in `start[0]` or `x, y = start`."""
        name = re.escape(parameter.name)
        use = rf"\b{name}\[[01]\]|, ?\w+[\])]? = {name}\b(?![.\[(])|(\(\*|\.\.\.){name}\b"
        return parameter.name.startswith(("[", "{")) or bool(re.search(use, function.source))

    def sizes(self, function: Function) -> list[int]:
        """The values of the constants such as `SIZE = 10` that the function uses."""
        used = {name for each in self.reached(function) for name in each.mentions}
        found = (int(size) for name, size in _SIZE_CONSTANT.findall(self.text) if name in used)
        return list(dict.fromkeys(size for size in found if size > 3))

    def _without(self, sources: list[str]) -> str:
        text = self.text
        for source in sources:
            text = text.replace(source, "")
        return text


def _works(function: Function) -> bool:
    """Whether the function is part of a solution, and not a demo, a test or `main`."""
    return bool(function.parameters) and not function.is_checker


def _sets_up(function: Function) -> bool:
    return not (function.returns_value or function.prints or function.is_checker)


def _assigned(code: str) -> set[str]:
    """The names that the code assigns or reads input into, outside declarations of constants."""
    code = re.sub(r".*\b(const|final|static|private|public)\b.*", "", code)
    targets = re.findall(r"((?:\w+, ?)*\w+) ?:?=(?!=)|(?:>> ?|, ?&)(\w+)", code)
    return {name for each in targets for name in re.findall(r"\w+", " ".join(each))}


def _type_of(value: object, text: str) -> values.Type | None:
    if made := _NEW_SQUARE.fullmatch(text):
        return values.Pair(record=made[1])
    if type(value) is int:
        return values.INT
    if isinstance(value, str):
        return values.TEXT
    if fields := _OBJECT.fullmatch(text):
        return values.Pair(record=f"{{{fields[1]},{fields[2]}}}")
    if isinstance(value, list | tuple) and [type(each) for each in value] == [int, int]:
        return values.Pair(record="tuple" if isinstance(value, tuple) else "")
    return None
