"""A kata's hints: its own for its own piece, or ones made from the moves of another piece."""

from collections.abc import Iterator

from kata.catalog.problem import Problem
from kata.engine.moves import Piece, has_state
from kata.practice.settings import Settings
from kata.reports import piece_words


def for_kata(kata: Problem, settings: Settings) -> tuple[str, ...]:
    problem = settings.stated(kata)
    piece = problem.rules.fixed.get("piece")
    if isinstance(piece, Piece) and piece != kata.rules.fixed.get("piece"):
        return tuple(_for_piece(problem, piece))
    return kata.hints


def _for_piece(problem: Problem, piece: Piece) -> Iterator[str]:
    """Hints for this piece, in order from a first nudge to the whole method."""
    has_walls = piece_words.has_walls(problem)
    yield (
        f"Which squares can the {piece_words.noun(piece)} reach in one move? Write that as a"
        " function of its own, so that the search need know nothing of the piece."
    )
    if piece_words.is_slider(piece):
        yield "Every square along a slide is one move from where it began. What ends a slide?"
        if problem.spelling.has_edges:
            yield (
                f"A slide ends at the edge{', or before a wall' if has_walls else ''}. It does not"
                " end at a square that was reached before: pass over that one, and go on."
            )
    elif has_walls:
        yield "How often does your search ask whether a square is blocked, and at what cost?"
    if has_state(piece):
        yield (
            "Two visits to one square may leave the piece with different moves ahead. Remember the"
            " square and the piece's state together."
        )
    if not problem.spelling.has_edges:
        yield "There are no edges. If the target cannot be reached, what makes your search stop?"
    if piece_words.has_costs(problem, piece):
        yield (
            "Moves differ in cost, so the first arrival may not be the cheapest. Keep the frontier"
            " in a priority queue, and settle a square only when it leaves that queue."
        )
    else:
        yield (
            "Search breadth first, with a queue, and mark what you add as you add it. Then try the"
            " edge cases by hand: no move needed, and no way at all."
        )
