"""Readers for the values in a link, and their writer. A button that sets one uses them too."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from app.text.catalogue import words
from app.text.errors import InputError
from app.text.numbers import exact, grouped
from app.text.typed import checked
from app.text.users_text import quoted
from regression_core import Line

MOST_SEED = 2**63
_LONGEST_WORD = 80
Read = TypeVar("Read")


def _float(text: str) -> float:
    try:
        # A query turns the plus of "1e+3" into a space.
        return float(text.strip().replace("e ", "e").replace("−", "-").replace("_", "?"))
    except ValueError:
        raise InputError(words("{text} is not a number.", text=quoted(text))) from None


def number(text: str) -> float:
    return checked(_float(text), text)


def coefficient(text: str) -> float:
    """A slope or an intercept, which can be far larger or smaller than the points are."""
    value = _float(text)
    if not abs(value) <= 1e90:
        raise InputError(words("{text} is not a number below 1e90 in size.", text=quoted(text)))
    return value + 0.0


def numbers(text: str, count: int, read: Callable[[str], float] = number) -> list[float]:
    parts = text.split(",")
    if len(parts) != count:
        raise InputError(
            words(
                "{text} should be {wanted} numbers with commas between them.",
                text=quoted(text),
                wanted=grouped(count),
            )
        )
    return [read(part) for part in parts]


def number_within(low: float, high: float) -> Callable[[str], float]:
    def read(text: str) -> float:
        if not low <= (value := number(text)) <= high:
            raise InputError(
                words(
                    "{text} is not between {low} and {high}.",
                    text=quoted(text),
                    low=exact(low),
                    high=exact(high),
                )
            )
        return value

    return read


def whole(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        value = int(text) if text.isdecimal() and len(text) < 30 else number(text)
        if value != int(value) or not low <= value <= high:
            raise InputError(
                words(
                    "{text} is not a whole number from {low} to {high}.",
                    text=quoted(text),
                    low=grouped(low),
                    high=grouped(high),
                )
            )
        return int(value)

    return read


def one_of(*choices: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        if text not in choices:
            listed = ", ".join(filter(None, choices))
            raise InputError(
                words("{text} is not one of {choices}.", text=quoted(text), choices=listed)
            )
        return text

    return read


def names(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, text.split(","))))


def some_of(choices: tuple[str, ...]) -> Callable[[str], tuple[str, ...]]:
    return lambda text: tuple(map(one_of(*choices), names(text)))


def or_none(read: Callable[[str], Read]) -> Callable[[str], Read | None]:
    return lambda text: read(text) if text else None


def switch(text: str) -> bool:
    return one_of("0", "1")(text) == "1"


def straight_line(text: str) -> Line:
    return Line(*numbers(text, 2, coefficient))


def word(text: str) -> str:
    if len(text) > _LONGEST_WORD or not text.isprintable():
        raise InputError(words("{text} is too long or is not plain text.", text=quoted(text)))
    return text


def value_at(values: Mapping[str, str], key: str, read: Callable[[str], Read]) -> Read:
    try:
        return read(values[key])
    except InputError as error:
        raise InputError(
            words("The link’s {key} cannot be used. {cause}", key=quoted(key), cause=str(error))
        ) from None


def written(value: object) -> str:
    if isinstance(value, tuple):
        return (";" if value and isinstance(value[0], tuple) else ",").join(map(written, value))
    if isinstance(value, bool):
        return str(int(value))
    return exact(value) if isinstance(value, float) else "" if value is None else str(value)
