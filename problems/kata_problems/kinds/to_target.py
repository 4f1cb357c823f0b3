"""From one square to another. The two kinds differ only in what they assume."""

from typing import ClassVar

from kata import GridKind, KataError, PieceFamily, Square


class Path(GridKind):
    """Assumes a knight, and a board given by its sides and its blockers."""

    NAME = "path"
    TASK = "Find the fewest moves that take the {piece} from the source to the target."
    PIECE = "knight"
    ARGUMENTS: ClassVar[tuple[str, ...]] = ("rows", "cols", "source", "target", "blocked")
    MARKS: ClassVar = {"open": ".", "wall": "#", "source": "S", "target": "K"}
    TABLE_IGNORES = ("target",)

    source: Square
    target: Square | None

    def starts(self) -> list[Square]:
        return [self.source]

    def goals(self) -> list[Square]:
        return [self.target] if self.target else []

    @property
    def scale(self) -> int:
        return min(max(self.rows, self.cols), 100)


class Capture(Path):
    """Assumes a drawn board, and a piece whose directions come with the case."""

    NAME = "capture"
    PIECE = "stepper"
    ARGUMENTS = ("board",)
    NOUNS: ClassVar = {"source": "start", "target": "king"}

    def validate(self) -> None:
        if isinstance(self.piece, PieceFamily) and self.directions is None:
            raise KataError(
                "this case needs `directions`, or a `piece` with moves of its own,"
                " here or for the whole file"
            )

    @property
    def scale(self) -> int:
        return min(super().scale, 60)
