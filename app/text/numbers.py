"""The one place where numbers become text. Nothing reads that text back: see `rounded`."""

import math
import re
from collections.abc import Iterable
from typing import NamedTuple

UNDEFINED = "—"
MASK = "?"
MOST_DIGITS = 15  # that a float holds for certain

# Lifts a tie such as 1.005, which floats hold just below the half, so it rounds away from zero.
_TIE_NUDGE = 1 + 1e-14
_USUAL_PLACES = 6
_MOST_PLAIN_PLACES = 8
_PLAIN = [f"z.{places}f" for places in range(_USUAL_PLACES + 1)]
_GROUPED = [f"z,.{places}f" for places in range(_USUAL_PLACES + 1)]
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_BEFORE_THE_THOUSANDS, _TWOS = re.compile(r"[\d,]+(?=,\d{3}\b)"), re.compile(r"\B(?=(?:\d\d)+$)")
# Beyond these sizes a power of ten is easier to read than a run of digits.
_LARGE, _SMALL = 1e13, 1e-5


class Figure(NamedTuple):
    """A number as it is shown, and as a student would key it into a calculator."""

    text: str
    value: float | None = None  # None: hidden or undefined


class Marks(NamedTuple):
    """How a language writes numbers."""

    decimal: str = "."
    thousands: str = ","
    doubtful: str = ","  # people may type it before three digits as either of those
    has_lakhs: bool = False  # 12,34,567


marks = Marks()
_is_as_python_writes = True


def use_marks(chosen: Marks) -> None:
    global marks, _is_as_python_writes
    marks, _is_as_python_writes = chosen, chosen == Marks()


def _with_marks(text: str) -> str:
    if "," in text:
        if marks.has_lakhs:
            text = _BEFORE_THE_THOUSANDS.sub(
                lambda run: _TWOS.sub(",", run[0].replace(",", "")), text
            )
        text = text.replace(",", marks.thousands)
    return text.replace(".", marks.decimal)


def listed(numbers: Iterable[str]) -> str:
    return (", " if marks.decimal == "." else "; ").join(numbers)


def magnitude(value: float) -> int:
    return math.floor(math.log10(abs(value))) if value else 0


def places_for(value: float, significant: int) -> int:
    """The places that show `value` to so many digits. Only very large numbers get fewer than 0."""
    places = significant - 1 - magnitude(value)
    return places if abs(value) >= _LARGE else max(0, places)


def rounded(value: float, places: int) -> float:
    """The number that `fixed` and `trimmed` show. Ties round away from zero."""
    if -1e4 < value < 1e4 and places <= _USUAL_PLACES:
        return round(value * _TIE_NUDGE, places) + 0.0
    size = magnitude(value)
    has_digits_to_spare = size + places < 11
    nudge = _TIE_NUDGE if has_digits_to_spare else 1 + 4e-16
    return round(value * nudge, min(places, MOST_DIGITS - 1 - size)) + 0.0


def _digits_and_power(value: float, places: int, most_digits: int) -> tuple[str, str]:
    shown = rounded(value, places)
    size = magnitude(shown)
    if not shown:
        return format(0, f".{places if 0 <= places <= _MOST_PLAIN_PLACES else 0}f"), ""
    is_small = abs(shown) < _SMALL and places > _MOST_PLAIN_PLACES
    if places >= 0 and abs(shown) < _LARGE and not is_small:
        return format(shown, f",.{min(places, MOST_DIGITS - 1 - size)}f").replace("-", "−"), ""
    digits, _, power = format(shown, f".{min(most_digits - 1, size + places)}e").partition("e")
    return digits.replace("-", "−"), "×10" + str(int(power)).translate(_RAISED)


def fixed(value: float, places: int) -> str:
    """`value` to a number of decimal places, with a real minus and never "−0.00"."""
    if -1e5 < value < 1e5 and 0 <= places <= _USUAL_PLACES:
        form = _PLAIN if -999.0 < value < 999.0 else _GROUPED  # grouping is slow
        text = f"{value * _TIE_NUDGE:{form[places]}}".replace("-", "−")
    else:
        text = "".join(_digits_and_power(value, places, 5))
    return text if _is_as_python_writes else _with_marks(text)


def trimmed(value: float, places: int) -> str:
    """As `fixed`, with every digit that a calculator needs but no trailing zeros or year commas."""
    if -1e4 < value < 1e4 and 0 <= places <= _USUAL_PLACES:
        text = f"{value * _TIE_NUDGE:{_PLAIN[places]}}".replace("-", "−")
        text = text.rstrip("0").rstrip(".") if places else text
        return text if _is_as_python_writes else _with_marks(text)
    digits, power = _digits_and_power(value, places, MOST_DIGITS)
    if "." in digits:
        digits = digits.rstrip("0").rstrip(".")
    return _with_marks(digits.replace(",", "") if -1e4 < value < 1e4 else digits) + power


def figure(value: float, places: int) -> Figure:
    return Figure(trimmed(value, places), rounded(value, places))


def exact(value: float) -> str:
    """The shortest text that reads back as the same float, for links and files."""
    return repr(value + 0.0).removesuffix(".0").replace("+", "")


def as_typed(value: float, significant: int = MOST_DIGITS) -> str:
    """A number as a person would type it into a field."""
    if _SMALL / 1000 <= abs(value) < _SMALL * 10:  # where Python would turn to an exponent
        plain = format(value, f".{significant - 1 - magnitude(value)}f").rstrip("0")
    else:
        plain = exact(float(format(value, f".{significant}g")))
    return _with_marks(plain.replace("-", "−"))


def grouped(count: int) -> str:
    return _with_marks(f"{count:,}")


def bracketed(text: str) -> str:
    """A number as it stands after an operator or under a power."""
    return f"({text})" if text[0] == "−" or "×" in text else text


def as_term(text: str) -> str:
    """A number with the sign that joins it to a sum."""
    return f"− {text[1:]}" if text[:1] == "−" else f"+ {text}"
