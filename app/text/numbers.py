"""The one place where numbers become text, and typed text becomes numbers."""

import math
from collections.abc import Callable, Sequence

LARGEST = 1e50
SMALLEST = 1e-50
UNDEFINED = "—"
MASK = "?"

# Lifts a tie such as 1.005, which floats hold just below the half, so it rounds away from zero.
_TIE_NUDGE = 1 + 1e-14
_MOST_PLACES = 12
_PLAIN = [f"z.{places}f" for places in range(_MOST_PLACES + 1)]
_GROUPED = [f"z,.{places}f" for places in range(_MOST_PLACES + 1)]


class InputError(ValueError):
    """Something typed or linked that cannot be used. The message is for the student."""


def fixed(value: float, places: int, significant: int = 5) -> str:
    """`value` to a number of decimal places, with a real minus and never "−0.00".

    One too large or too small for that is written with an exponent, to `significant` digits.
    """
    if -999.0 < value < 999.0 and places <= _MOST_PLACES:  # grouping is slow, and none is needed
        return f"{value * _TIE_NUDGE:{_PLAIN[places]}}".replace("-", "−")
    if places > _MOST_PLACES or not -1e13 < value < 1e13:
        if abs(value) < 0.5 * 10.0**-places:
            return "0"
        if places > _MOST_PLACES and abs(value) < 1e13:
            significant = min(12, max(4, places + magnitude(value) + 1))
        text = format(value * (1 + 4e-16), f".{significant - 1}e")
        return text.replace("+", "").replace("-", "−")
    nudge = _TIE_NUDGE if -1e9 < value < 1e9 else 1 + 4e-16
    return format(value * nudge, _GROUPED[places]).replace("-", "−")


def trimmed(value: float, places: int) -> str:
    """As `fixed`, with every digit that a calculator needs but no trailing zeros or year commas."""
    if -1e4 < value < 1e4 and places <= _MOST_PLACES:
        text = f"{value * _TIE_NUDGE:{_PLAIN[places]}}".replace("-", "−")
        return text.rstrip("0").rstrip(".") if places else text
    text = fixed(value, places, 14)
    if "e" in text:
        digits, _, exponent = text.partition("e")
        return f"{digits.rstrip('0').rstrip('.')}e{exponent}"
    if places and "." in text:
        text = text.rstrip("0").rstrip(".")
    return text.replace(",", "") if -1e4 < value < 1e4 else text


def as_read(text: str) -> float:
    """The number that a student keys into a calculator on reading `text`."""
    return float(text.replace("−", "-").replace(",", ""))


def bracketed(text: str) -> str:
    """A number as it stands after an operator or under a power."""
    return f"({text})" if text[0] == "−" else text


def exact(value: float) -> str:
    """The shortest text that reads back as the same float, for links and fields."""
    return repr(value + 0.0).removesuffix(".0").replace("+", "")


def magnitude(value: float) -> int:
    return math.floor(math.log10(abs(value))) if value else 0


def places_for(value: float, significant: int) -> int:
    """The decimal places that show `value` to so many significant digits."""
    return max(0, significant - 1 - magnitude(value))


def operands(
    values: Sequence[float], formula: Callable[..., float], places: int, result_places: int
) -> list[str]:
    """`values` to the fewest places, from `places` up, with which `formula` comes out right."""
    wanted = fixed(formula(*values), result_places)
    for more in range(8):
        texts = [fixed(value, places + more) for value in values]
        if fixed(formula(*map(as_read, texts)), result_places) == wanted:
            break
    return texts


def checked(value: float, text: str) -> float:
    """`value`, if it is of a size whose squares and slopes a float can hold."""
    if value and not SMALLEST <= abs(value) <= LARGEST:
        raise InputError(f"{quoted(text)} is not a number between 1e−50 and 1e50 in size.")
    return value + 0.0


def typed_number(text: str) -> float:
    """A number as typed on any keyboard: any dash for minus, a point or a comma for decimals."""
    plain = "".join(text.split()).replace("−", "-").replace("–", "-")
    whole, comma, fraction = plain.lstrip("+-").partition(",")
    if comma and "." in fraction and len(fraction.partition(".")[0]) % 4 == 3:
        plain = plain.replace(",", "")
    elif len(fraction) == 3 and (whole + fraction).isdigit() and whole[:1] > "0" and len(whole) < 4:
        raise InputError(
            f"{quoted(text)} could mean two things. Type {whole}{fraction} or {whole}.{fraction}."
        )
    try:
        value = float(plain.replace(",", ".").replace("_", "?"))
    except ValueError:
        raise InputError(f"{quoted(text)} is not a number. Type one such as −2.5.") from None
    return checked(value, text)


def quoted(text: str) -> str:
    return f"“{text[:40]}…”" if len(text) > 40 else f"“{text}”"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def grouped(count: int) -> str:
    return f"{count:,}"
