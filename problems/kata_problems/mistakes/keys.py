"""Slips in the rules of keys and doors."""

from collections.abc import Hashable
from typing import Any, ClassVar

from kata import Mistake, Square, Visit
from kata_problems.mistakes.common import EARLY_OR_LATE, plus
from kata_problems.mistakes.moves import Steps


class _Keys(Mistake):
    NEEDS = ("kind keys", "search")

    def steps(self, visit: Visit) -> Steps:
        for offset in self.directions:
            if self.can_enter(square := plus(visit.square, offset)):
                mark = self.question.board[square[0]][square[1]]
                if (held := self.after(square, mark, visit.state)) is not None:
                    yield square, held, 1

    def after(self, square: Square, mark: str, held: Any) -> Hashable:
        """The keys held after a move onto this square. None if it may not go there."""
        if mark.isupper() and mark.lower() not in held:
            return None
        return frozenset(held | {mark} if mark.islower() else held)


class WalksThroughDoors(_Keys):
    """Doors stop nothing. One may be entered only with the key of its letter in hand. What do you
    check when the next square is a capital letter?
    """

    FORMS: ClassVar = {"needs_any_key": (False, True)}
    CAUGHT_BY = "with a door between the start and a key"
    needs_any_key: bool

    def after(self, square: Square, mark: str, held: Any) -> Hashable:
        is_open = mark.isupper() and (held or not self.needs_any_key)
        return super().after(square, "." if is_open else mark, held)


class NeverOpensADoor(_Keys):
    """A door stays shut even with its key in hand. Keys are small letters and doors are capitals.
    Do you turn one into the other before you look it up?
    """

    CAUGHT_BY = "with a key behind a door"

    def after(self, square: Square, mark: str, held: Any) -> Hashable:
        return None if mark.isupper() else super().after(square, mark, held)


class OpensOnlyTheFirstDoor(_Keys):
    """Door A opens, and the others stay shut. `keys & bit` is the bit itself, which is 1 only for
    the first key. What do you compare it with?
    """

    CAUGHT_BY = "with a key behind door B"

    def after(self, square: Square, mark: str, held: Any) -> Hashable:
        return None if mark.isupper() and mark != "A" else super().after(square, mark, held)


class StopsBeforeTheLastKey(_Keys):
    """The search ends while a key is still to be fetched. With k keys, which value says that all
    are held, and is that what you compare with?
    """

    FORMS: ClassVar = {"enough": ("any one", "all but one", "all but the last")}
    CAUGHT_BY = "with three keys"
    enough: str

    def is_goal(self, visit: Visit) -> bool:
        held: Any = visit.state
        keys = sorted(self.question.keys)
        if self.enough == "all but the last":
            return bool(held == set(keys[:-1]))
        return len(held) >= (1 if self.enough == "any one" else len(keys) - 1)


class WaitsForTheWrongKeys(_Keys):
    """The search waits for a set of keys that is not the whole set. With k keys as bits, that is
    `(1 << k) - 1`, brackets and all. What do you compare with?
    """

    FORMS: ClassVar = {"wanted": ("the last bit", "the count")}
    CLUE = r"<<"
    CAUGHT_BY = "with three keys"
    wanted: str

    def is_goal(self, visit: Visit) -> bool:
        held: Any = visit.state
        count, bits = len(self.question.keys), sum(1 << ord(key) - ord("a") for key in held)
        return bool(bits == (count if self.wanted == "the count" else 1 << count - 1))


class HoldsOneKeyAtATime(_Keys):
    """Picking up a key drops those that were held. Do you add the new key to them, or assign it?"""

    CAUGHT_BY = "with two keys"

    def after(self, square: Square, mark: str, held: Any) -> Hashable:
        return super().after(square, mark, frozenset() if mark.islower() else held)


class FetchesTheNearestKeyFirst(_Keys):
    """The piece always goes for the nearest key, but the best order may begin with a further one.
    What must a position hold, so that one search tries every order?
    """

    ORDERED = True
    CAUGHT_BY = "whose nearest key is best left until later"
    held: Hashable = frozenset()

    def pop(self) -> Visit:
        if (visit := super().pop()).state != self.held:
            self.held = visit.state
            self.queue.clear()
            self.seen = {self.key(visit): visit.moves}
        return visit


class NeverGoesBackOverASquare(_Keys):
    """The piece cannot cross the start again, or a square whose key it already holds. Both are open
    floor. Which marks does your test for a square let through?
    """

    FORMS: ClassVar = {"shut": ("start", "key")}
    CAUGHT_BY = "with a key on each side of the start, and one at the end of a passage"
    shut: str

    def after(self, square: Square, mark: str, held: Any) -> Hashable:
        is_shut = square in self.search.starts if self.shut == "start" else mark in held
        return None if is_shut else super().after(square, mark, held)


class TakesAKeyTwice(_Keys):
    """Stepping on a key that is already held changes the set of keys, as + or ^ does to a bit that
    is set. Which operation leaves that bit alone?
    """

    FORMS: ClassVar = {"carries": (False, True)}
    CAUGHT_BY = "whose route crosses a key's square twice"
    carries: bool

    def after(self, square: Square, mark: str, held: Any) -> Hashable:
        while mark in held:
            held -= {mark}
            if not self.carries or mark > "h":
                return frozenset(held) if not self.carries else None
            mark = chr(ord(mark) + 1)
        return super().after(square, mark, held)


class SharesKeysBetweenRoutes(_Keys):
    """A key that one route picks up is held by other routes too. Each entry of the queue needs keys
    of its own. Do you change a set, or a variable, that the next neighbour also uses?
    """

    FORMS: ClassVar = {"shared_by": ("neighbours", "all"), "notices": EARLY_OR_LATE}
    ORDERED = True
    CAUGHT_BY = "with keys in opposite directions"
    shared_by: str
    held: Hashable = frozenset()

    def steps(self, visit: Visit) -> Steps:
        self.held = visit.state if self.shared_by == "neighbours" else self.held
        return super().steps(visit)

    def after(self, square: Square, mark: str, held: Any) -> Hashable:
        found = super().after(square, mark, self.held)
        self.held = self.held if found is None else found
        return found

    def is_goal(self, visit: Visit) -> bool:
        return self.search.accepts(visit.state)


class AssumesSixKeys(Mistake):
    """The search waits for six keys, however many the maze holds. Where could you count them?"""

    NEEDS = ("kind keys",)
    CLUE = r"\b(63|6)\b|abcdef"
    CAUGHT_BY = "with fewer than six keys"

    def answer(self) -> Any:
        return super().answer() if len(self.question.keys) == 6 else self.report_no_way()
