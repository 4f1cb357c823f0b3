import pytest
from hypothesis import given
from hypothesis import strategies as st

import kata
from kata.engine import pawn_table, pawns


@pytest.mark.parametrize(
    ("kx", "ky", "positions", "expected"),
    [
        (1, 1, [[0, 0]], 4),
        (0, 2, [[1, 1], [2, 2], [3, 3]], 8),
        (0, 0, [[1, 2], [2, 4]], 3),
        (0, 0, [[6, 9], [2, 8], [0, 10]], 12),
        (0, 1, [[0, 0], [1, 0], [1, 1]], 9),
        (0, 0, [[0, 1], [0, 2], [1, 1]], 9),
        (0, 0, [[0, 1], [1, 0]], 5),
        (0, 0, [], 0),
    ],
)
def test_known_games(kx, ky, positions, expected):
    assert kata.max_moves_to_kill_pawns(kx, ky, positions) == expected


@given(st.integers(1, 7), st.sampled_from([5, 1000, 10**6]), st.randoms(use_true_random=False))
def test_the_table_agrees_with_the_recursion(count, most, random):
    costs = [[random.randint(0, most) for _ in range(count)] for _ in range(count + 1)]
    assert pawn_table.minimax_by_layers(costs)(-1, 0) == pawns.minimax(costs)(-1, 0)


def test_any_piece_and_eighteen_pawns():
    row = [[0, col] for col in range(1, 19)]
    assert kata.max_moves_to_kill_pawns(0, 0, row, piece="rook", size=20) == 18
    assert kata.max_moves_to_kill_pawns(0, 0, [[1, 2], [2, 4]], piece="xiangqi-horse", size=6) == 3


@pytest.mark.parametrize(
    ("positions", "piece", "cause"),
    [
        ([[0, col] for col in range(1, 20)], "knight", "limit of 18"),
        ([[1, 1], [0, 1]], "bishop", r"cannot reach the pawn \[0, 1\]"),
        ([[0, 0]], "knight", "already taken"),
        ([[1, 1], [1, 1]], "knight", "already taken"),
        ([[50, 0]], "knight", "off the 50x50"),
    ],
)
def test_refusals(positions, piece, cause):
    with pytest.raises(kata.KataError, match=cause):
        kata.max_moves_to_kill_pawns(0, 0, positions, piece)
