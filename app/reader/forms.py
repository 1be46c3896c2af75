"""Cells that hold a value without being a bare number: dates, times, and amounts with a unit.

One such cell may as well be a name ("2019 sales", "5K"), so its column decides what it is.
"""

# Nothing here is translated: these are words to look for in files.

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from app.reader.cells import MINUS_SIGNS, NUMBER, SURE_POINT, TEXT, is_number, kind_of, shape_of

DATE, CLOCK, COMPOUND, MULTIPLE = "<date>", "<clock>", "<compound>", "<multiple>"

_MONTH_NAMES = (
    "january januar janvier enero ene", "february februar février febrero févr fev",
    "march märz mars marzo mär mrz", "april avril abril avr abr", "may mai mayo",
    "june juni juin junio", "july juli juillet julio juil", "august août agosto ago",
    "september septembre septiembre sept", "october oktober octobre octubre okt",
    "november novembre noviembre", "december dezember décembre diciembre dez déc dic",
)  # fmt: skip
MONTHS = {
    name: number
    for number, names in enumerate(_MONTH_NAMES, 1)
    for name in (names[:3], *names.split())
}
# Powers of ten.
MULTIPLIERS = {"k": 3, "thousand": 3, "m": 6, "mn": 6, "million": 6, "b": 9, "bn": 9, "billion": 9}

_MONTH = f"(?:{'|'.join(sorted(MONTHS, key=len, reverse=True))})\\.?"
_DAY = r"\d\d?(?:st|nd|rd|th|\.)?"
_YEAR = r"\d\d(?:\d\d)?"
_CLOCK = r"\d{1,4}:\d\d(?::\d\d)?(?:[.,]\d{1,9})?(?:\s?[ap]\.?m\.?)?|\d\d?\s?[ap]\.?m\.?"
_CALENDAR = (
    rf"\d{{4}}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/]\d\d?[-/]{_YEAR}|\d\d?\.\d\d?\.\d{{4}}|\d\d\.\d\d\.\d\d"
    rf"|{_DAY}[- /]{_MONTH}(?:,?[- /]{_YEAR})?|{_MONTH}[- ]{_DAY}(?:,?[- ]{_YEAR})?"
    rf"|{_MONTH}[- ]\d{{4}}|\d{{4}}-{_MONTH}(?:-\d\d?)?|\d{{4}}[-/]\d\d|\d\d?/\d{{4}}"
)
CLOCK_PATTERN = re.compile(_CLOCK, re.IGNORECASE)
DATE_PATTERN = re.compile(
    rf"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{{0,6}},? )?(?P<date>{_CALENDAR})"
    rf"(?:(?:,? +|T| at )(?P<clock>{_CLOCK}) ?(?:Z|UTC|GMT|[A-Z][SD]T)?"
    r"(?P<zone>[-+]\d\d?(?::?\d\d)?)?)?",
    re.IGNORECASE,
)
# An amount in a larger unit, a smaller one or both. The factor between them, and the smaller.
_PART = r"(\d{1,6}(?:\.\d{1,9})?) ?"
COMPOUNDS = (
    (re.compile(rf"""(?:{_PART}(?:['’′]|ft|feet) ?)?(?:{_PART}(?:["”″]|''|in)?)?"""), 12, "inches"),
    (re.compile(rf"(?:{_PART}(?:mins?|m) ?)?(?:{_PART}(?:secs?|s))?"), 60, "seconds"),
    (re.compile(rf"(?:{_PART}(?:hrs?|h) ?)?(?:{_PART}(?:mins?|m)?)?"), 60, "minutes"),
)
_UNIT_WORD = r"(?:[^\W\d_]|[°℃℉])[\w°/·⋅*^⁻()-]{0,15}\.?"
_UNIT_OPENING = r"(?:°|deg|degrees?|sq\.?|square|cubic|fl\.?|per|k?N|k?g)"
_AMOUNT = re.compile(
    rf"([^\d\s]{{0,4}}\s?[-{MINUS_SIGNS}]?\d(?:[\d.,{SURE_POINT}]|\s(?=\d))*+(?:[eE][-+]?\d++)?+)"
    rf"""\s?(/?(?:{_UNIT_OPENING} )?{_UNIT_WORD}|['’′"”″])"""
)
_LONGEST = 60


def form_of(cell: str) -> str:
    """DATE, CLOCK, COMPOUND, MULTIPLE, a unit, or "" for none of them."""
    return _form_of_shape(shape_of(cell.strip())) if len(cell) <= _LONGEST else ""


@lru_cache(maxsize=2048)
def _form_of_shape(shape: str) -> str:
    if "0" not in shape:
        return ""
    if DATE_PATTERN.fullmatch(shape):
        return DATE
    if CLOCK_PATTERN.fullmatch(shape):
        return CLOCK
    if any((parts := form.fullmatch(shape)) and all(parts.groups()) for form, _, _ in COMPOUNDS):
        return COMPOUND
    unit = split_unit(shape)[1]
    return MULTIPLE if unit.lower() in MULTIPLIERS else singular(unit)


def split_unit(cell: str) -> tuple[str, str]:
    """ "9.8 m/s2" as "9.8" and "m/s2". Any other cell comes back whole, with no unit."""
    parts = _AMOUNT.fullmatch(cell.strip()) if len(cell) <= _LONGEST else None
    return (parts[1], parts[2]) if parts and is_number(parts[1]) else (cell, "")


def singular(unit: str) -> str:
    """So that "1 drop" and "2 drops" share a unit, but "m" and "ms" do not."""
    return unit.lower().removesuffix("s") if len(unit) > 3 and unit.isalpha() else unit


def is_value(cell: str) -> bool:
    kind = kind_of(cell)
    return kind == NUMBER or (kind == TEXT and bool(form_of(cell)))


def count_values(cells: Iterable[str]) -> int:
    return sum(map(is_value, cells))


def count_as_numbers(rows: list[list[str]], kinds: list[list[int]]) -> None:
    """Change `kinds` from TEXT to NUMBER where a cell has the form that is usual in its column."""
    found: dict[int, dict[int, str]] = {}
    for index, row in enumerate(rows):
        for column, kind in enumerate(kinds[index]):
            if kind == TEXT and (form := form_of(row[column])):
                found.setdefault(column, {})[index] = form
    for column, forms in found.items():
        usual, count = Counter(forms.values()).most_common(1)[0]
        numbers = sum(row[column] == NUMBER for row in kinds if column < len(row))
        if count >= 2 and (count >= numbers or usual == MULTIPLE):
            for index, form in forms.items():
                if form == usual:
                    kinds[index][column] = NUMBER
