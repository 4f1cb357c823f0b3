from functools import partial
from unittest.mock import patch

import pytest

import kata
from kata import Dice
from kata.engine import finite, history
from kata.engine.moves import first_state, legal_moves, moves_from
from kata.plugins import registry
from kata.questions import boards


def recorded(board, piece, is_done=lambda square, state: False):
    graph = finite.graph_of(board, piece)
    found = history.record(graph, [board.start], is_done)
    return found, [graph.position(node) for node in found.nodes]


@pytest.mark.parametrize("name", ["knight", "queen", "betza:R2fB3NN", "betza:nN", "ball"])
def test_the_queue_is_that_of_the_plain_bfs(name):
    piece = registry().piece(name)
    for seed in range(30):
        board = boards.random(Dice(seed), 7, 9, seed)
        found, positions = recorded(board, piece)
        squares = [square for square, _ in positions]
        before = [None if at == history.NEVER else squares[at] for at in found.parents]
        plain = kata.bfs([board.start], partial(legal_moves, piece, board))
        assert list(zip(squares, before, found.totals, strict=True)) == list(plain)
        assert found.left == found.totals


@pytest.mark.parametrize("name", ["ball-by-distance", "breaker:2", "breaker-by-walls"])
def test_what_leaves_the_queue_is_what_dijkstra_settles(name):
    piece = registry().piece(name)

    def successors(board, at):
        return [((move.to, move.state), move.cost) for move in moves_from(piece, board, *at)]

    for seed in range(30):
        board = boards.random(Dice(seed), 7, 9, 25)
        found, positions = recorded(board, piece)
        entries = zip(positions, found.totals, found.left, strict=True)
        taken = [(at, total) for at, total, layer in entries if found.costs[layer] == total]
        plain = kata.dijkstra([(board.start, first_state(piece))], partial(successors, board))
        assert sorted(taken) == sorted((at, total) for at, _, total in plain)


def test_a_slider_offers_each_square_once_in_each_direction():
    board = kata.Board(60, 60, (0, 0), (0, 0))
    graph = finite.graph_of(board, registry().piece("queen"))
    nodes = [graph.first_node(divmod(at, 60)) for at in range(3600)]
    assert sum(len(graph.edges(node)) for node in nodes + nodes[::-1]) <= 2 * 8 * 3600


def test_it_ends_at_the_goal_or_at_the_limit():
    board, wazir = kata.Board.parse(["S.K..."]), registry().piece("wazir")
    found, positions = recorded(board, wazir, lambda square, _: square == board.target)
    assert (positions[found.arrival], found.costs) == (((0, 2), None), [0, 1, 2])
    with patch.object(history, "MAX_ENTRIES", 3):
        found, _ = recorded(board, wazir)
    assert found.cut_short and found.arrival is None
