"""Read a column of times, such as 0:30, 1:02:10 or 9:15 pm."""

import re
from array import array
from itertools import pairwise
from typing import NamedTuple

from app.data.table import Remark
from app.reader.cells import SURE_POINT
from app.reader.forms import CLOCK_PATTERN
from app.reader.measures import Measures, as_array, as_numerals, example

HOUR, DAY = 3_600, 86_400
_LONGEST_STEP = 6 * HOUR  # between neighbouring rows that run through midnight
_BARE_SECONDS = re.compile(rf"[0-5]?\d(?:[.,{SURE_POINT}]\d{{1,9}})?")
_NAMES_HOURS = re.compile(r"h:mm(?!:)|\b(?:hours?|hrs?|h|clock|of day|bed ?time|wake|uhrzeit)\b")
_NAMES_MINUTES = re.compile(r"m:ss|\b(?:min\w*|sec\w*|s|pace|lap|split|elapsed|duration)\b")


class Clock(NamedTuple):
    """A time in seconds. The two differ only for a time such as 9:30."""

    minutes_first: float
    hours_first: float
    is_of_day: bool = False  # it says am or pm


def read_clock(cell: str) -> Clock | None:
    if not CLOCK_PATTERN.fullmatch(cell):
        return None
    digits = cell.rstrip("apmAPM. \u202f\xa0")
    first, *rest = map(float, digits.replace(",", ".").split(":"))
    if any(part >= 60 for part in rest):
        return None
    seconds = sum(part * size for part, size in zip(rest, (60, 1), strict=False))
    if digits != cell:
        seconds += (first % 12 + 12 * ("p" in cell.lower())) * HOUR
        return Clock(seconds, seconds, True) if first <= 12 else None
    seconds += first * HOUR
    if len(rest) == 2:
        return Clock(seconds, seconds)
    short = round(first * 60 + rest[0], 9)
    return Clock(short, seconds if digits[-3] == ":" else short)  # only seconds have decimals


def read_clocks(cells: list[str], name: str) -> Measures | None:
    known = {cell: read_clock(cell) for cell in set(cells)}
    if not any(known.values()):
        return None
    bare = _bare_seconds(known)
    known |= {cell: Clock(value, value) for cell, value in bare.items()}
    clocks = [known[cell] for cell in cells]
    present = [clock for clock in clocks if clock]
    seconds = as_array([clock and clock.minutes_first for clock in clocks])
    of_day = as_array([clock and clock.hours_first for clock in clocks])
    has_wrapped = _unwrap_midnight(of_day)
    hours = array("d", [value / HOUR for value in of_day])
    has_bare = any(bare.values())
    is_open = not has_bare and any(clock.minutes_first != clock.hours_first for clock in present)
    is_of_day = any(clock.is_of_day for clock in present)
    if not is_open and not has_bare:
        seconds = of_day

    shown = next((i for i, c in enumerate(clocks) if c and c.hours_first and ":" in cells[i]), None)
    shown = clocks.index(present[0]) if shown is None else shown
    in_seconds = example("seconds", cells[shown], seconds[shown]), seconds
    in_hours = example("hours", cells[shown], hours[shown]), hours
    has_hours = is_of_day or (is_open and _looks_like_hours(present, name))
    (remark, values), other = (in_hours, in_seconds) if has_hours else (in_seconds, in_hours)
    wrapped = (Remark("past_midnight"),) if has_wrapped and (has_hours or not is_open) else ()
    is_guess = is_open and not is_of_day
    return Measures(as_numerals(cells, values), (remark, *wrapped), other if is_guess else None)


def across_days(dates: Measures, times: Measures) -> Measures:
    """Let a logger's column of times count on through the days in the column before it."""
    if not dates.remarks or dates.remarks[0].kind not in ("days", "day_first", "month_first"):
        return times
    kind = times.remarks[0].kind if times.remarks else None
    if kind != "hours" and (kind != "seconds" or times.other):
        return times
    day, days = 24 if kind == "hours" else DAY, dates.numerals.values
    clock = times.numerals.values
    values = array("d", [d * day + time % day for d, time in zip(days, clock, strict=True)])
    known = [value for value in values if value == value]
    distinct = {d for d in days if d == d}
    is_log = 1 < len(distinct) < len(known) and all(a < b for a, b in pairwise(known))
    if not is_log or len(known) < times.numerals.number_count:
        return times
    remarks = times.remarks[0], Remark("past_midnight")
    return times._replace(numerals=times.numerals._replace(values=values), remarks=remarks)


def _bare_seconds(known: dict[str, Clock | None]) -> dict[str, float]:
    """58.2 beside 1:02.5 is in seconds, but 9 beside 9:30 may not be. 0 is 0 in any unit."""
    bare = {
        cell: float(cell.replace(",", ".").replace(SURE_POINT, "."))
        for cell in known
        if _BARE_SECONDS.fullmatch(cell)
    }
    shortest = min(clock.minutes_first for clock in known.values() if clock)
    if shortest < 120 and max(bare.values(), default=0) > 24:
        return bare
    return {cell: value for cell, value in bare.items() if not value}


def _looks_like_hours(clocks: list[Clock], name: str) -> bool:
    """A stopwatch starts near 0 or gives odd seconds; a timetable has round times within a day."""
    if _NAMES_HOURS.search(name.lower()):
        return True
    times = [clock.hours_first for clock in clocks]
    is_round = all(time % 300 == 0 and time < DAY for time in times)
    return is_round and times[0] >= 6 * HOUR and not _NAMES_MINUTES.search(name.lower())


def _unwrap_midnight(times: "array[float]") -> bool:
    """Make 23:50, 00:10 twenty minutes apart, if all neighbours are then close. True if it did."""
    rows = [row for row, time in enumerate(times) if time == time]
    steps = [times[later] - times[row] for row, later in pairwise(rows)]
    if not any(abs(step) > _LONGEST_STEP for step in steps) or max(times[i] for i in rows) >= DAY:
        return False
    if any(_LONGEST_STEP < abs(step) < DAY - _LONGEST_STEP for step in steps):
        return False
    days = 0
    for row, step in zip(rows[1:], steps, strict=True):
        days -= round(step / DAY)
        times[row] += days * DAY
    return True
