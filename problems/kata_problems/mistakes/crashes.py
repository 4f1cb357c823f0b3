"""Crashes that explain themselves."""

from typing import Any

from kata import Mistake


class _Crash(Mistake):
    """Code that may fail with the error named in `crash`, and is otherwise right."""

    crash: str

    def answer(self) -> Any:
        self.crashes[self.crash] = False
        return super().answer()


class PutsListsInASet(_Crash):
    """The squares arrive as lists, and a list can be neither a member of a set nor the key of a
    dict. What could you turn each into first?
    """

    crash = "unhashable"


class RecursesTooDeep(_Crash):
    """The answers are right until the input gets large, and then the call stack runs out. Can a
    loop and a queue do the work of the recursion?
    """

    crash = "deep recursion"


class RecursesWithoutEnd(_Crash):
    """The call stack runs out on a small input. Either a call leads back to itself, or nothing
    stops the calls from heading away. Trace the input above. What should end the recursion?
    """

    crash = "endless recursion"


class WritesIntoAString(_Crash):
    """A string cannot be changed, so a row of text cannot hold your marks. Where else could you
    keep the squares that you have visited?
    """

    crash = "read only"


class UnpacksTheWrongShape(_Crash):
    """A value is unpacked into more or fewer names than it has parts. Does every entry have the
    shape that you take out, the first one too? `deque((r, c))` holds two numbers, not one square.
    """

    crash = "unpacking"


class ChangesWhatItLoopsOver(_Crash):
    """A collection grows or shrinks while a loop runs over it. Where could you gather the next
    layer until this one is done?
    """

    crash = "changed in a loop"


class UsesANameThatDoesNotExist(_Crash):
    """The error gives a name that nothing defines at that point. Is it misspelt, not imported, or
    a method of another type, as `popleft` is of a deque and not of a list?
    """

    crash = "unknown name"


class CallsMovesWrongly(_Crash):
    """`moves` takes two arguments, the row and the column. What do you pass to it?"""

    NEEDS = ("takes moves",)
    crash = "call of moves"


class AddsToInfinity(_Crash):
    """The largest integer stands for "not reached", and adding to it wraps round to a negative
    number, which then wins every comparison. Could you test for it first, or use a smaller one?
    """

    NEEDS = ("search",)
    CLUE = r"MAX_VALUE|INT_MAX|MaxInt32|<int>::max"
    crash = "wrapped round"


class CrashesWhenUnreachable(Mistake):
    """It is right whenever there is a route, and crashes when there is none. The statement asks
    for {no_way}. What does your code do once the search has run out of squares?
    """

    NEEDS = ("search", "no way")
    UNLESS = ("returns table",)
    # Any search that goes wrong at an edge or in depth does so most often when it sees everything.
    IS_ROUGH = True
    CAUGHT_BY = "that has no route"

    def report_no_way(self) -> Any:
        self.crashes.update({"nothing there": True, "crash": True})
        return super().report_no_way()
