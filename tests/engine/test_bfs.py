from itertools import islice

import pytest

import kata


def test_bfs_knows_nothing_of_chess_and_is_lazy():
    found = kata.bfs([1, 5, 1], lambda number: [number * 2, number + 1])
    assert list(islice(found, 6)) == [
        (1, None, 0),
        (5, None, 0),
        (2, 1, 1),
        (10, 5, 1),
        (6, 5, 1),
        (4, 2, 2),
    ]


def test_dijkstra_takes_the_cheaper_way_round_and_never_compares_states():
    roads = {"a": [("b", 5), (1, 0), (2j, 0)], 1: [("b", 1.5)], 2j: [("a", 0)], "b": []}
    found = list(kata.dijkstra(["a"], roads.get))
    assert found == [("a", None, 0), (1, "a", 0), (2j, "a", 0), ("b", 1, 1.5)]


@pytest.mark.parametrize("cost", [-1, float("nan")])
def test_dijkstra_refuses_a_cost_below_zero(cost):
    with pytest.raises(kata.KataError, match="a cost is 0 or more"):
        list(kata.dijkstra([0], lambda state: [(state, cost)]))


@pytest.mark.parametrize("search", [kata.bfs, kata.dijkstra])
def test_a_state_must_be_hashable(search):
    with pytest.raises(kata.KataError, match=r"hashable.*\[0, 0\]"):
        list(search([[0, 0]], lambda state: []))
