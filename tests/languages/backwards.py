"""A test language: right to left, a quarter longer than English, and with no Latin words."""

import re
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

LANGUAGES = Path(__file__).parents[2] / "languages"
CODE = "he"
_KEPT_OR_WORD = re.compile(r"\{[^{}]*\}|`[^`]*`|<[A-Za-z/][^<>]*>|([A-Za-z]{2,})")


def _word(found):
    if not found[1]:
        return found[0]
    letters = "".join(chr(0x5D0 + ord(letter) - ord("a")) for letter in found[1].lower())
    return letters + letters[: round(len(letters) / 3.5)]


def write_backwards(path):
    catalog = Catalog(locale=CODE, fuzzy=False)
    with open(LANGUAGES / "messages.pot", "rb") as file:
        messages = [message for message in read_po(file) if message.id]
    for message in messages:
        if message.pluralizable:
            one, many = (_KEPT_OR_WORD.sub(_word, text) for text in message.id)
            catalog.add(message.id, (one, *[many] * (catalog.num_plurals - 1)))
        else:
            catalog.add(message.id, _KEPT_OR_WORD.sub(_word, message.id))
    with open(path, "wb") as file:
        write_po(file, catalog)
    return path
