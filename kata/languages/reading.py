"""From a file on disk to a Submission: its code, mended if it was pasted, and its helpers."""

import posixpath
from collections.abc import Iterable
from pathlib import Path

from kata import files
from kata.errors import KataError
from kata.languages import with_ending
from kata.languages.language import Language
from kata.submission import notebook, pasted
from kata.submission.source_dir import SourceDir
from kata.submission.submission import MAX_SUBMISSION_MB, NOTEBOOK_ENDING, Submission, tidy

MOST_HELPERS = 200
MAX_HELPERS_MB = 4


def read_submission(
    path: Path, name: str | None = None, own: Path | None = None, never: Iterable[Path] = ()
) -> Submission:
    """Reads a file and its helpers, which must lie in the folder `own` and not in `never`."""
    name, ending = files.display_name(name or path), path.suffix.lower()
    if not (language := with_ending(ending)):
        return Submission(name, files.read_bytes(path, MAX_SUBMISSION_MB))
    if ending == NOTEBOOK_ENDING:
        source, notes = notebook.read(path, language.parses)
    else:
        source, notes = tidy(files.read_bytes(path, MAX_SUBMISSION_MB)), []
    source, mendings = pasted.mended(source, language.parses)
    notes += [f"The file was graded {how}." for how in mendings]
    helpers: dict[str, bytes] = {}
    if own:
        helpers, more = _helpers(path, source, language, SourceDir(path, own, never))
        notes += more
    return Submission(name, source, helpers, tuple(notes))


def _helpers(
    path: Path, source: bytes, language: Language, folder: SourceDir
) -> tuple[dict[str, bytes], list[str]]:
    helpers: dict[str, bytes] = {}
    notes: list[str] = []
    waiting, seen = [(path.name, source)], {path.name}
    for user, code in waiting:
        for needed in map(posixpath.normpath, language.references(code, user, folder)):
            if needed not in seen and (found := folder.read(needed)) is not None:
                helpers[needed], mendings = pasted.mended(found, language.parses)
                notes += [f"{needed} was used {how}." for how in mendings]
                waiting.append((needed, helpers[needed]))
                _check_size(path, helpers)
            seen.add(needed)
    return helpers, notes


def _check_size(path: Path, helpers: dict[str, bytes]) -> None:
    if len(helpers) > MOST_HELPERS or sum(map(len, helpers.values())) > MAX_HELPERS_MB * files.MB:
        raise KataError(
            f"{path}: the files that it uses pass the limit of {MOST_HELPERS} files"
            f" or {MAX_HELPERS_MB} MB"
        )
