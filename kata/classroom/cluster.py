"""Grades on dask.distributed workers, which need chess-kata installed but share no disk."""

import logging
import pickle
import sys
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import Any

from kata.classroom import kit, workers
from kata.engine.moves import Piece
from kata.errors import KataError
from kata.grading.exam import Exam
from kata.grading.result import Result
from kata.languages.runner import why_unconfined
from kata.languages.task import Options
from kata.submission.submission import Submission

_CONNECT_SECONDS = 10
_WAIT_FOR_WORKERS_SECONDS = 30


@contextmanager
def connect(address: str, exams: Mapping[str, Exam], options: Options) -> Iterator[workers.Workers]:
    """Connects to the scheduler, and yields its workers."""
    try:
        import distributed
    except ImportError:
        raise KataError(
            "--scheduler needs dask: install chess-kata with its `cluster` extra"
        ) from None
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    connect_to: Any = distributed.Client
    try:
        client = connect_to(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        cause = str(error.__cause__ or error)
        if "ssl_context" in cause:
            cause = "TLS needs the DASK_DISTRIBUTED__COMM__TLS variables; see docs/batch.md"
        raise KataError(f"cannot use the scheduler at {address}: {cause}") from None
    with client:
        _check_workers(client)
        unconfined = _reasons_unconfined(client, options)
        # pure=False, or dask would take two equal submissions for one task.
        executor = client.get_executor(pure=False)
        parcel = zlib.compress(_pickled(exams))
        slots, check = sum(client.nthreads().values()), partial(_check_scheduler, client, address)
        yield workers.Workers(executor, slots, partial(_grade, parcel), check, unconfined)


def _check_scheduler(client: Any, address: str) -> None:
    if client.status != "running":
        raise KataError(f"lost the scheduler at {address}; the same command resumes")


def _check_workers(client: Any) -> None:
    """Raises KataError unless there is a worker, and all have this machine's kit."""
    try:
        client.wait_for_workers(1, timeout=_WAIT_FOR_WORKERS_SECONDS)
    except TimeoutError:
        raise KataError(
            f"the scheduler has no worker after {_WAIT_FOR_WORKERS_SECONDS} s"
        ) from None
    ours = kit.own_digest()
    for worker, theirs in client.run(kit.own_digest, on_error="return").items():
        if theirs != ours:
            raise KataError(f"worker {worker} needs the same chess-kata installed as this machine")


def _reasons_unconfined(client: Any, options: Options) -> list[str]:
    reasons = []
    for worker, why in client.run(why_unconfined, options, on_error="return").items():
        if isinstance(why, Exception):
            raise KataError(f"worker {worker}: {why}")
        if why:
            reasons.append(f"worker {worker}: {why}")
    return reasons


def _pickled(exams: Mapping[str, Exam]) -> bytes:
    """Pickles the exams with the code of any plugin's piece or kind, which a worker may lack."""
    import cloudpickle

    for thing in (each for exam in exams.values() for each in exam.problem.plugin_objects):
        rule = getattr(thing, "moves" if isinstance(thing, Piece) else "moves_for", thing)
        module = sys.modules.get(getattr(rule, "__module__", ""))
        if module and module.__name__.partition(".")[0] not in {"kata", *sys.stdlib_module_names}:
            cloudpickle.register_pickle_by_value(module)
    parcel: bytes = cloudpickle.dumps(exams)
    return parcel


def _grade(parcel: bytes, kata: str, submission: Submission, options: Options) -> Result:
    from distributed import get_worker

    try:
        return workers.grade(_unpacked(parcel), kata, submission, options)
    except KataError as error:
        raise KataError(f"worker {get_worker().address}: {error}") from None


@lru_cache(maxsize=2)
def _unpacked(parcel: bytes) -> Mapping[str, Exam]:
    exams: Mapping[str, Exam] = pickle.loads(zlib.decompress(parcel))
    return exams
