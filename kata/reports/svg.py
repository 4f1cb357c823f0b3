"""A board and its route as an SVG picture, at any size."""

import re
from collections.abc import Iterator, Mapping
from html import escape
from itertools import groupby

from kata.engine.board import Board, Square, lines_of
from kata.engine.weighted import Waypoint
from kata.reports import drawings

_NUMBERED_SIDE = 32
_ROUTE, _WALL, _START, _TARGET = "#d9480f", "#343a40", "#1864ab", "#2b8a3e"
_SHADES = 24


def render(
    board: Board, piece: str, steps: list[Waypoint] | None, distances: Mapping[Square, int] | None
) -> str:
    """The SVG of a board, with the route and the distances if they are given."""
    # One unit is one square. Marks are sized in pixels, so that they show on any board.
    side = max(board.rows, board.cols)
    scale = max(1, min(64, 1000 // side))
    pixel, margin = 1 / scale, 24 / scale
    width, height = max(board.cols, 300 * pixel) + 2 * margin, board.rows + 3 * margin
    route = [step.square for step in steps or []]
    answer = drawings.answer(steps) if steps else "no route"
    caption = escape(f"{piece} on {board.rows}x{board.cols}: {answer}")
    numbered = side <= _NUMBERED_SIDE
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * scale:g}"'
        f' height="{height * scale:g}" viewBox="{-margin:g} {-2 * margin:g} {width:g} {height:g}"'
        ' font-family="sans-serif">',
        f"<title>{caption}</title>",
        f'<rect x="{-margin:g}" y="{-2 * margin:g}" width="100%" height="100%" fill="#fff"/>',
        _text(caption, 0, -1.1 * margin, 16 * pixel, _WALL, anchor="start"),
        '<g shape-rendering="crispEdges">',
        f'<rect width="{board.cols}" height="{board.rows}" fill="#f1f3f5"/>',
        *(_layers(distances) if distances else []),
        # Walls are paler where they are as thin as the route that runs between them.
        f'<path fill="{_WALL if scale >= 6 else "#868e96"}" d="{"".join(_walls(board))}"/>',
        "</g>",
        _grid_lines(board, pixel) if scale >= 8 else "",
        _line(route, max(0.08, 3 * pixel), side) if route else "",
    ]
    if numbered:
        for (row, col), moves in (distances or {}).items():
            colour = _WALL if board.is_open((row, col)) else "#fff"
            parts.append(_text(str(moves), col + 0.5, row + 0.5, 0.36, colour))
        for move, square in enumerate(route[1:-1], start=1):
            parts.append(_disc(square, str(move), 0.36, _ROUTE))
    radius = max(0.42, 11 * pixel)
    parts += [_disc(board.start, "S", radius, _START), _disc(board.target, "K", radius, _TARGET)]
    return "\n".join([*filter(None, parts), "</svg>", ""])


def _walls(board: Board) -> Iterator[str]:
    for row, line in enumerate(lines_of(board)):
        for run in re.finditer("#+", line):
            yield _run(row, run.start(), len(run[0]))


def _run(row: int, col: int, length: int) -> str:
    return f"M{col} {row}h{length}v1h-{length}z"


def _layers(distances: Mapping[Square, int]) -> Iterator[str]:
    furthest = max(distances.values()) or 1
    runs: dict[int, list[str]] = {}
    # Along a run of one shade, the column less the place in the list stays the same.
    keys = (
        (row, col - place, moves * _SHADES // furthest)
        for place, ((row, col), moves) in enumerate(sorted(distances.items()))
    )
    place = 0
    for (row, shift, shade), run in groupby(keys):
        length = len(list(run))
        runs.setdefault(shade, []).append(_run(row, place + shift, length))
        place += length
    for shade, paths in runs.items():
        colour = f"hsl({55 + 160 * shade // _SHADES},75%,{88 - 16 * shade // _SHADES}%)"
        yield f'<path fill="{colour}" d="{"".join(paths)}"/>'


def _grid_lines(board: Board, pixel: float) -> str:
    lines = [f"M0 {row}h{board.cols}" for row in range(board.rows + 1)]
    lines += [f"M{col} 0v{board.rows}" for col in range(board.cols + 1)]
    return f'<path stroke="#adb5bd" stroke-width="{pixel:g}" d="{"".join(lines)}"/>'


def _line(route: list[Square], width: float, side: int) -> str:
    if len(route) > 10 * side:
        width = min(width, 0.8)  # A route that fills the board would otherwise hide it.
    turns = [
        (row, col)
        for (a, b), (row, col), (c, d) in zip(route, route[1:], route[2:], strict=False)
        if (row - a, col - b) != (c - row, d - col)
    ]
    points = " ".join(f"{col}.5,{row}.5" for row, col in [route[0], *turns, route[-1]])
    return (
        f'<polyline fill="none" stroke="{_ROUTE}" stroke-width="{width:g}"'
        f' stroke-linejoin="round" points="{points}"/>'
    )


def _disc(square: Square, label: str, radius: float, colour: str) -> str:
    x, y = square[1] + 0.5, square[0] + 0.5
    size = radius * (1.2 if len(label) < 3 else 0.9)
    circle = f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{colour}"/>'
    return circle + _text(label, x, y, size, "#fff")


def _text(label: str, x: float, y: float, size: float, colour: str, anchor: str = "middle") -> str:
    # Set large and scaled down: browsers round tiny font sizes.
    return (
        f'<text transform="translate({x:g} {y:g}) scale({size / 16:g})" y="5.5" font-size="16"'
        f' text-anchor="{anchor}" fill="{colour}">{label}</text>'
    )
