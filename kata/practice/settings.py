"""The choices that a kata's folder remembers."""

from pathlib import Path
from typing import Literal

import msgspec

from kata import files, stored
from kata.catalog.problem import Problem
from kata.errors import KataError, unknown
from kata.languages import DEFAULT_LANGUAGE, languages
from kata.signatures import AUTO
from kata.signatures.fit import respelled
from kata.signatures.variants import with_piece

SETTINGS_FILE = ".kata.json"
FORMAT = 1


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    # An installed kata's name, or a problem file's path from this folder.
    kata: str
    language: str = DEFAULT_LANGUAGE
    program: bool = False
    blank: bool = False
    signature: str | None = None
    piece: str | None = None
    mode: Literal["kata", "drill", "interview"] = "kata"
    # What the progress file calls a drill or an interview, which is no step of the ladder.
    label: str = ""

    @property
    def is_free(self) -> bool:
        """Whether the candidate chooses the function's signature."""
        return self.signature == AUTO or (self.blank and not self.signature and not self.program)

    def stated(self, problem: Problem) -> Problem:
        """The problem with the piece and the signature that were named for it."""
        if self.piece and self.piece != AUTO:
            problem = with_piece(problem, self.piece)
        if self.signature and self.signature != AUTO:
            problem = respelled(problem, self.signature, self.program)
        return problem


def read_settings(folder: Path) -> Settings:
    file = folder / SETTINGS_FILE
    try:
        settings = stored.decode(files.read_text(file, 1), Settings, FORMAT, file)
    except msgspec.DecodeError as error:
        raise KataError(f"{file}: {error}; delete it and run `kata start` again") from None
    if settings.language not in languages():
        raise KataError(f"{file}: {unknown('language', settings.language, languages())}")
    return settings


def write_settings(folder: Path, settings: Settings) -> None:
    files.write_bytes(folder / SETTINGS_FILE, msgspec.json.encode(settings) + b"\n")
