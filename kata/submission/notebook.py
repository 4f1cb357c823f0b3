"""A Jupyter notebook's code cells, as one Python file."""

import re
from collections.abc import Callable
from pathlib import Path

import msgspec

from kata import files
from kata.errors import KataError, brief
from kata.submission import pasted
from kata.submission.submission import MAX_SUBMISSION_MB, tidy

# Pictures among the outputs make a notebook far larger than its code.
MAX_NOTEBOOK_MB = 32

# After any other cell magic, such as %%bash, the cell is not Python.
_PYTHON_CELL_MAGICS = ("time", "capture", "prun", "writefile", "file")
_CELL_MAGIC = re.compile(r"\s*%%(\w+).*")
_LINE_MAGIC = re.compile(r"^([ \t]*)(?:%[a-zA-Z]|!(?!=)|\?|[\w.]+\?\??$|\w+ *= *[%!]).*", re.M)
_TIMED = re.compile(r"^([ \t]*)%time +", re.M)
_DEFINED = re.compile(r"^(?:def|class) +(\w+)", re.M)


class _Cell(msgspec.Struct):
    cell_type: str
    source: str | list[str] = ""


class _Kernel(msgspec.Struct):
    language: str = "python"


class _Metadata(msgspec.Struct):
    kernelspec: _Kernel | None = None


class _Notebook(msgspec.Struct):
    cells: list[_Cell]
    metadata: _Metadata | None = None


def read(path: Path, parses: Callable[[bytes], bool]) -> tuple[bytes, list[str]]:
    """Reads a notebook. Returns its code, and notes for the candidate."""
    text = files.read_text(path, MAX_NOTEBOOK_MB)
    try:
        notebook = msgspec.json.decode(text, type=_Notebook)
    except (msgspec.DecodeError, RecursionError) as error:
        raise KataError(f"{path}: not a Jupyter notebook of format 4 ({error})") from None
    kernel = (notebook.metadata and notebook.metadata.kernelspec) or _Kernel()
    if not kernel.language.lower().startswith("python"):
        raise KataError(f"{path}: a notebook must be in Python, not {brief(kernel.language)}")
    written = ["".join(cell.source) for cell in notebook.cells if cell.cell_type == "code"]
    if sum(map(len, written)) > MAX_SUBMISSION_MB * files.MB:
        raise KataError(f"{path}: its code is larger than the limit of {MAX_SUBMISSION_MB} MB")
    cells = [_as_python(cell, parses) for cell in written]
    sound = {cell for cell in cells if parses(cell.encode())}
    defined = {name for cell in sound for name in _DEFINED.findall(cell)}
    notes, kept = ["The notebook was graded by its code cells, from top to bottom."], []
    for number, cell in enumerate(cells, 1):
        # A broken cell that alone defines something stays, so that its error is the one reported.
        if cell in sound or not defined.issuperset(_DEFINED.findall(cell)):
            kept.append(f"{cell}\n")
        else:
            notes.append(f"Code cell {number} is not valid Python, and was left out.")
    return "".join(kept).encode(), notes


def _as_python(cell: str, parses: Callable[[bytes], bool]) -> str:
    if magic := _CELL_MAGIC.match(cell):
        cell = cell[magic.end() :] if magic[1] in _PYTHON_CELL_MAGICS else ""
    if not parses(cell.encode()):
        cell = _LINE_MAGIC.sub(r"\1pass", _TIMED.sub(r"\1", cell))
    return pasted.mended(tidy(cell.encode()), parses)[0].decode()
