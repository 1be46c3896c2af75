"""Read a column of dates as the time since the earliest of them."""

import re
from array import array
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from app.data.table import Kind, Remark
from app.reader.clocks import DAY, HOUR, read_clock
from app.reader.forms import DATE_PATTERN, MONTHS
from app.reader.measures import Measures, as_array, as_numerals
from app.reader.numerals import Numerals, shortened

_PIECES = re.compile(r"(\d+)(?:st|nd|rd|th)?|([^\W\d]+)")
_COMPACT = re.compile(r"((?:19|20)\d\d)(\d\d)(\d\d)")
_SCHOOL_YEAR = re.compile(r"\d\d(\d\d)[-/](\d\d)")
_NAMES_DATES = re.compile(r"date|day|datum|fecha|ymd|yyyy", re.IGNORECASE)
_COMMON_YEAR, _LEAP_YEAR = 1_001, 1_004  # stand in where none is written
_CENTURY_PIVOT = 69  # as POSIX reads two-digit years


class _Written(NamedTuple):
    year: int | None
    month: int
    day: int
    is_either_way: bool = False  # 01/02/2024, which is held here with the month first
    seconds: float = 0.0


def read_dates(cells: list[str]) -> Measures | None:
    known = _with_centuries({cell: _written(cell) for cell in set(cells)})
    dates = [known[cell] for cell in cells]
    if not any(dates) or _are_school_years([cell for cell in known if known[cell]]):
        return None
    month_first = _moments(dates, is_day_first=False)
    if not any(each and each.is_either_way for each in dates):
        return _one_way(cells, month_first)
    day_first = _moments(dates, is_day_first=True)
    if month_first.count(None) != day_first.count(None) or month_first == day_first:
        return _one_way(cells, min(month_first, day_first, key=lambda times: times.count(None)))
    readings = [_since(cells, month_first, "month_first"), _since(cells, day_first, "day_first")]
    if readings[0][1].tobytes() == readings[1][1].tobytes():  # all on one day
        return _one_way(cells, month_first)
    if _oddness(day_first) < _oddness(month_first):
        readings.reverse()
    (remark, values), other = readings
    return Measures(as_numerals(cells, values), (remark,), other)


def read_compact_dates(text: str, name: str, plain: Numerals) -> Measures | None:
    """20240105, where the column's name says that it is a date and every number could be one."""
    if not _NAMES_DATES.search(name):
        return None
    cells = [cell.strip() for cell in text.split("\n")]
    found = [_COMPACT.fullmatch(cell) for cell in cells]
    dates = [parts and _Written(int(parts[1]), int(parts[2]), int(parts[3])) for parts in found]
    times = _moments(dates, is_day_first=False)
    if len(times) - times.count(None) < plain.number_count:
        return None
    remark, values = _since(cells, times, "days")
    other = remark._replace(kind="plain"), plain.values
    return Measures(as_numerals(cells, values), (remark,), other)


def _written(cell: str) -> _Written | None:
    if not (parts := DATE_PATTERN.fullmatch(cell)) or not (day := _calendar(parts["date"])):
        return None
    if not parts["clock"]:
        return day
    if not (clock := read_clock(parts["clock"])):
        return None
    return day._replace(seconds=clock.hours_first - _zone_offset(parts["zone"] or "+0"))


def _zone_offset(zone: str) -> int:
    digits = zone[1:].replace(":", "")
    hours, minutes = divmod(int(digits), 100) if len(digits) > 2 else (int(digits), 0)
    return (hours * HOUR + minutes * 60) * (-1 if zone[0] == "-" else 1)


def _calendar(text: str) -> _Written | None:
    pieces = _PIECES.findall(text.lower())
    digits = [number for number, _ in pieces if number]
    numbers = list(map(int, digits))
    if name := next((word for _, word in pieces if word), ""):
        if not (month := MONTHS.get(name)):
            return None
        if len(digits[0]) == 4:
            return _Written(numbers[0], month, numbers[1] if len(numbers) > 1 else 1)
        if len(numbers) == 2:
            return _Written(numbers[1], month, numbers[0])
        if pieces[0][1] and "-" in text:  # Jan-24, as Excel writes a month
            return _Written(numbers[0], month, 1)
        return _Written(None, month, numbers[0])
    if len(digits[0]) == 4:
        return _Written(numbers[0], numbers[1], numbers[2] if len(numbers) > 2 else 1)
    if len(numbers) == 2:
        return _Written(numbers[1], numbers[0], 1)
    if "." in text:  # nobody who writes points puts the month first
        return _Written(numbers[2], numbers[1], numbers[0])
    return _Written(numbers[2], numbers[0], numbers[1], is_either_way=True)


def _with_centuries(known: dict[str, _Written | None]) -> dict[str, _Written | None]:
    """Two-digit years go where they lie closest together: 58, 99 and 04 are 1958 to 2004."""
    years = {each.year for each in known.values() if each and each.year is not None}
    if not (short := sorted(year for year in years if year < 100)):
        return known
    _, earliest = max(pairwise([short[-1] - 100, *short]), key=lambda gap: gap[1] - gap[0])
    is_last_century = earliest >= _CENTURY_PIVOT or earliest > short[0]
    start = earliest + (1_900 if is_last_century else 2_000)
    full: dict[int | None, int] = {year: start + (year - earliest) % 100 for year in short}
    return {
        cell: each and each._replace(year=full.get(each.year, each.year))
        for cell, each in known.items()
    }


def _are_school_years(cells: list[str]) -> bool:
    """2010-11 and 2011-12 are not November and December."""
    spans = map(_SCHOOL_YEAR.fullmatch, cells)
    return all(span and (int(span[1]) + 1) % 100 == int(span[2]) for span in spans)


def _moments(dates: list[_Written | None], is_day_first: bool) -> list[float | None]:
    """Seconds from a fixed day, or None where there is no such date."""
    has_leap_day = any(each and (each.month, each.day) == (2, 29) for each in dates)
    assumed_year = _LEAP_YEAR if has_leap_day else _COMMON_YEAR
    has_years = any(each and each.year for each in dates)
    times: list[float | None] = []
    latest_month = 0
    for each in dates:
        if each is None or (has_years and not each.year):
            times.append(None)
            continue
        year, month, day, is_either_way, seconds = each
        if is_either_way and is_day_first:
            month, day = day, month
        if not has_years and latest_month - month >= 10:  # from December into January
            assumed_year += 1
        latest_month = month
        try:
            days = date(year or assumed_year, month, day).toordinal()
        except ValueError:
            times.append(None)
        else:
            times.append(days * DAY + seconds)
    return times


def _oddness(times: list[float | None]) -> tuple[bool, bool, float]:
    """Dates are likelier to be in order, then to be firsts of months, then to be close together."""
    known = [time for time in times if time is not None]
    steps = [later - time for time, later in pairwise(known)]
    is_ordered = min(steps, default=0) >= 0 or max(steps) <= 0
    are_firsts = all(date.fromordinal(max(1, int(time // DAY))).day == 1 for time in known)
    return not is_ordered, not are_firsts, max(known) - min(known)


def _one_way(cells: list[str], times: list[float | None]) -> Measures | None:
    if not (known := [time for time in times if time is not None]):
        return None
    is_brief = any(time % DAY for time in known) and max(known) - min(known) < DAY
    remark, values = _since(cells, times, "elapsed" if is_brief else "days")
    return Measures(as_numerals(cells, values), (remark,))


def _since(
    cells: list[str], times: list[float | None], kind: Kind
) -> "tuple[Remark, array[float]]":
    first = min((time for time in times if time is not None), default=None)
    unit = 1 if kind == "elapsed" else DAY
    # Rounding drops the error of holding a fraction of a second beside two thousand years.
    values = [None if t is None or first is None else round(t - first, 4) / unit for t in times]
    return Remark(kind, (shortened(cells[times.index(first)]),)), as_array(values)
