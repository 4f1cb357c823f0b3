from .rows import Row
