from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kata
from kata import Dice
from support import run_json, write

LEAPERS = ["king", "wazir", "ferz", "knight", "camel", "zebra"]
SLIDERS = ["rook", "bishop", "queen"]
FAR = 10**18


def on_a_wide_board(piece, target, blocked, radius):
    squares = [(x + radius, y + radius) for x, y in [(0, 0), target, *blocked]]
    return kata.min_moves(
        kata.Board(2 * radius + 1, 2 * radius + 1, *squares[:2], squares[2:]), piece
    )


def ring(centre, thickness):
    near = range(-thickness, thickness + 1)
    return [(centre[0] + x, centre[1] + y) for x, y in product(near, near) if x or y]


@st.composite
def scenes(draw):
    dice = Dice(draw(st.integers(0, 10**6)))
    rows, cols, percent = dice.between(1, 9), dice.between(1, 9), dice.pick([0, 20, 50, 70, 85])
    (top, left), (x, y) = dice.square(rows, cols), dice.square(rows, cols)
    target = x - top, y - left
    box = product(range(-top, rows - top), range(-left, cols - left))
    return target, [at for at in box if dice.chance(percent) and at not in ((0, 0), target)]


@pytest.mark.parametrize("piece", LEAPERS + SLIDERS)
@settings(max_examples=40)
@given(scenes())
def test_a_far_wider_window_gives_the_same_answer(piece, scene):
    expected = on_a_wide_board(piece, *scene, radius=60 if piece in SLIDERS else 120)
    assert kata.min_moves_infinite(piece, (0, 0), *scene) == expected


@given(scenes(), st.lists(st.tuples(*[st.integers(-2, 2)] * 2).filter(any), max_size=4))
def test_so_does_it_for_one_way_leapers(scene, offsets):
    piece = kata.Piece("odd", kata.steps(offsets))
    assert kata.min_moves_infinite(piece, (0, 0), *scene) == on_a_wide_board(piece, *scene, 70)


@pytest.mark.parametrize("piece", ["king", "wazir", "ferz", "knight", *SLIDERS])
def test_answers_without_search_agree_with_search(here, piece):
    rows = ["." * 81] * 81
    rows[40] = "SK".rjust(42, ".").ljust(81, ".")
    board = write("board", "\n".join(rows))
    found = run_json("solve", board, "--piece", piece, "--distances")["distances"]
    for x, y in product(range(-20, 21), repeat=2):
        assert kata.min_moves_infinite(piece, (0, 0), (x, y)) == found[x + 40][y + 40]


@pytest.mark.parametrize(
    ("piece", "target", "blocked", "expected"),
    [
        *[("knight", at, [], moves) for at, moves in {(2, 1): 1, (5, 5): 4, (1, 0): 3}.items()],
        *[("knight", at, [], moves) for at, moves in {(1, 1): 2, (2, 2): 4, (300, 0): 150}.items()],
        ("knight", (FAR, 0), [], FAR // 2),
        ("king", (-FAR, 7), [], FAR),
        ("queen", (FAR, 3), [(1, 0)], 2),
        ("camel", (FAR, 1), [(5, 5)], -1),
        ("bishop", (FAR, 1), [], -1),
        ("knight", (9, 9), ring((9, 9), 2), -1),
        ("knight", (FAR, 0), ring((0, 0), 2), -1),
        ("rook", (FAR, 5), ring((FAR, 5), 1), -1),
        ("knight", (4, 2), [(FAR, FAR), (2, 1)], 4),
        ("rook", (0, 2), [(0, 1)], 3),
    ],
)
def test_known_answers(piece, target, blocked, expected):
    assert kata.min_moves_infinite(piece, (0, 0), target, blocked) == expected


@pytest.mark.parametrize(
    ("piece", "target", "blocked", "reason"),
    [
        ("grasshopper", (1, 1), [], "moves by a function"),
        ("nightrider", (1, 1), [], "cannot be searched exactly"),
        ("knight", (FAR, 0), [(2, 1)], "window past the limit"),
        ("knight", (1, 1), [(1, 1)], "may be blocked"),
    ],
)
def test_it_refuses_with_the_reason(piece, target, blocked, reason):
    with pytest.raises(kata.KataError, match=reason):
        kata.min_moves_infinite(piece, (0, 0), target, blocked)
