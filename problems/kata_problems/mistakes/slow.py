"""Searches that give right answers, in the end. Each says how much work it does."""

from collections import Counter, deque
from collections.abc import Hashable, Iterable
from math import inf
from typing import Any, ClassVar

from kata import Mistake
from kata_problems.mistakes.common import Traits, Work
from kata_problems.mistakes.frontier import TAKES_THE_OLDEST, OrdersTheHeapWrongly

# How many steps of an exponential search are made, before it is called endless.
MAX_SIMULATED = 20_000
AN_UNMARK = r"(\.(remove|discard|erase|delete)\(|\] ?= ?[fF]alse|\| ?\{)"
A_MEMORY = r"(?i:set|seen|vis|map|dict|\bnot in\b|\] ?=[^=])"
# The function's own name, and two calls: the first, and one from within.
RECURSES = r"\b(def|function|func|void|int|bool\w*|const) (?P<own>\w+)\b(.*?\b(?P=own)\(){2}"
A_MARK = r"(\.(add|insert|append|push|put)\(|\] ?= ?(True|true|1|['\"].['\"]))"


class _Slow(Mistake):
    NEEDS: ClassVar[Traits] = ("search",)
    CAUGHT_BY = "on a large open board, with the ends far apart"

    def surely_expanded(self) -> list[Hashable]:
        return [node for node, depth in self.graph.depths.items() if depth < self.graph.sure_depth]

    def starting(self) -> list[Hashable]:
        return [node for node, depth in self.graph.depths.items() if depth == 0]

    def moves_tried(self) -> int:
        return sum(map(len, self.graph.neighbours.values())) + 1


class MarksVisitedOnPop(_Slow):
    """A square is marked only when it leaves the queue, so it can enter many times, and every copy
    is expanded again. The copies multiply with each layer. When is the earliest that you can mark
    a square?
    """

    UNLESS = ("costs",)
    PRESUMES = rf"(?s)\A(?=.*({TAKES_THE_OLDEST})).*{A_MEMORY}"

    def work(self) -> Work:
        depths, neighbours = self.graph.depths, self.graph.neighbours
        # There is a copy for each shortest route, at the least.
        copies = Counter(self.starting())
        for node in (expanded := self.surely_expanded()):
            for neighbour in neighbours.get(node, ()):
                if depths[neighbour] > depths[node]:
                    copies[neighbour] += copies[node]
        least = sum(copies[node] for node in expanded)
        queue, marked, pops = deque(self.starting()), set(), 0
        while queue and max(least, pops + len(queue)) < MAX_SIMULATED:
            marked.add(node := queue.popleft())
            queue += [each for each in neighbours.get(node, ()) if each not in marked]
            pops += 1
        return max(least, 0), inf if queue else 8 * pops


class PlainlyMarksVisitedOnPop(MarksVisitedOnPop):
    # A mark after the pop and before the loop over the moves, with no skip in between.
    CLUE = rf"(?s)({TAKES_THE_OLDEST})((?!\bfor\b|\bcontinue\b).){{0,300}}{A_MARK}"


class MarksTheSquareThatItLeaves(PlainlyMarksVisitedOnPop):
    # The names that the pop gave are marked, anywhere, and never looked up.
    CLUE = (
        rf"(?s)\b(?P<at>\w+, ?\w+)\b[^\n=]*= \w+\.?({TAKES_THE_OLDEST})"
        r"(?!.*\((?P=at)\) (not )?in ).*\.add\(\((?P=at)\)\)"
    )


class NeverMarksVisited(_Slow):
    """The search comes back to squares that it has seen, so the queue multiplies with every move,
    and with no route it never ends. Is each square marked, and does the look-up find that mark?
    """

    CAUGHT_BY = "that has no route, with room to go round in a circle"

    def work(self) -> Work:
        walks, done, sure = Counter(self.starting()), [0], self.graph.sure_depth
        for _ in range(int(min(sure + 3, len(self.graph.depths) + 1))):
            done.append(done[-1] + walks.total())
            if done[-1] > 10**13:
                return done[int(min(max(sure, 0), len(done) - 1))], inf
            following: Counter[Hashable] = Counter()
            for node, count in walks.items():
                for neighbour in self.graph.neighbours.get(node, ()):
                    following[neighbour] += count
            walks = following
        if walks and self.right is None:
            return inf, inf
        return done[int(min(max(sure, 0), len(done) - 1))], 8 * done[-1]


class HasNoHashCode(NeverMarksVisited):
    """The visited set holds objects of your own class, which lacks `equals` or `hashCode`. Each new
    object then differs from every other, so no square is ever found to be visited. What would make
    two equal squares one key?
    """

    CLUE = (
        r"(?s)\A(?!(?=.*\bequals\(Object).*\bhashCode\()(?=.*\b(Set|Map)<(?P<key>\w+)[,>])"
        r".*\bclass (?P=key)\b"
    )


class ComparesSquaresByIdentity(NeverMarksVisited):
    """The visited set holds arrays, and two arrays are the same key only if they are the very same
    object. So no square is ever found to be visited. What could you use as the key instead?
    """

    CLUE = r"\b(Set|Map)<int\[\]|\.(has|add)\(\[[^\]]*\]\)"


class PutsTheCountInTheKey(NeverMarksVisited):
    """The visited set holds the count along with the square, so a square that is reached again
    after more moves looks new. Which parts of an entry say where the piece is?
    """

    CLUE = r"\.add\(\([^()\n]*, ?(d|dist\w*|steps?|moves?|depth)( ?\+ ?1)?\)\)"

    def work(self) -> Work:
        least, most = super().work()
        return least if least == inf else 0, most


class LetsATieBackIn(NeverMarksVisited):
    """A square is queued again when it is reached just as well as before, so the search can go back
    and forth for ever. Should your test for a better way allow equality?
    """

    # A table is compared with <= or >=, and the next line writes to it.
    CLUE = (
        r"([<>]= ?(?P<right>\w+)[\[.]|\b(?P<left>\w+)(\[[^\]\n]*\])+ ?[<>]=)"
        r"((?!continue|return)[^\n])*\n\s*((?P=right)|(?P=left))\["
    )

    def work(self) -> Work:
        return 0, super().work()[1] if "costs" not in self.traits else inf


class HangsWhenUnreachable(_Slow):
    """It answers whenever there is a route, and never ends when there is none. What stops your
    loop once the queue is empty?
    """

    NEEDS = ("search", "edges")
    CAUGHT_BY = "that has no route"

    def work(self) -> Work:
        return (inf, inf) if self.right is None else (0, self.moves_tried())


class NeverGetsPastAVisitedSquare(_Slow):
    """It hangs as soon as a slide meets a square that has been visited. Does that turn of the loop
    still move on to the next square?
    """

    NEEDS = ("search", "slides")
    CLUE = r"(?s)\bwhile\b.*\bwhile\b.*\bcontinue\b"
    CAUGHT_BY = "with a direction and its reverse"

    def work(self) -> Work:
        met, soonest = set(self.starting()), inf
        for node, ahead in self.graph.neighbours.items():
            if not met.isdisjoint(ahead):
                soonest = min(soonest, self.graph.depths[node])
            met.update(ahead)
        least = inf if soonest < self.graph.sure_depth else 0
        return least, inf if soonest < inf else self.moves_tried()


class NeverEnds(_Slow):
    """When the target is walled in, the piece still has endless open squares to try, so the queue
    never empties. Beyond what distance can the search learn nothing new?
    """

    NEEDS = ("no edges", "walls")
    CAUGHT_BY = "whose target is walled in"

    def work(self) -> Work:
        rows, _ = self.search.extent
        reached: Iterable[Any] = self.graph.depths
        gets_out = any(square[0] == rows.start for square, _ in reached)
        if self.right is None and (gets_out or not self.graph.is_whole):
            return (inf if gets_out else 0), inf
        return 0, self.moves_tried() + 8 * (4 * (self.right or 0)) ** 2


class ChecksOnlyTheSquaresRoundTheTarget(NeverEnds):
    """Testing the squares that lead to the target finds only the smallest pen. A wall can stand
    much further off, and then the search never ends. What would a search from the target do?
    """

    CAUGHT_BY = "whose target is in a roomy pen"

    def work(self) -> Work:
        ((x, y),) = self.search.goals
        if all((x - dx, y - dy) in self.search.walls for dx, dy in self.search.rays or ()):
            return 0, 1
        return super().work()


class PlainlyChecksOnlyTheSquaresRoundTheTarget(ChecksOnlyTheSquaresRoundTheTarget):
    # A test of every move, and no sign of a box.
    CLUE = r"(?s)\A(?!.*\b(abs|max|min)\().*(\ball\(|\.every\(|== ?8\b)"


class TriesEveryRoute(_Slow):
    """Backtracking tries every route, and their number grows exponentially with the board. Is there
    an order of search in which the first route to a square is already a shortest one?
    """

    CLUE = rf"(?s)\A(?!.*({TAKES_THE_OLDEST})).*{AN_UNMARK}"
    PRESUMES = rf"(?s){RECURSES}|stack"

    def work(self) -> Work:
        # Nothing here stops at the goal, so only a search that has seen everything can count.
        if self.right is not None or not self.graph.is_whole:
            return 0, inf
        routes, tried = [(node,) for node in self.starting()], 0
        while routes and (tried := tried + 1) < MAX_SIMULATED:
            route = routes.pop()
            ahead = self.graph.neighbours.get(route[-1], ())
            routes += [(*route, each) for each in ahead if each not in route]  # type: ignore[misc]
            tried += len(route) // 8
        return 0, inf if routes else 8 * tried


class RevisitsDepthFirst(_Slow):
    """A depth-first search comes back to a square each time it finds a shorter way there, and
    explores all that lies beyond it again. In which order of search is the first way the shortest?
    """

    CLUE = rf"(?s)\A(?!.*({TAKES_THE_OLDEST}|{AN_UNMARK}|(?i:heap|priority))).*(\.pop\(\)|\bdfs\()"

    def work(self) -> Work:
        return 0, self.moves_tried() * len(self.graph.depths)


class RevisitsDearestFirst(_Slow):
    """A `priority_queue` gives its greatest entry first, so squares are reached the dear way and
    then explored again and again. What would make it give the least?
    """

    NAME = OrdersTheHeapWrongly.NAME
    # With no comparison of its own, and no negated cost.
    CLUE = r"(?s)\A(?!.*(greater|operator|decltype|(push|emplace)\([{(\w]*-)).*priority_queue<"

    def work(self) -> Work:
        return 0, inf


class KeepsVisitedInAList(_Slow):
    """Asking whether a list holds a square reads the whole list, so the search takes quadratic
    time. Which container answers that in constant time?
    """

    UNLESS = ("huge",)
    CLUE = (
        r"(?s)(\n *|, (?=\w+ = [^\n]*, \[[^\n]*\]\n))"
        r"(?P<seen>\w+)(: [\w\[\], ]+)? = (\[|list\(|deque\()"
        r"(?=.*\b(?P=seen)(\.(append|extend|insert)| ?\+))"
        r".*\bwhile\b.*\bif ((?!\bfor\b)[^\n])* in (?P=seen)\b(?!\[)"
        r"|List<[^=;]*> (?P<held>\w+) =.*\b(?P=held)\.contains\("
        r"|\bwhile\b.*((?<!blocked)(?<!\])\.(includes|indexOf|some)\((?!['\"])|\bfind\(\w+\.begin|slices\.Contains)"
    )

    def work(self) -> Work:
        return 0, self.moves_tried() * len(self.graph.depths)


class ScansTheListOfBlockers(_Slow):
    """Asking whether a list holds a square reads the whole list, and there can be thousands of
    blockers. What could you build once, before the search, to answer in constant time?
    """

    NEEDS = ("search", "takes blocked")
    CLUE = (
        r"(?s)\A(?!.*\bblocked = ).*(\bwhile\b.*(\bin |: |\bof )|\] (not )?in )blocked\b"
        r"|\bblocked\.(some|find)"
        r"|\b(?P<copy>\w+) = (\[|list\()[^\n]*\bblocked\b.*\bwhile\b.* in (?P=copy)\b(?!\[)"
    )
    CAUGHT_BY = "on a large board with many blockers"

    def work(self) -> Work:
        return 0, self.moves_tried() * (1 + len(self.search.walls))


class CopiesTheRouteAtEverySquare(_Slow):
    """Each entry of the queue holds its own copy of the whole route, so a long route takes
    quadratic time. What is the least that an entry needs to hold?
    """

    CLUE = r"\b(path|route) \+ [\[(]|\[(\*|\.\.\.)(path|route)\b|List<\w*>\((path|route)\)"
    CAUGHT_BY = "whose route is very long"

    def work(self) -> Work:
        return 0, self.moves_tried() + sum(self.graph.depths.values())


class SearchesAgainFromEverySquare(_Slow):
    """There is one search for each start, or for each square, and every one may cross the whole
    board. Which squares could all be in the queue before the first move?
    """

    NAME = "searches_starts_one_at_a_time"
    NEEDS = ("search", "many starts")
    # A search inside a loop over the board, or a call of one.
    CLUE = (
        r"(?m)^( +)for .*\n(\1 .*\n){0,8}?\1 +(while |.*\b(bfs|search|nearest|dist\w*|spread)\()"
        r"|\b(bfs|search|nearest|dist\w*)\(.*\bfor\b.*\bfor\b"
    )
    CAUGHT_BY = "on a large board with many starts, and one with a single start"

    def work(self) -> Work:
        return 0, self.moves_tried() * len(self.graph.depths)
