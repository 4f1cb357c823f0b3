"""Supplies this machine's lodash as `_` to a file that uses it, as online judges do."""

import os
import re
from pathlib import Path

from kata.submission.submission import Submission

_FILE = "node_modules/lodash/index.js"

_USE = re.compile(rb"""(?<![\w$.])_\s*\.\s*[A-Za-z]|["']lodash["']""")


def files(submission: Submission, node: Path) -> dict[str, bytes]:
    if not _is_used(submission):
        return {}
    folders: list[str | Path] = [
        *filter(None, os.environ.get("NODE_PATH", "").split(os.pathsep)),
        node.parent.parent / "lib/node_modules",
        *("/usr/local/lib/node_modules", "/opt/homebrew/lib/node_modules", "/usr/share/nodejs"),
        Path.home() / "AppData/Roaming/npm/node_modules",
    ]
    paths = (Path(folder, "lodash/lodash.js") for folder in folders)
    return next(({_FILE: path.read_bytes()} for path in paths if os.path.isfile(path)), {})


def _is_used(submission: Submission) -> bool:
    return any(map(_USE.search, [submission.source, *submission.helpers.values()]))
