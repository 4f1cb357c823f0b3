"""Finds problems and reads their files."""
