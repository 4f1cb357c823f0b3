"""Renders a result or a search as text, HTML, XML or JSON."""
