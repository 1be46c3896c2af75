"""What is wrong with a lesson file, and where."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from app.text.catalogue import words
from app.text.users_text import quoted


class LessonError(ValueError):
    def __init__(self, cause: str, *places: str) -> None:
        super().__init__(": ".join((*places, cause)))
        self.cause, self.places = cause, places


@contextmanager
def within(place: str) -> Iterator[None]:
    try:
        yield
    except LessonError as error:
        raise LessonError(error.cause, place, *error.places) from None


def unknown(message: str, name: str, names: Collection[str]) -> LessonError:
    """`message` is a phrase with a hole for the name."""
    from difflib import get_close_matches

    if close := get_close_matches(name, names, 1):
        advice = words("Did you mean {name}?", name=quoted(close[0]))
    else:
        advice = words("Use one of {names}.", names=", ".join(names))
    return LessonError(f"{words(message, name=quoted(name))} {advice}")
