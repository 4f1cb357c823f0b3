"""Which top-level statements define each name, and which may change it as the file loads.

Calling the graded function changes nothing, and nor does asking for the result of a helper that
it calls itself: both are what a demo does.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence

from kata.submission.statements import Code, Statement, Write


class NameIndex:
    """For each name, the statements that define it (`definers`) and change it (`changers`)."""

    def __init__(self, statements: Sequence[Statement], function: str, classes: Collection[str]):
        self._all, self._classes = statements, set(classes)
        self.definers: dict[str, list[Statement]] = defaultdict(list)
        self._members: dict[Statement | None, list[Statement]] = defaultdict(list)
        self._aliases: dict[str, set[str]] = defaultdict(set)
        for each in statements:
            self._members[each.parent].append(each)
            for name in _defined_by(each):
                self.definers[name].append(each)
            for name, shared in each.aliases:
                self._aliases[name].add(shared)
        self._objects = {name for each in statements for name in each.objects}
        self._dotted = {n[1:] for each in statements for n in each.defines if n[:1] == "."}
        self.graded = {function, f".{function}", *classes}
        # The statements that define the function. A method of an object or a factory has none of
        # its own.
        self.entry = {*self.definers[function], *self.definers[f".{function}"]}
        self.entry = self.entry or {each for name in classes for each in self.definers[name]}
        # The statements whose code the function may run.
        self.own_code = self._called(self.graded, set())
        self._harmless = self.entry | {
            each for each in self.own_code if each.returns_value or each.is_marked("implicit")
        }
        self._changing_arguments: set[str] = set()
        self._find_changing_arguments()
        self.changers = self._find_changers()

    def made_by(self, code: Code) -> set[str]:
        """The names that this code itself may change."""
        writes = list(filter(self._happens, code.writes))
        objects = self._shared({name for each in writes for name in each.changed}) & self._objects
        if objects:
            objects |= {name for name in list(self._aliases) if self._shared({name}) & objects}
        names = objects.union(*(each.assigned for each in writes))
        # A helper's or a class's variable is the same one with a dot before it or without.
        bare = {name.lstrip(".") for name in names} & self._dotted
        return names | bare | {f".{name}" for name in bare}

    def is_reset(self, name: str) -> bool:
        """Whether each call of the function sets this global before anything can read it."""
        if not self.entry or any(name not in each.resets for each in self.entry):
            return False
        before = self._classes.union(*(e.resets[name] | e.on_load.uses for e in self.entry))
        called = self._called(before, set())
        return name not in before.union(*(each.on_call.uses for each in called))

    def _find_changing_arguments(self) -> None:
        """Finds the functions that change an argument, or pass one to a function that does."""
        while new := {
            name
            for each in set(self._all) - self._harmless
            if any(w.changes_argument and self._happens(w) for w in each.on_call.writes)
            for name in _defined_by(each) - self._changing_arguments
        }:
            self._changing_arguments |= new

    def _find_changers(self) -> dict[str, list[Statement]]:
        changers = defaultdict(list)
        when_called = {each: self.made_by(each.on_call) for each in self._all}
        for each in self._all:
            # An import or an export names functions without calling them.
            only_names = each.is_marked("setting") or each.is_marked("import")
            called = set() if only_names else self._called(each.on_load.uses, self._harmless)
            for name in self.made_by(each.on_load).union(*(when_called[one] for one in called)):
                changers[name].append(each)
        return changers

    def _called(self, names: set[str], skipped: set[Statement]) -> set[Statement]:
        """The statements whose function bodies may run once these names are used."""
        found: set[Statement] = set()
        waiting = [each for name in names for each in self.definers[name]]
        for each in waiting:
            if each not in found and each not in skipped:
                found.add(each)
                # Using a table does not run again what built it.
                uses = each.on_call.uses | (set() if each.objects else each.on_load.uses)
                uses |= {shared for _, shared in each.aliases}
                waiting += [one for name in uses for one in self.definers[name]]
                waiting += [one for one in self._members[each] if one.is_marked("implicit")]
        return found

    def _happens(self, write: Write) -> bool:
        return not write.callee or write.callee in self._changing_arguments

    def _shared(self, names: set[str]) -> set[str]:
        """These names, and those whose objects they may alias, in whole or in part."""
        found, waiting = set(names), list(names)
        for name in waiting:
            waiting += (new := self._aliases.get(name, set()) - found)
            found |= new
        return found


def _defined_by(statement: Statement) -> set[str]:
    """The names that a statement defines, or assigns as in `Solution.prototype.f = ...`."""
    return statement.defines.union(*(each.assigned for each in statement.on_load.writes))
