"""`kata solve`."""

import json
import sys
from pathlib import Path

import click

from kata import files
from kata.catalog.problem_file import MAX_FILE_MB
from kata.cli import options, terminal
from kata.engine import finite
from kata.engine.board import Board, Square
from kata.engine.moves import Piece, with_directions
from kata.engine.weighted import Waypoint
from kata.errors import InputError, KataError, brief
from kata.plugins import registry
from kata.reports import drawings, player, svg


@click.command("solve")
@click.argument("board_file", type=click.Path(allow_dash=True))
@click.option("--piece", metavar="NAME", shell_complete=options.complete_piece, help="Who moves.")
@options.directions
@click.option("--distances", is_flag=True, help="Also show every square's distance from S.")
@click.option("--svg", "picture", metavar="FILE", type=click.Path(path_type=Path), help="Draw it.")
@click.option("--html", "page", metavar="FILE", type=click.Path(path_type=Path), help="Animate it.")
@options.text_or_json
def solve_command(
    board_file: str,
    piece: str | None,
    directions: list[Square] | None,
    distances: bool,
    picture: Path | None,
    page: Path | None,
    style: str,
) -> None:
    """Find a best route on a board of S, K, # and . (- reads stdin)."""
    if not piece and not directions:
        raise click.UsageError("say who moves, with --piece NAME or --directions PAIRS")
    written = {ending: file for ending, file in [("svg", picture), ("html", page)] if file}
    for ending, file in written.items():
        _check_output(file, ending, board_file)
    registry().check()
    mover = with_directions(registry().piece(piece or "stepper"), directions)
    board = _read_board(board_file)
    with terminal.plugins_muted():
        html = _played(board, mover) if page else ""
        steps = finite.best_steps(board, mover, [board.start], [board.target])
        found = finite.distances(board, mover, [board.start]) if distances else None
    if picture:
        files.write_bytes(picture.resolve(), svg.render(board, mover.name, steps, found).encode())
    if page:
        files.write_bytes(page.resolve(), html.encode())
    if style == "json":
        click.echo(json.dumps(_answer(board, steps, found)))
        return
    terminal.show(drawings.route(board, steps))
    if found:
        terminal.show(["", *drawings.distance_map(board, found)])
    for file in written.values():
        terminal.say(f"\nWrote {file}.")


def _answer(
    board: Board, steps: list[Waypoint] | None, found: dict[Square, int] | None
) -> dict[str, object]:
    answer: dict[str, object] = {"moves": -1, "path": None}
    if steps:
        answer = {"moves": steps[-1].cost, "path": [step.square for step in steps]}
    if found:
        rows, cols = range(board.rows), range(board.cols)
        answer["distances"] = [[found.get((row, col), -1) for col in cols] for row in rows]
    return answer


def _played(board: Board, piece: Piece) -> str:

    if not player.fits(board):
        raise KataError(f"--html plays boards of up to {player.MAX_SQUARES:,} squares")
    title = f"{piece.name} on {board.rows}x{board.cols}, from S to K"
    return player.render(board, piece, [board.start], [board.target], title=title)


def _check_output(file: Path, ending: str, board_file: str) -> None:
    """Refuses an output name that could overwrite another file, such as a solution."""
    if file.suffix.lower() != f".{ending}" and (file.suffix or file.is_file() or file.name == "-"):
        raise click.UsageError(
            f"--{ending} needs a file name that ends in .{ending}, not {brief(str(file))}"
        )
    if file.exists() and board_file != "-" and file.samefile(board_file):
        raise click.UsageError(f"--{ending} names the board's own file")


def _read_board(name: str) -> Board:
    if name == "-":
        name, data = "stdin", files.read_stream(sys.stdin.buffer, "stdin", MAX_FILE_MB)
    else:
        data = files.read_bytes(Path(name), MAX_FILE_MB)
    lines = files.decode(data, name).splitlines()
    try:
        return Board.parse(lines)
    except KataError as error:
        row = error.row if isinstance(error, InputError) else None
        raise KataError(f"{name}{'' if row is None else f':{row + 1}'}: {error}") from None
