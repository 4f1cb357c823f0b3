import pytest
from hypothesis import given, strategies as st

@pytest.fixture
def board():
    return ["SK"]

class Solution:
    def walkLine(self, board: List[str]) -> int:
        return len(board[0]) - 1

@pytest.mark.parametrize("row, moves", [("SK", 1), ("S.K", 2)])
def test_rows(row, moves):
    assert Solution().walkLine([row]) == moves

class TestMore:
    @given(st.integers(0, 5))
    def test_any(self, n):
        with pytest.raises(IndexError):
            Solution().walkLine([])

pytest.main([__file__])
