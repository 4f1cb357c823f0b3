"""A file that was handed in."""

import re
from collections.abc import Mapping
from pathlib import PurePath

from msgspec import Struct
from msgspec.structs import force_setattr

from kata import files

NOTEBOOK_ENDING = ".ipynb"
MAX_SUBMISSION_MB = 1


def tidy(source: bytes) -> bytes:
    """The source as UTF-8 with plain line ends. Bytes that cannot be decoded are replaced."""
    return re.sub(r"\r\n?", "\n", files.as_text(source)).encode()


class Submission(Struct, frozen=True):
    """A file's source and its helpers, all as UTF-8 with plain line ends (see `tidy`)."""

    name: str
    source: bytes
    # The files that it refers to, by their paths from its folder.
    helpers: Mapping[str, bytes] = {}
    # For the candidate, on how the file was read.
    notes: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        force_setattr(self, "source", tidy(self.source))
        force_setattr(self, "helpers", {path: tidy(code) for path, code in self.helpers.items()})

    @property
    def content(self) -> bytes:
        """All the code, for a digest: it changes when the file or any helper does."""
        return self.source + (ascii(sorted(self.helpers.items())).encode() if self.helpers else b"")

    def noted(self, note: str) -> "Submission":
        return Submission(self.name, self.source, self.helpers, (*self.notes, note))

    @property
    def file_name(self) -> str:
        return PurePath(self.name).name
