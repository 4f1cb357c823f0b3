from dataclasses import dataclass

import sortedcontainers


@dataclass
class Row:
    text: str

    def span(self):
        return sortedcontainers.SortedSet(range(len(self.text)))[-1]
