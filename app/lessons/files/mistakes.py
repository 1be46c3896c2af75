"""What is wrong with a lesson, and where. Every mistake is found in one reading."""

from collections.abc import Callable, Collection
from typing import NamedTuple, TypeVar

from app.text.catalogue import words, words_n
from app.text.numbers import grouped
from app.text.users_text import quoted

Read = TypeVar("Read")
_MOST_LISTED = 50


class LessonError(ValueError):
    """Its message is for the lesson's author."""


class Mistake(NamedTuple):
    step: int  # 0: above the first
    field: str  # such as "text" or "options.2.slip"
    cause: str
    is_of_shape: bool = False  # a key that no form could show, so only the file can be mended


def in_step(file_name: str, number: int) -> str:
    if not number:
        return file_name
    return words("{file}, step {number}", file=file_name, number=grouped(number))


def report(mistakes: list[Mistake], file_name: str) -> list[str]:
    lines = [
        ": ".join(filter(None, (in_step(file_name, step), field, cause)))
        for step, field, cause, _ in mistakes[:_MOST_LISTED]
    ]
    if (more := len(mistakes) - len(lines)) > 0:
        lines.append(words_n("And {count} more.", "And {count} more.", more))
    return lines


class Findings(NamedTuple):
    """Gathers the mistakes in one part of a lesson."""

    mistakes: list[Mistake]
    step: int = 0
    prefix: str = ""

    def inside(self, key: str, number: int) -> "Findings":
        return self._replace(prefix=f"{key}.{number}.")

    def note(self, key: str, error: LessonError, is_of_shape: bool = False) -> None:
        field = (self.prefix + key).rstrip(".")
        self.mistakes.append(Mistake(self.step, field, str(error), is_of_shape))

    def note_shape(self, key: str, error: LessonError) -> None:
        self.note(key, error, True)

    def read(self, key: str, read: Callable[[], Read], otherwise: Read) -> Read:
        try:
            return read()
        except LessonError as error:
            self.note(key, error)
            return otherwise


def unknown(message: str, name: str, names: Collection[str]) -> LessonError:
    """`message` is a phrase with a hole for the name."""
    from difflib import get_close_matches

    if close := get_close_matches(name[:40], names, 1, 0.6 * (len(names) > 1)):
        advice = words("Did you mean {name}?", name=quoted(close[0]))
    else:
        advice = words("Use one of {names}.", names=", ".join(names))
    return LessonError(f"{words(message, name=quoted(name))} {advice}")
