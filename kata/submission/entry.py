"""Chooses the function to grade from the source alone, by the same rules in every language."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from kata.errors import KataError
from kata.submission import syntax
from kata.submission.declared import holds
from kata.submission.outline import Exposure, Function
from kata.submission.syntax import Grammar
from kata.values import BOOL, Signature

Fits = Callable[[Function], bool]

_MOST_LISTED = 20
_MOST_COMPARED = 200
_PROGRAM = "A whole program is graded with --program."


class NoEntry(Exception):
    """No function can be graded. `misfit` is one that has the right name but cannot be called."""

    def __init__(self, misfit: Function | None = None) -> None:
        super().__init__(misfit)
        self.misfit = misfit


class AmbiguousEntry(KataError):
    """The file holds several attempts, and only its author can say which is meant."""

    def __init__(self, functions: Sequence[Function]) -> None:
        self.functions = functions = sorted(functions, key=lambda each: each.line)
        *first, last = (f"{each.label} (line {each.line})" for each in functions[:_MOST_LISTED])
        super().__init__(
            f"cannot tell which function to grade: {', '.join(first)} or {last}. Keep only one,"
            f" or choose with --entry, as in --entry {functions[-1].label}"
        )

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.functions,)


class Wanted(NamedTuple):
    """The function that a problem asks for, or that the user named as `entry`."""

    signature: Signature
    entry: str | None
    # Otherwise a declared type is only a hint.
    is_typed: bool

    def among(self, functions: Sequence[Function], grammar: Grammar, source: bytes) -> Function:
        if self.signature.returns is BOOL:
            functions = [f._replace(compares=f.compares and not f.returns_value) for f in functions]
        if any(each.file for each in functions):
            words = {*syntax.tokens(grammar.parse(source)), *self._names}
            functions = [f for f in functions if not f.file or {f.name, f.label, f.owner} & words]
        try:
            chosen = self._choose(functions)
        except NoEntry as none:
            may_be_hidden = not self.is_typed or grammar.parse(source).has_error
            if may_be_hidden and not none.misfit and (guess := self._guess(grammar, source)):
                return guess
            raise
        # Macros or new syntax may hide the function, or its class, from the grammar.
        if grammar.parse(source).has_error and (guess := self._guess(grammar, source)):
            is_seen = any(each.name == guess.name for each in functions)
            is_class_seen = not guess.owner or any(each.owner == guess.owner for each in functions)
            return chosen if is_seen and is_class_seen else guess
        return chosen

    @property
    def _names(self) -> Collection[str]:
        return [self.entry] if self.entry else usual_names(self.signature)

    def _choose(self, functions: Sequence[Function]) -> Function:
        may_print = self.signature.is_printed
        try:
            return choose(functions, self._fits, self.entry, self._names, may_print)
        except NoEntry:
            if self.is_typed:
                raise
        return choose(functions, self._takes, self.entry, self._names, may_print)

    def _takes(self, function: Function) -> bool:
        return function.takes(len(self.signature.types) - self.signature.to_constructor)

    def _fits(self, function: Function) -> bool:
        first, is_named = self.signature.to_constructor, self.entry or function.name in self._names
        if is_named and not self.is_typed:
            return self._takes(function)
        declared = (each.type for each in function.parameters)
        if not self._takes(function) or not all(map(holds, declared, self.signature.types[first:])):
            return False
        needed = sum(not each.has_default for each in function.constructor)
        answers = self.signature.answer_position or holds(function.returns, self.signature.returns)
        return bool(is_named or (answers and needed <= first))

    def _guess(self, grammar: Grammar, source: bytes) -> Function | None:
        """The function asked for, if the file has its name. Only loading it can tell for sure."""
        words = syntax.tokens(grammar.parse(source))
        owner = "Solution" if "Solution" in words and grammar.parse(source).has_error else ""
        return next((Function(owner, name) for name in self._names if name in words), None)


def choose(
    functions: Sequence[Function],
    fits: Fits,
    entry: str | None = None,
    names: Collection[str] = (),
    may_print: bool = False,
) -> Function:
    """Picks the function that `entry` names, or has one of `names`, or is the only attempt.

    Raises NoEntry or AmbiguousEntry. With `may_print`, printing the answer counts as giving it.
    """
    named = by_entry(functions, entry) if entry else [f for f in functions if f.name in names]
    for found in (
        _named_attempts(functions, named, fits, bool(entry)),
        [] if entry else _in_place_of(named, attempts(functions, fits, may_print), may_print),
    ):
        if len({each.label for each in found}) > 1:
            raise AmbiguousEntry(list({each.label: each for each in found}.values()))
        if found:
            return found[0]
    # An empty function is still graded, if the file has nothing better.
    unfinished = named or [f for f in functions if f.is_stub and f.exposure and not entry]
    unfinished = [each for each in unfinished if fits(each)]
    if unfinished and (named or len(unfinished) == 1):
        return unfinished[0]
    raise NoEntry(named[0] if named else None)


def attempts(
    functions: Sequence[Function], fits: Fits = lambda _: True, may_print: bool = False
) -> list[Function]:
    """The functions that fit and could be the answer, whatever their names, likeliest first."""
    uses = Uses(functions)
    found = [each for each in functions if fits(each) and not each.is_stub and each.name != "main"]
    found = _preferring(found[:_MOST_COMPARED], lambda each: not each.file)
    outer = [each for each in found if any(uses(each, other) for other in found)]
    found = [each for each in found if not (each in outer and (each.is_checker or each.compares))]
    found = _preferring(found, lambda each: not each.is_checker)

    def hides(outer: Function) -> bool:
        """Whether it rules out the functions that it calls. One that may be a demo does not."""
        return outer.returns_value or not outer.prints or may_print

    def answers(each: Function) -> bool:
        return each.returns_value or each in outer or (may_print and each.prints)

    found = _preferring(uses.outermost(found, hides), answers)
    found = _preferring(found, lambda each: bool(each.exposure))
    # Being public does not settle it against another function that searches.
    if any(each.exposure is Exposure.PUBLIC for each in found):
        found = [each for each in found if each.exposure is Exposure.PUBLIC or uses.loops(each)]
    return sorted(found, key=lambda each: -each.exposure)


def best_first(functions: Sequence[Function]) -> list[Function]:
    likely = attempts(functions, may_print=True)
    rest = [each for each in functions if each not in likely]
    return likely + sorted(rest, key=lambda each: (each.is_stub or each.is_checker, -each.exposure))


def by_entry(functions: Sequence[Function], entry: str) -> list[Function]:
    entry = entry.replace("::", ".")
    exact = [each for each in functions if each.label == entry]
    return exact or [each for each in functions if each.label.endswith(f".{entry}")]


def none_found(functions: Sequence[Function], wanted: str) -> str:
    """Tells the candidate what was asked for, and what the file has."""
    if not (own := [each for each in functions if not each.file]):
        return f"There is no function {wanted}. The file defines none. {_PROGRAM}"
    advice = "Rename one, or choose it with --entry NAME."
    if any(each.name == "main" for each in own):
        advice += f" {_PROGRAM}"
    found = ", ".join(map(str, own[:_MOST_LISTED]))
    return f"There is no function {wanted}.\nFound: {found}.\n{advice}"


def usual_names(signature: Signature) -> tuple[str, ...]:
    camel = signature.camel_case
    return signature.function, camel, camel[:1].upper() + camel[1:]


def _named_attempts(
    functions: Sequence[Function], named: list[Function], fits: Fits, is_asked_for: bool
) -> list[Function]:
    """The finished functions among `named` that could be graded, and their rivals.

    One that does not fit is still a rival, unless it calls or is called by one that does.
    """
    uses = Uses(functions)
    real = [each for each in named[:_MOST_COMPARED] if not each.is_stub]
    real = _preferring(_preferring(real, lambda f: not f.file), lambda f: not f.is_checker)
    if not is_asked_for:
        wrappers = [each for each in functions if not each.file and each.returns_value]
        real = [f for f in real if not (f.file and any(uses(w, f) and fits(w) for w in wrappers))]
    if not (fitting := uses.outermost(list(filter(fits, real)))):
        if not real:
            return []
        # Its own search may fit, but that is not what was handed in. Another attempt may be.
        found = [] if is_asked_for else attempts(functions, fits)
        found = [f for f in found if f.returns_value and not f.is_checker]
        if rivals := [f for f in found if not any(uses(one, f) or uses(f, one) for one in real)]:
            return [*real, *rivals]
        raise NoEntry(real[0])
    others = [each for each in real if not fits(each) and not is_asked_for]
    rivals = [f for f in others if not any(uses(f, one) or uses(one, f) for one in fitting)]
    return [*sorted(fitting, key=lambda each: -each.exposure), *rivals]


def _in_place_of(stubs: list[Function], found: list[Function], may_print: bool) -> list[Function]:
    """The attempts to consider. If a stub has the problem's name, only those that answer."""
    answering = (f for f in found if f.returns_value or (may_print and f.prints))
    return [each for each in answering if not each.is_checker] if stubs else found


def _preferring(functions: list[Function], is_better: Fits) -> list[Function]:
    return list(filter(is_better, functions)) or functions


class Uses:
    """Tells whether one function uses another, directly or through others, going by names."""

    def __init__(self, functions: Sequence[Function]) -> None:
        self._by_name: dict[str, list[Function]] = {}
        for each in functions:
            for name in each.name, f".{each.name}", each.class_name:
                self._by_name.setdefault(name, []).append(each)
        self._reached: dict[Function, set[Function]] = {}

    def __call__(self, user: Function, used: Function) -> bool:
        return used != user and used in self.reach(user)

    def loops(self, function: Function) -> bool:
        return any(each.loops for each in self.reach(function))

    def outermost(self, functions: list[Function], hides: Fits = lambda _: True) -> list[Function]:
        """The functions that no other of them uses. Two that use each other both stay."""
        outer = list(filter(hides, functions))
        return [f for f in functions if not any(self(o, f) and not self(f, o) for o in outer)]

    def reach(self, function: Function) -> set[Function]:
        if function not in self._reached:
            found, waiting = {function}, [function]
            for user in waiting:
                for name in user.calls | user.mentions:
                    new = {f for f in self._by_name.get(name, ()) if _uses(user, f)} - found
                    found |= new
                    waiting += new
            self._reached[function] = found
        return self._reached[function]


def _uses(user: Function, used: Function) -> bool:
    is_called, is_called_on = used.name in user.calls, f".{used.name}" in user.calls
    if used.owner and used.owner != user.owner and used.class_name in user.mentions:
        return True
    if used.name != user.name:
        return is_called or is_called_on
    # A call of its own name may be recursion.
    if used.owner == user.owner:
        return is_called or is_called_on
    return is_called_on and not user.owner if used.owner else is_called
