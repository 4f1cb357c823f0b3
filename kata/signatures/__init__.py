"""Grades a file in its author's terms: their signature, and their piece."""

# In place of a signature or a piece: whatever the file turns out to use.
AUTO = "auto"
