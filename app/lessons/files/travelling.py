"""A lesson as it is given out: packed for a link, and without its presenter's notes."""

import json
import zlib
from typing import NamedTuple

from app.lessons.files.keys import Table
from app.lessons.files.reading import Limits
from app.lessons.files.toml_text import MOST_CHARACTERS, toml_of
from app.state.link_text import Values
from app.state.packing import packed, unpacked
from app.text.catalogue import words
from app.text.errors import InputError

LIMITS = Limits(steps=200, points=250_000)  # of a lesson that is not part of the site
Notes = dict[str, str]  # by step number


def fingerprint_of(text: str) -> str:
    return format(zlib.crc32(text.encode()), "08x")


class Handout(NamedTuple):
    text: str  # the TOML that students get
    notes: Notes = {}

    @classmethod
    def of(cls, document: Table) -> "Handout":
        steps = [dict(step) for step in document["step"]]
        notes = {str(number): step.pop("notes", "") for number, step in enumerate(steps, 1)}
        written = {number: text for number, text in notes.items() if text.strip()}
        return cls(toml_of(document | {"step": steps}), written)

    @classmethod
    def in_link(cls, script: str, notes: str = "") -> "Handout":
        text = unpacked(script, MOST_CHARACTERS)
        return cls(text, read_notes(unpacked(notes, MOST_CHARACTERS)) if notes else {})

    @property
    def name(self) -> str:
        return f"link-{fingerprint_of(self.text)}"

    def link_values(self, with_notes: bool = False) -> Values:
        notes = {"notes": packed(json.dumps(self.notes))} if with_notes else {}
        return {"lesson": self.name, "script": packed(self.text), **notes}


def read_notes(text: str) -> Notes:
    try:
        return {number: note.strip() for number, note in json.loads(text).items()}
    except (ValueError, AttributeError, RecursionError):
        raise InputError(words("It is damaged or cut short.")) from None
