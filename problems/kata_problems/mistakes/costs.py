"""How a search goes wrong where moves differ in cost."""

from typing import Any, ClassVar

from kata import Mistake, Visit
from kata_problems.mistakes.common import EARLY_OR_LATE, Traits
from kata_problems.mistakes.frontier import TAKES_THE_OLDEST

PUTS_IN_FRONT = r"appendleft|(push|emplace)_front|(add|offer)First|unshift|PushFront"


class _Costs(Mistake):
    NEEDS: ClassVar[Traits] = ("costs",)
    CAUGHT_BY = "whose cheapest route is not the one with the fewest moves"


class SearchesBreadthFirstDespiteCosts(_Costs):
    """A queue finds the route with the fewest moves, but here moves differ in cost, so the first
    route to a square need not be the cheapest. Which entry should leave the frontier next?
    """

    FORMS: ClassVar = {"reopens": (False, True), "notices": EARLY_OR_LATE}
    ORDERED = True
    reopens: bool

    def priority(self, visit: Visit) -> Any:
        return None

    def is_new(self, visit: Visit) -> bool:
        return super().is_new(visit) if self.reopens else self.key(visit) not in self.seen


class SearchesBreadthFirstMarkingLate(SearchesBreadthFirstDespiteCosts):
    FORMS: ClassVar = {}
    marks, reopens = "on pop", False


class SearchesBreadthFirstFromItsTable(SearchesBreadthFirstDespiteCosts):
    # It ends before a route that turns back can arrive, as if it had no such move.
    FORMS: ClassVar = {"notices": EARLY_OR_LATE}
    CLUE = rf"(?s)\A(?!.*((?i:heap|priority|sort)|{PUTS_IN_FRONT})).*({TAKES_THE_OLDEST})"
    reopens = True

    def pop(self) -> Visit:
        visit = super().pop()
        return visit._replace(moves=self.seen.get(self.key(visit), visit.moves))


class SettlesSquaresTooEarly(_Costs):
    """A square's cost is taken as final when it first enters the heap, but a cheaper way to it may
    turn up before it leaves. At which moment is a cost certain?
    """

    FORMS: ClassVar = {"settles": ("every square", "the goal")}
    CLUE = r"(?i)heap|priority"
    settles: str

    def begin(self) -> None:
        self.notices = "on push" if self.settles == "the goal" else "on pop"
        super().begin()

    def is_new(self, visit: Visit) -> bool:
        return (
            super().is_new(visit)
            if self.settles == "the goal"
            else self.key(visit) not in self.seen
        )


class PutsFreeMovesAtTheBack(_Costs):
    """The two ends of the deque are exchanged. It must stay in order of cost. At which end does a
    move that costs nothing belong?
    """

    NEEDS = ("costs", "free moves")
    FORMS: ClassVar = {"reopens": (False, True)}
    ORDERED = True
    CLUE = PUTS_IN_FRONT
    reopens: bool

    def is_new(self, visit: Visit) -> bool:
        return super().is_new(visit) if self.reopens else self.key(visit) not in self.seen

    def push(self, visit: Visit) -> None:
        is_free = not visit.previous or visit.previous.moves == visit.moves
        (self.queue.append if is_free else self.queue.appendleft)(visit)


class CountsMovesNotCost(_Costs):
    """The answer is the number of moves, and the statement asks for their total cost. What should
    each move add to the count?
    """

    CAUGHT_BY = "with a move whose cost is not 1"

    def count(self, visit: Visit, cost: int) -> int:
        return super().count(visit, 1)


class ForgetsTheCostSoFar(_Costs):
    """Each entry holds the cost of its last move alone. What must be added to that?"""

    FORMS: ClassVar = {"marks": ("on push", "on pop")}
    CAUGHT_BY = "with two moves that cost something"

    def count(self, visit: Visit, cost: int) -> int:
        return cost

    def is_new(self, visit: Visit) -> bool:
        return (
            super().is_new(visit) if self.marks == "on push" else self.key(visit) not in self.seen
        )


class CarriesTheCostToTheNextMove(_Costs):
    """The cost of one move is still in the count when the next is tried from the same square. Is
    that variable set afresh for each direction?
    """

    ORDERED = True
    CAUGHT_BY = "with a choice of moves on the way"
    carried = 0

    def pop(self) -> Visit:
        self.carried = 0
        return super().pop()

    def count(self, visit: Visit, cost: int) -> int:
        self.carried += cost
        return super().count(visit, self.carried)
