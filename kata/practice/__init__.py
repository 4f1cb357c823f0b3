"""The candidate's folder, and their progress."""
