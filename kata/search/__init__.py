"""Fewest moves, for any piece. Nothing here names one."""
