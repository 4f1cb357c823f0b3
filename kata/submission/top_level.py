"""Which top-level statements the graded function can do without, and the file without them.

It needs each statement that defines or changes a name that it uses, and what those use in turn.
Every other statement is spare.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from math import inf

from kata.submission import statements
from kata.submission.changes import NameIndex
from kata.submission.edits import Edit, edited, replaced
from kata.submission.statements import ANY_NAME, Statement
from kata.submission.submission import Submission
from kata.submission.syntax import Grammar

# A helper's path or nothing, and a line's number.
Place = tuple[str, int]

# In a longer file nothing is spare, since the work grows with the square of this.
_MOST_STATEMENTS = 2000


class TopLevel:
    def __init__(
        self,
        grammar: Grammar,
        submission: Submission,
        graded: Sequence[str],
        is_provided: Callable[[str], bool],
        opens_guard: bool = False,
    ) -> None:
        """Works out which statements the graded function needs.

        `graded` has the function's name, and then the classes that are needed to call it.
        `is_provided` tells the names that the language has without an import. With `opens_guard`,
        the statements under the file's main guard count as running.
        """
        self._submission, self._is_provided = submission, is_provided
        self._guards = grammar.captures("top_level", submission.source)["guard"]
        self._all: list[Statement] = []
        self._below_exit: list[Statement] = []
        for path, source in {**submission.helpers, "": submission.source}.items():
            found = statements.read(grammar.captures("top_level", source), path)
            is_open = opens_guard and not path
            self._add([each for each in found if is_open or not each.is_within("guarded")])
        if len(self._all) > _MOST_STATEMENTS:
            self._all = []
        self._position = {each: at for at, each in enumerate(self._all)}
        self._names = NameIndex(self._all, graded[0], graded[1:])
        self._needed = self._needed_with([]) if self._names.entry else set(self._all)

    def _add(self, found: list[Statement]) -> None:
        """Adds a file's statements, setting aside those below a plain exit, which never run."""
        end = next((at + 1 for at, each in enumerate(found) if each.is_marked("exit")), len(found))
        self._all += found[:end] + [each for each in found[end:] if each.is_within("hoisted")]
        self._below_exit += [each for each in found[end:] if not each.is_within("hoisted")]

    def spare_at(self, place: Place) -> set[Statement]:
        """The spare statements on a line, without the classes round them."""
        file, line = place
        here = {each for each in self._all if each.file == file and line in each.lines}
        return here - self._needed - {each.parent for each in here - self._needed}

    def all_spare(self) -> set[Statement]:
        """The spare statements, except those that may act unseen, such as a setting."""
        marks = ["setting", "blind", *["import"] * bool(self._submission.helpers)]
        unseen = [each for each in self._all if any(map(each.is_marked, marks))]
        return set(self._all) - self._needed - self._needed_with(unseen)

    def with_dependents(self, left_out: set[Statement]) -> set[Statement]:
        """`left_out`, and the spare statements inside those or using a name only they define."""
        gone, spare = set(left_out), set(self._all) - self._needed
        while True:
            defined = {name for each in gone for name in each.defines}
            lost = {name for name in defined if gone.issuperset(self._names.definers[name])}
            if not (more := {e for e in spare - gone if e.parent in gone or lost & e.uses}):
                break
            gone |= more
        exited = {each.file for each in gone if each.is_marked("exit")}
        return gone | {each for each in self._below_exit if each.file in exited}

    def set_under_guard(self) -> dict[str, set[Statement]]:
        """The names that the function reads and the main guard sets, with those statements."""
        names = self._names
        used = names.graded.union(*(each.on_call.uses for each in names.own_code))
        read = used.difference(*(names.made_by(each.on_call) for each in names.own_code))
        guarded = {
            name: {each for each in self._writers(name) if each.is_within("guarded")}
            for name in sorted(read)
            if not self._is_provided(name)
        }
        return {name: statements for name, statements in guarded.items() if statements}

    def lacks_guarded_code(self) -> bool:
        """Whether the function reads a name that gets its value only under the main guard."""
        return any(
            all(name in each.empty for each in self._writers(name) - guarded)
            for name, guarded in self.set_under_guard().items()
        )

    def _writers(self, name: str) -> set[Statement]:
        return {*self._names.definers[name], *self._names.changers[name]}

    def with_guarded_code(self) -> tuple[Submission, set[Statement]]:
        """The file with the guarded statements that are needed enabled, and those statements."""
        guarded = {each for each in self._all if each.is_within("guarded")}
        opened = [replaced(each.node, each.text("open")) for each in self._guards]
        return self.without(guarded - self._needed, opened), guarded & self._needed

    def without(self, left_out: Iterable[Statement], also: Iterable[Edit] = ()) -> Submission:
        edits = defaultdict(list, {"": list(also)})
        for each in left_out:
            edits[each.file].append(replaced(each.capture.node, each.capture.text("filler")))
        given = self._submission
        helpers = {path: edited(source, edits[path]) for path, source in given.helpers.items()}
        return Submission(given.name, edited(given.source, edits[""]), helpers, given.notes)

    def _needed_with(self, also: list[Statement]) -> set[Statement]:
        """The statements that the function and the statements in `also` need.

        Each is needed until some position in the file. A name that is read only while the file
        loads, such as a loop's counter, needs nothing that comes after the reading.
        """
        unnamed = [each for each in self._all if each.is_broken or each.is_marked("implicit")]
        named = [each for name in self._names.graded for each in self._setters(name, inf)]
        waiting = [(each, inf) for each in [*also, *unnamed, *named]]
        needed: dict[Statement, float] = {}
        # A member is needed only once its class is.
        held: dict[Statement, list[tuple[Statement, float]]] = defaultdict(list)
        while waiting:
            statement, until = waiting.pop()
            if (parent := statement.parent) and parent not in needed:
                held[parent].append((statement, until))
                waiting += [(parent, inf)] * statement.is_broken
            elif until > needed.get(statement, -1):
                if ANY_NAME in statement.uses:
                    return set(self._all)
                needed[statement] = until
                waiting += held.pop(statement, [])
                for name in statement.uses:
                    # A function that is named as the file loads may be kept, and called later.
                    is_function = any(each.on_call.uses for each in self._names.definers[name])
                    lasts = is_function or name in statement.on_call.uses
                    end = max(self._position[statement], until if lasts else 0)
                    waiting += [(each, end) for each in self._setters(name, end)]
        return set(needed)

    def _setters(self, name: str, until: float) -> list[Statement]:
        if until == inf and self._names.is_reset(name):
            return []
        found = [*self._names.definers[name], *self._names.changers[name]]
        if not found and not name.startswith(".") and not self._is_provided(name):
            return [each for each in self._all if each.is_marked("blind")]
        found += self._names.changers[ANY_NAME]
        # A function may be defined below its use, and in Go so may a variable.
        return [each for each in found if self._position[each] <= until] or found
