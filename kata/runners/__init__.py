"""Runs a file on inputs, under limits. Nothing here knows chess or any expected answer."""
