"""What one cell holds: a number in some notation, a missing-value mark, or text.

Cells are judged by their shape, the text with every digit made 0. A column of 50,000 numbers has
only a handful of shapes, so the patterns here run a handful of times.
"""

# Nothing here is translated: these are words to look for in files.

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

NUMBER, BLANK, MISSING, TEXT = range(4)

# A workbook's true numbers are written with this decimal separator, which cannot mean thousands.
SURE_POINT = "\u066b"
MINUS_SIGNS = "\u2212\u2013\u2012\u2010\u2011\uff0d"
GROUP_MARKS = " \xa0\u202f\u2009\u2007'\u2019"
INVISIBLE = "\u200b\u200e\u200f\u202a\u202c\ufeff"


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


CURRENCIES = word_set(
    "$ € £ ¥ ￥ ₹ ₩ ₽ ₺ ₪ ₫ ₦ ₱ ฿ ₴ ¢ R$ US$ A$ C$ CA$ AU$ NZ$ HK$ MX$ S$ Rs Rs. Rp kr kr. zł Kč "
    "Ft Fr. CHF USD EUR GBP INR JPY CAD AUD BRL CNY SEK NOK DKK PLN 円 元"
)
UNITS = word_set(
    "mm cm m km in ft mi mg g kg lb lbs oz ml mL l L ms s sec min h hr hrs hours days years yrs "
    "° °C °F m² m³ cm² km² m/s km/h mph mpg kcal kWh Hz mA mV bpm ppm pts points"
)
_MISSING_MARKS = word_set(
    "na n/a n.a. n.a <na> nan -nan null none nil missing . .. ... … * ** - -- --- – — − ? : \\n "
    "#n/a #na #n/d #nv #null! #div/0! #value! #ref! #name? #num! #spill! #calc! ._"
) | {f".{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"}  # Stata and SAS

_LONGEST_NUMBER = 120
_ZEROED = bytes.maketrans(b"123456789", b"0" * 9)
_OTHER_DIGIT = re.compile("[０-９，٠-٩۰-۹०-९]")
_PLAIN_DIGITS = str.maketrans("．，；％＋（）٬", ".,;%+()'") | {
    ord(zero) + digit: ord("0") + digit for zero in "０٠۰०" for digit in range(10)
}
_TIDY = str.maketrans(
    dict.fromkeys(MINUS_SIGNS, "-") | dict.fromkeys(GROUP_MARKS, " ") | dict.fromkeys(INVISIBLE, "")
)
_PARTS = re.compile(
    rf"([^0]*?)([.,]?0(?:[0.,{SURE_POINT}]| (?=0))*+)((?:[eE][-+]?0++)?)([^0]*+)", re.DOTALL
)
_SIGNS = re.compile(r'[-+()="]')
_SIGN_PLACES = {("", ""), ("-", ""), ("+", ""), ("(", ")"), ("", "-"), ('="', '"')}
_DIGITS = (
    r"(?:0*+|0{1,3}(?:G000)++|0{1,2}(?:G00)+G000|0{1,3}(?: 000)++)(?:D(?:(?:000 )++0{1,3}|0*+))?"
)
_WITH_POINT = re.compile(_DIGITS.replace("G", ",").replace("D", f"[.{SURE_POINT}]"))
_WITH_COMMA = re.compile(_DIGITS.replace("G", r"\.").replace("D", f"[,{SURE_POINT}]"))


class Notation(NamedTuple):
    """How a number is written."""

    decimal: str  # the decimal mark that it must be using, if it shows
    doubtful: str  # a mark that could be a decimal mark or a thousands separator, as in 1,234
    affix: str  # its currency, unit or percent sign
    is_irregular: bool = False  # "5-" for −5, or an accountant's "$ -" for zero


def with_plain_digits(text: str) -> str:
    """Full-width, Arabic and Devanagari digits, and their punctuation, as ASCII."""
    if text.isascii() or not _OTHER_DIGIT.search(text):
        return text
    return text.translate(_PLAIN_DIGITS)


def shape_of(text: str) -> str:
    # bytes.translate stays fast on text that is not ASCII; str.translate does not.
    return text.encode("utf-8", "replace").translate(_ZEROED).decode()


def kind_of(cell: str) -> int:
    return kind_of_shape(shape_of(cell[: _LONGEST_NUMBER + 1]))


def is_number(cell: str) -> bool:
    return kind_of(cell) == NUMBER


def count_numbers(cells: Iterable[str]) -> int:
    return list(map(kind_of, cells)).count(NUMBER)


@lru_cache(maxsize=2048)
def kind_of_shape(shape: str) -> int:
    if not (bare := shape.strip()):
        return BLANK
    if bare.lower() in _MISSING_MARKS:
        return MISSING
    return NUMBER if notation_of(shape) else TEXT


def notation_of(shape: str) -> Notation | None:
    if len(shape) > _LONGEST_NUMBER:
        return None
    if shape.rstrip().endswith(("'", "\u2019")) and not shape.lstrip().startswith("'"):
        return None  # feet or minutes, not a separator of thousands
    notation = _notation(shape.translate(_TIDY).strip())
    return notation if notation and notation.affix in shape else None  # "5 m-s" is not in ms


def _notation(shape: str) -> Notation | None:
    if "0" not in shape:
        currency = shape.replace("-", "", 1).strip()
        is_zero = "-" in shape and currency in CURRENCIES
        return Notation("", "", currency, is_irregular=True) if is_zero else None
    if not (parts := _PARTS.fullmatch(shape)):
        return None
    before, digits, exponent, after = parts.groups()
    signs = "".join(_SIGNS.findall(before)), "".join(_SIGNS.findall(after))
    prefix, suffix = _SIGNS.sub("", before).strip(), _SIGNS.sub("", after).strip()
    affix = prefix or suffix
    is_known = not affix or affix in CURRENCIES or affix in ("%", "‰") or suffix in UNITS
    if signs not in _SIGN_PLACES or (prefix and suffix) or not is_known or digits.endswith(","):
        return None
    if prefix and before.rstrip().endswith("-") and prefix.isalpha() and " " not in before:
        return None  # a code such as "CAD-12"
    with_point, with_comma = _WITH_POINT.fullmatch(digits), _WITH_COMMA.fullmatch(digits)
    is_irregular = signs == ("", "-")
    if with_point and with_comma:
        mark = "," if "," in digits else "." if "." in digits else ""
        if exponent:
            return Notation(mark, "", affix, is_irregular)
        return Notation("", mark, affix, is_irregular)
    if with_point or with_comma:
        return Notation("." if with_point else ",", "", affix, is_irregular)
    return None
