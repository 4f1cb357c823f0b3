"""Jobs that work in steps, each with its own time limit, report and output. Both hosts use this.

A job ends a step by printing STEP_MARK, and then adding a NUL to its report. Only the NUL restarts
the clock, so nothing that a job prints or closes can change when it is stopped.
"""

from __future__ import annotations

from . import ANSWER_BYTES, KEPT_BYTES, STEP_MARK


class Printed:
    """The start of what each step printed, and how much it printed in all."""

    def __init__(self, steps: int = 1, capacity: int = KEPT_BYTES) -> None:
        self._steps, self._capacity = steps, min(capacity, ANSWER_BYTES // steps)
        self._kept, self._sizes = [bytearray()], [0]
        # The end of the last chunk, which may be the start of a mark.
        self._held = b""

    def add(self, chunk: bytes) -> None:
        *ended, rest = (self._held + chunk).split(STEP_MARK)
        for part in ended:
            self._keep(part)
            if len(self._kept) < self._steps:
                self._kept.append(bytearray())
                self._sizes.append(0)
        self._keep(rest[: -len(STEP_MARK)])
        self._held = rest[-len(STEP_MARK) :]

    def of_step(self, step: int) -> tuple[bytes, int]:
        """What a step printed, as far as it was kept, and its full size. For a job that ended."""
        self._keep(self._held)
        self._held = b""
        return (bytes(self._kept[step]), self._sizes[step]) if step < len(self._kept) else (b"", 0)

    def _keep(self, part: bytes) -> None:
        self._kept[-1] += part[: self._capacity - len(self._kept[-1])]
        self._sizes[-1] += len(part)


class StepCounter:
    """Which step a job has reached, going by its report."""

    def __init__(self, limits: list[tuple[float, float]]) -> None:
        """`limits` has each step's CPU seconds and wall-clock seconds."""
        self._limits = limits
        self.seconds, self.wall_seconds = limits[0]
        self.step = self.bytes_read = 0
        # The CPU time that the job had used when it was first seen at this step.
        self.seconds_before = 0.0

    def advance(self, more_of_report: bytes, seconds: float) -> bool:
        """Takes in more of the report. Returns whether a new step has begun."""
        self.bytes_read += len(more_of_report)
        step = min(self.step + more_of_report.count(0), len(self._limits) - 1)
        if step == self.step:
            return False
        self.step, self.seconds_before = step, seconds
        self.seconds, self.wall_seconds = self._limits[step]
        return True

    def reports(self, report: bytes, was_stopped: bool) -> list[bytes]:
        """Splits the report into one for each step begun, up to the step that was stopped."""
        if len(self._limits) == 1:
            return [report]
        return report.split(b"\0")[: self.step + 1 if was_stopped else len(self._limits)]
