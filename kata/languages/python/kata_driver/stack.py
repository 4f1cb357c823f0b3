"""Lets a Python submission recurse equally deep on every system and in every version."""

from __future__ import annotations

import _thread
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# About the most that Windows allows a thread.
_STACK_BYTES = 250 << 20


def call_with_room(work: Callable[[], object], is_program: bool = False) -> None:
    """Calls `work` with a large stack: the main thread's if it can grow, or else a new one's."""
    if enlarge_main_stack():
        work()
        return
    raised: list[BaseException] = []
    running = _thread.allocate_lock()

    def run() -> None:
        try:
            work()
        except BaseException as error:
            raised.append(error)
        running.release()

    _thread.stack_size(_STACK_BYTES)
    running.acquire()
    if is_program:
        # Slow to import, but without it the program's own threads would not be waited for.
        import threading

        threading.Thread(target=run).start()
    else:
        _thread.start_new_thread(run, ())
    running.acquire()
    if raised:
        raise raised[0]


def enlarge_main_stack() -> bool:
    """Raises the main thread's stack limit. Returns whether the system allows the full size."""
    if sys.platform != "linux":
        return False
    import resource

    ceiling = resource.getrlimit(resource.RLIMIT_STACK)[1]
    is_allowed = not 0 <= ceiling < _STACK_BYTES
    resource.setrlimit(resource.RLIMIT_STACK, (_STACK_BYTES if is_allowed else ceiling, ceiling))
    return is_allowed


def uncap_caches(source: bytes) -> None:
    """Replaces @cache with a version in pure Python, so that cached recursion can go deep."""
    # Python 3.12 and 3.13 allow only a few thousand nested calls through C, as @cache's are.
    if not ((3, 12) <= sys.version_info < (3, 14) and b"cache" in source):
        return
    import functools

    module: Any = functools
    in_c = module._lru_cache_wrapper
    module._lru_cache_wrapper = lambda function, size, typed, info: (
        cached(function, info) if size is None and not typed else in_c(function, size, typed, info)
    )


def cached(function: Callable[..., object], info: Callable[..., object]) -> Any:
    memo: dict[object, object] = {}
    unknown, hits = object(), 0

    def wrapper(*arguments: object, **named: object) -> object:
        nonlocal hits
        key = (*arguments, unknown, *named.items()) if named else arguments
        if (answer := memo.get(key, unknown)) is unknown:
            answer = memo[key] = function(*arguments, **named)
        else:
            hits += 1
        return answer

    vars(wrapper).update(
        cache_clear=memo.clear, cache_info=lambda: info(hits, len(memo), None, len(memo))
    )
    return wrapper
