"""Where the `kata` command starts. It imports next to nothing until Ctrl-C is taken care of."""

import gc
import os
import sys


def main() -> None:
    # These see what no `except` can: an interrupt during imports, finalisers and shutdown.
    usual, usual_unraisable = sys.excepthook, sys.unraisablehook
    sys.excepthook = lambda kind, error, trace: _is_interrupt(error) or usual(kind, error, trace)
    sys.unraisablehook = lambda lost: _is_interrupt(lost.exc_value) or usual_unraisable(lost)

    # Most objects here come from imports and last, so frequent collections only cost time.
    gc.set_threshold(200_000)
    # The engine does no linear algebra, and numpy's threads for it would spin beside the cases.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from kata import cli

    try:
        cli.main()
    finally:
        gc.freeze()


def _is_interrupt(error: BaseException | None) -> bool:
    """Python wraps an interrupt in another error in places, such as while it builds a class."""
    return error is not None and (
        isinstance(error, KeyboardInterrupt) or _is_interrupt(error.__context__)
    )


if __name__ == "__main__":
    main()
