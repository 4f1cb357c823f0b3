"""Grades a class: reads its hand-ins, and writes its gradebook and feedback."""
