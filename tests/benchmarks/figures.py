import time
from dataclasses import dataclass


@dataclass
class Figure:
    work: str
    ours: float
    peer_name: str
    peer: float
    # Either the least `peer / ours`, or the most `ours / peer`.
    faster: float | None = None
    at_most: float | None = None
    unit: str = "ms"

    def __str__(self):
        if self.faster:
            ratio = self.peer / self.ours
            result = f"{ratio:.2f}x as fast", f"at least {self.faster:g}x", ratio >= self.faster
        else:
            ratio = self.ours / self.peer
            target = f"at most {self.at_most:g}" if self.at_most else "none"
            result = f"{ratio:.2f} of it", target, ratio <= (self.at_most or ratio)
        scale = 1000 if self.unit == "ms" else 1
        ours, peer = (f"{value * scale:,.1f} {self.unit}" for value in (self.ours, self.peer))
        cells = [self.work, ours, f"{self.peer_name}: {peer}", *result[:2]]
        return f"| {' | '.join(cells)} | {'' if result[2] else 'missed'} |"


def race(*runners, rounds=5, clock=time.process_time):
    """The best time of each, taking turns. All must give the same answer, every time."""
    best, answers = [float("inf")] * len(runners), set()
    for _ in range(rounds):
        for at, runner in enumerate(runners):
            started = clock()
            answers.add(runner())
            best[at] = min(best[at], clock() - started)
    assert len(answers) == 1, answers
    return best
