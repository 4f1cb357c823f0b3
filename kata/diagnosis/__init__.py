"""Explains a failed run: finds a small input that fails, and the mistake behind it."""
