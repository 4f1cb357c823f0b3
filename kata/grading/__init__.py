"""Verdicts, diagnosis, the checking of problems, and batches."""
