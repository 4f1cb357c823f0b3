"""The stored cases reach the largest answers that each kata's bounds allow."""

from itertools import product
from zlib import crc32

import pytest

import kata
from kata.catalog import loader
from support import run, write


def largest_stored(name):
    def size(answer):
        if not isinstance(answer, list):
            return answer
        return max(map(max, answer)) if isinstance(answer[0], list) else len(answer) - 1

    return max(size(case.expected) for case in loader.load(name).cases)


def furthest(targets):
    return max(kata.min_moves_infinite("knight", (0, 0), target) for target in targets)


def far_corner(side):
    """A knight needs no more moves for any square that is nearer than these."""
    return product(range(side - 5, side), repeat=2)


PAIRS = list(product(product(range(8), repeat=2), repeat=2))
LARGEST = {
    "any-piece": lambda: 40 * 40 - 1,
    "snakes-and-ladders": lambda: 20 * 20 - 6,
    "fewest-walls": lambda: 100_000 - 2,
    "nearest-zero": lambda: 10_000 - 1,
    # A route with no short cut holds at most 64 squares of a 10x10 grid: OEIS A331968.
    "spreading-rot": lambda: 64 - 1,
    "knight-route": lambda: max(
        kata.min_moves(kata.Board(8, 8, *ends), "knight") for ends in PAIRS
    ),
    "knight-path": lambda: furthest(far_corner(300)),
    "knight-steps": lambda: furthest(far_corner(300)),
    "knight-far": lambda: furthest(far_corner(10**9 + 1)),
    "knight-infinite": lambda: furthest((x, d - x) for d in range(296, 301) for x in range(d + 1)),
}


@pytest.mark.parametrize("name", LARGEST)
def test_a_kata_stores_its_largest_answer(name):
    assert largest_stored(name) == LARGEST[name]()


@pytest.mark.parametrize(
    ("name", "squares", "share"),
    [
        ("capture-king", 500**2, 2 / 3),
        ("sliding-piece", 100**2, 2 / 3),
        ("castle", 100**2, 2 / 3),
        ("nearest-exit", 98**2, 2 / 3),
        ("rolling-distance", 100**2, 2 / 3),
        ("clear-path", 100**2, 1 / 2),
        ("knight-blocked", 300**2, 1 / 3),
    ],
)
def test_a_kata_with_walls_stores_a_route_through_much_of_its_largest_board(name, squares, share):
    """The longest route without a short cut is not known for boards this large."""
    assert largest_stored(name) > 0.94 * share * squares


@pytest.mark.parametrize(
    ("generate", "cause"),
    [
        ("staircase, rows: 2, cols: 9, fence: true", "a fence needs at least 3 rows"),
        ("snake, rows: 9, cols: 9, leap: [0, 0]", "the leap [0, 0] leads nowhere"),
        ("snake, rows: 9, cols: 9, leap: [1, 200]", "leads nowhere on a board of 9x9"),
    ],
)
def test_a_generator_that_has_no_room_says_so(here, generate, cause):
    done = run("verify", write("p.yaml", f"piece: wazir\ncases: [generate: {{name: {generate}}}]"))
    assert done.exit_code == 2 and cause in done.stderr


@pytest.mark.parametrize(
    ("piece", "generate", "moves", "checksum"),
    [
        ("wazir", "staircase, rows: 9, cols: 12, fence: true", 38, 1594706557),
        ("ball-by-distance", "staircase, rows: 12, cols: 9, fence: true", 36, 4088211039),
        ("knight", "snake, rows: 9, cols: 12, leap: [1, 2]", 40, 2483047122),
        ("camel", "snake, rows: 12, cols: 9, leap: [3, 1]", 16, 203601288),
    ],
)
def test_a_generated_route_takes_every_open_square_and_never_changes(
    here, piece, generate, moves, checksum
):
    problem = loader.load(
        write("p.yaml", f"piece: {piece}\ncases: [generate: {{name: {generate}}}]")
    )
    (case,) = problem.cases
    board = "".join(problem.arguments(case.question)[0])
    assert case.expected == len(board) - board.count("#") - 1
    assert (case.expected, crc32(board.encode())) == (moves, checksum)
