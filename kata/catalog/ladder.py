"""The installed problems, in the order to practise them."""

import logging

from kata.catalog import loader
from kata.errors import KataError
from kata.plugins import registry


def headings() -> list[loader.Heading]:
    """A problem that cannot be read is named in a warning, and hides no other."""
    found = []
    for name in registry().problems:
        try:
            found.append(loader.heading(name))
        except KataError as error:
            logging.getLogger("kata").warning("%s", error)
    return sorted(found)
