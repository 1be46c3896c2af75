"""Choose the two columns to plot first."""

# Nothing here is translated: these are words to look for in files.

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from app.data.table import Kind
from app.reader.cells import word_set

_WORD = re.compile(r"[A-Z]?[^\W\d_A-Z]+|[A-Z]+(?![a-z])|#")
_ID_ENDINGS = word_set("id identifier index idx zip zipcode postcode fips code phone key")
_ID_NAMES = word_set(
    "# no nr num number row rows rowname rownames obs observation case record serial sno sl s roll "
    "unnamed student subject participant respondent person patient pupil sample"
)
_CALENDAR_NAMES = word_set("year yr date timestamp month ano año année jahr")
_STOPWATCH_NAMES = word_set("t time zeit temps tiempo tempo seconds minutes")
_TIME_NAMES = _CALENDAR_NAMES | _STOPWATCH_NAMES | {"day", "week"}
_BEFORE = word_set("x pre pretest before baseline")
_AFTER = word_set("y post posttest after endline")
_DATES = ("days", "day_first", "month_first")
_CLOCKS = ("elapsed", "seconds", "hours")
_SAMPLE = 500

# From the best column to plot to the worst.
_NAMED, _MEASUREMENT, _CALENDAR, _COUNTER, _FLAG, _SPARSE, _IDENTIFIER, _CONSTANT = range(8)


class Candidate(NamedTuple):
    name: str
    values: Sequence[float]
    is_unnamed: bool  # a header left it without a name
    read_as: Kind | None
    is_plain: bool  # it holds plain numbers


def default_pair(columns: Sequence[Candidate], coded: int = 0) -> tuple[int, int]:
    """After these columns come so many of two groups, which are X where nothing else would be."""
    ranks = [_rank(column, index) for index, column in enumerate(columns)]
    if coded and sum(rank < _IDENTIFIER for rank in ranks) < 2:
        return len(columns), ranks.index(min(ranks))
    if sum(c.is_plain and rank <= _MEASUREMENT for c, rank in zip(columns, ranks, strict=True)) > 1:
        # Then a column of 3A, 4A is likelier to be classes than amperes.
        for index, column in enumerate(columns):
            if column.read_as == "unit" and not column.is_plain:
                ranks[index] = max(ranks[index], _COUNTER)
    best, *others = sorted(range(len(columns)), key=ranks.__getitem__)
    partner = next((i for i in others[:20] if _overlap(columns[best], columns[i])), others[0])
    x, y = sorted((best, partner))
    positions = [index for index in (x, y) if _words_in(columns[index].name)[:1] in (["x"], ["y"])]
    if len(positions) == 1:  # beside a time, x is a position and not the name of an axis
        times = (
            index
            for index, column in enumerate(columns)
            if index != positions[0]
            and (
                _is_time(column) or (index < positions[0] and names_time(column.name, _TIME_NAMES))
            )
        )
        if (time := next(times, None)) is not None:
            return time, positions[0]
    return (y, x) if _side(columns[x]) > _side(columns[y]) else (x, y)


def counts_up(values: Sequence[float]) -> bool:
    first = values[0]
    return first.is_integer() and all(value == first + i for i, value in enumerate(values))


def names_time(name: str, known: frozenset[str] = _STOPWATCH_NAMES) -> bool:
    return not known.isdisjoint(_words_in(name)[:2])


def _words_in(name: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(name)]


def _rank(column: Candidate, index: int) -> int:
    values = column.values
    sample = values[:: len(values) // _SAMPLE + 1]
    numbers = [value for value in sample if value == value]
    distinct = set(numbers)
    parts = _words_in(column.name)
    is_whole = all(map(float.is_integer, distinct))
    is_counter = len(values) > 2 and counts_up(values)
    if column.name.lower() in ("x", "y"):
        # R names a row-number column X when it reads back its own file.
        return _COUNTER if column.name == "X" and index == 0 and is_counter else _NAMED
    if not distinct or (len(distinct) == 1 and len(numbers) > 1 and len(set(values)) == 1):
        return _CONSTANT
    if column.read_as in _DATES or (column.read_as in _CLOCKS and "timestamp" in parts):
        return _CALENDAR
    if column.read_as in _CLOCKS or (":" in column.name and "time" in parts):  # Run 1: Time
        return _MEASUREMENT
    is_row_name = column.is_unnamed and index == 0
    if is_whole and (is_row_name or _is_id_name(parts, len(distinct) == len(numbers))):
        return _IDENTIFIER
    if len(numbers) < len(sample) / 4 or column.is_unnamed:
        return _SPARSE
    if len(distinct) <= 2 and (len(numbers) > 3 or distinct == {0, 1}):
        return _FLAG
    if len(parts) == 1 and parts[0] in _CALENDAR_NAMES:
        return _CALENDAR
    return _COUNTER if is_counter and (index == 0 or len(values) > 9) else _MEASUREMENT


def _is_id_name(parts: list[str], is_unique: bool) -> bool:
    if not parts:
        return False
    if parts[0] == "id" or parts[-1] == "id":
        return True
    # "Price index" and "Number" can be measurements, so these must also never repeat.
    is_code = parts[-1] in _ID_ENDINGS and (parts[-1] != "index" or len(parts) == 1)
    return is_code or (is_unique and _ID_NAMES.issuperset(parts))


def _overlap(first: Candidate, second: Candidate) -> bool:
    return any(a == a and b == b for a, b in zip(first.values, second.values, strict=True))


def _is_time(column: Candidate) -> bool:
    """Whether a column says when each row was measured, rather than how long something took."""
    if column.read_as in (*_DATES, "elapsed"):
        return True
    if not names_time(column.name, _TIME_NAMES) and column.read_as not in _CLOCKS:
        return False
    return all(a < b for a, b in pairwise(value for value in column.values if value == value))


def _side(column: Candidate) -> int:
    """Negative for a column that belongs on the x axis, positive for the y axis."""
    if column.read_as in (*_DATES, "elapsed") or (column.read_as in _CLOCKS and _is_steady(column)):
        return -1
    parts = set(_words_in(column.name))
    return bool(parts & _AFTER) - bool(parts & _BEFORE)


def _is_steady(column: Candidate) -> bool:
    """Readings taken at even intervals."""
    return len({round(b - a, 6) for a, b in pairwise(column.values)}) == 1
