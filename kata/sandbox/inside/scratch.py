"""Measures and removes a scratch folder, whatever a submission has made of it."""

from __future__ import annotations

import os

# Empty files fill a disk too.
_SMALLEST_BYTES = 4096


def holds_more(limit: int) -> bool:
    """Whether the working folder holds more bytes than that, or hides how many."""
    total, folders = 0, ["."]
    for folder in folders:
        try:
            with os.scandir(folder) as entries:
                for entry in entries:
                    total += max(512 * entry.stat(follow_symlinks=False).st_blocks, _SMALLEST_BYTES)
                    if total > limit:
                        return True
                    if entry.is_dir(follow_symlinks=False):
                        folders.append(entry.path)
        except (FileNotFoundError, NotADirectoryError):
            continue  # It changed while it was being read.
        except OSError:
            return True
    return False


def remove(top: str) -> None:
    """Removes a folder tree of any depth."""
    # Each folder is moved to the top before it is emptied, so no path grows too long.
    folders = [top]
    try:
        for folder in folders:
            for entry in list(os.scandir(folder)):
                if entry.is_dir(follow_symlinks=False):
                    os.chmod(entry.path, 0o700)
                    folders.append(f"{top}/{os.urandom(8).hex()}")
                    os.rename(entry.path, folders[-1])
                else:
                    os.unlink(entry.path)
        for folder in reversed(folders):
            os.rmdir(folder)
    except OSError:
        pass
