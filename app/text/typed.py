"""Numbers as people type them."""

import re

from app.text import numbers
from app.text.catalogue import words
from app.text.errors import InputError
from app.text.users_text import quoted

LARGEST = 1e50
SMALLEST = 1e-50
# With marks between its thousands, or lakhs. The other mark may then begin its decimals.
_GROUPED = re.compile(
    r"[-+]?[1-9]\d{0,2}(?P<mark>[.,])(?:\d{2,3}(?P=mark))*\d{3}(?:(?!(?P=mark))[.,]\d*)?"
)


def checked(value: float, text: str) -> float:
    """`value`, if it is of a size whose squares and slopes a float can hold."""
    if value and not SMALLEST <= abs(value) <= LARGEST:
        raise InputError(
            words("{text} is not a number between 1e−50 and 1e50 in size.", text=quoted(text))
        )
    return value + 0.0


def _not_a_number(text: str) -> InputError:
    return InputError(words("{text} is not a number. Type one such as −2.5.", text=quoted(text)))


def _without_spaces(text: str) -> str:
    """Spaces may follow a sign or part thousands, but "1 2" is two numbers and not twelve."""
    pieces = text.split()
    for before, after in zip(pieces, pieces[1:], strict=False):
        digits = len(after) - len(after.lstrip("0123456789"))
        if before[-1].isdigit() and digits and (digits != 3 or "." in before or "," in before):
            raise _not_a_number(text)
    return "".join(pieces)


def typed_number(text: str) -> float:
    """A number as typed on any keyboard: any dash for minus, a point or a comma for decimals."""
    if not text.strip():
        raise InputError(words("A number is needed here, such as −2.5."))
    plain = _without_spaces(text).replace("−", "-").replace("–", "-")
    if grouping := _GROUPED.fullmatch(plain):
        mark, is_alone = grouping["mark"], sum(map(plain.count, ".,")) == 1
        if is_alone and mark == numbers.marks.doubtful:
            raise InputError(
                words(
                    "{text} could mean two things. Type {whole} or {decimal}.",
                    text=quoted(text),
                    whole=plain.replace(mark, ""),
                    decimal=plain.replace(mark, numbers.marks.decimal),
                )
            )
        plain = plain if is_alone else plain.replace(mark, "")
    try:
        value = float(plain.replace(",", ".").replace("_", "?"))
    except ValueError:
        raise _not_a_number(text) from None
    return checked(value, text)


def typed_block(text: str) -> list[list[float]]:
    """One or two columns of numbers, as a spreadsheet copies them. Anything else gives no rows."""
    rows = [line.split("\t") for line in text.strip().splitlines()]
    may_be_csv = "," in text and "\t" not in text
    if may_be_csv or set(map(len, rows)) not in ({1}, {2}):
        return []
    try:
        return [list(map(typed_number, row)) for row in rows]
    except InputError:
        return []
