"""Cases that run at once fit the container."""

import os

import pytest

from internals import TWO_INTS
from kata.files import MB
from kata.languages.runner import Runner, submissions_at_once
from kata.languages.task import Options, Task
from kata.sandbox import capacity
from kata.submission.submission import Submission
from submissions import need

V1 = "4:memory:/docker/abc\n2:cpu,cpuacct:/docker/abc\n0::/"
QUOTA, PERIOD = "cpu,cpuacct/cpu.cfs_quota_us", "cpu,cpuacct/cpu.cfs_period_us"


@pytest.mark.parametrize(
    ("groups", "files", "cores", "megabytes"),
    [
        ("0::/", {"cpu.max": "250000 100000", "memory.max": 768 * MB}, 2, 768),
        ("0::/", {"cpu.max": "50000 100000", "memory.max": "max"}, 1, None),
        ("0::/", {"cpu.max": "max 100000"}, 64, None),
        ("0::/a/b", {"a/memory.max": 512 * MB, "a/b/memory.max": 900 * MB}, 64, 512),
        (V1, {QUOTA: 300000, PERIOD: 100000, "memory/memory.limit_in_bytes": 768 * MB}, 3, 768),
        (V1, {QUOTA: -1, PERIOD: 100000, "memory/memory.limit_in_bytes": 2**63 - 4096}, 64, None),
    ],
)
def test_the_tightest_limit_counts(groups, files, cores, megabytes, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64), raising=False)
    physical = capacity.memory_bytes(tmp_path)
    given = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in {"proc/self/cgroup": groups, **given}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    assert capacity.cores(tmp_path) == cores
    assert capacity.memory_bytes(tmp_path) == (megabytes * MB if megabytes else physical)


@pytest.mark.parametrize(
    ("megabytes", "python", "java", "submissions"),
    [(100, 1, 1, 1), (768, 2, 1, 1), (2048, 4, 4, 3)],
)
def test_fewer_run_at_once_in_less_memory(megabytes, python, java, submissions, monkeypatch):
    need("a.java")
    monkeypatch.setattr(capacity, "memory_bytes", lambda: megabytes * MB)
    monkeypatch.setattr(capacity, "cores", lambda: 4)
    tasks = [
        Task(Submission(name, b""), TWO_INTS, Options(), 3, 256) for name in ("a.py", "a.java")
    ]
    assert [Runner(task, 4).workers for task in tasks] == [python, java]
    assert submissions_at_once(256) == submissions
