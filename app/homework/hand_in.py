"""A hand-in: what was answered, as a code that survives an assignment box. It holds no marks.

Version 1 is "LSQ1.", base32 of zlib of JSON, and ".END". Base32 has nothing that an editor would
turn into a dash or italics, and white space in it is ignored. The JSON is a list: the lesson's
name, edition and title; the attempt's id; the student's name; the seed; the number of practice
problems; and {step: [[answer, changes], …]}.
"""

import base64
import json
import re
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from app.lessons.play.marks import Try, Work
from app.state.link_values import MOST_SEED
from app.state.packing import inflated
from app.state.records import MOST_PROBLEMS
from app.text.catalogue import words
from app.text.errors import InputError
from app.text.users_text import printable

LONGEST_NAME = 80
_MOST_BYTES = 500_000
_LINE = 32
_CODE = re.compile(r"LSQ(\d)\.((?:(?!LSQ\d\.)[A-Z2-7\s])*+)(\.\s*+E\s*N\s*D)?", re.IGNORECASE)


class HandIn(NamedTuple):
    lesson: str
    edition: str
    title: str
    attempt: str  # tells one browser's work from another's
    student: str
    work: Work

    @property
    def code(self) -> str:
        seed, tries, length = self.work
        fields = [*self[:5], seed, length, {step: tries[step] for step in tries if tries[step]}]
        content = json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
        letters = base64.b32encode(zlib.compress(content.encode(errors="replace"), 9)).decode()
        letters = letters.rstrip("=")
        lines = (letters[start : start + _LINE] for start in range(0, len(letters), _LINE))
        return "LSQ1." + "\n".join(lines) + ".END"


def _clean(text: str) -> str:
    return text.encode(errors="replace").decode()


def _tries(stored: object) -> list[Try]:
    match stored:
        case [[str(), str()]] | [[str(), str()], [str(), str()]]:
            return [Try(*map(_clean, each)) for each in stored]
    raise ValueError


def _decoded(letters: str) -> HandIn:
    letters = "".join(letters.split()).upper()
    content = base64.b32decode(letters + "=" * (-len(letters) % 8))
    match json.loads(inflated(content, _MOST_BYTES)):
        case [str(), str(), str(), str(), str(), int(seed), int(length), dict(tries)] as fields if (
            0 <= seed <= MOST_SEED and 0 <= length <= MOST_PROBLEMS
        ):
            texts = (printable(_clean(text[:LONGEST_NAME])) for text in fields[:5])
            lesson, edition, title, attempt, student = texts
            work = Work(seed, {int(step): _tries(each) for step, each in tries.items()}, length)
            return HandIn(lesson, edition, title, attempt, student, work)
    raise ValueError


def hand_ins_in(text: str) -> Iterator[HandIn | InputError]:
    """Each that begins in `text`, or why it cannot be read."""
    for version, letters, ending in _CODE.findall(text):
        if version != "1":
            yield InputError(words("It is from a newer version of this site."))
        elif not ending:
            yield InputError(words("Its code is cut short or was changed."))
        else:
            try:
                yield _decoded(letters)
            except (ValueError, RecursionError):
                yield InputError(words("Its code is damaged."))
