"""The stretch of numbers that an axis shows, and round steps along it."""

import math
from functools import lru_cache
from typing import NamedTuple

from app.text.numbers import magnitude

Domain = tuple[float, float]
BLANK: Domain = (0.0, 10.0)
_LEAST_SHARE = 0.25  # of an axis, that points must span to be told apart


class Scale(NamedTuple):
    """What the numbers along an axis stand for."""

    is_log: bool = False
    levels: tuple[str, ...] = ()  # the names of 0, 1 and so on
    has_ticks: bool = True

    @property
    def is_measured(self) -> bool:
        return self.has_ticks and len(self.levels) <= 2


PLAIN_SCALES = Scale(), Scale()
BARE = Scale(has_ticks=False)


def step_at_most(size: float) -> float:
    """The largest of 1, 2, 5, 10, 20… (or 0.5, 0.2…) that is no larger than `size`."""
    power = magnitude(size * (1 + 1e-9))
    steps = (float(f"{digit}e{power}") for digit in (5, 2))
    return next((step for step in steps if step <= size * (1 + 1e-9)), float(f"1e{power}"))


@lru_cache(maxsize=8)
def drag_step(domain: Domain) -> float:
    """A round step with at least 100 of its kind across the axis."""
    return step_at_most((domain[1] - domain[0]) / 100)


def snapped(value: float, step: float) -> float:
    """The multiple of `step` nearest to `value`, free of float dust."""
    count = round(value / step)
    if 1e-9 <= step <= 1.0 and -1e13 < count < 1e13 and (parts := round(1 / step)) * step == 1.0:
        return count / parts  # rounded once, and far quicker than going through text
    return float(format(count * step, ".15g"))


def snapped_within(value: float, step: float, domain: Domain) -> float:
    low, high = domain
    if not low + step <= value <= high - step:
        first, last = math.ceil(low / step - 1e-6), math.floor(high / step + 1e-6)
        value = min(max(value, first * step), last * step)
    return snapped(value, step)


def clamped(value: float, domain: Domain) -> float:
    return min(max(value, domain[0]), domain[1])


def around(low: float, high: float, margin: float = 0.1) -> Domain:
    """A round domain that shows `low` to `high` with room to drag beyond them."""
    size = max(abs(low), abs(high))
    # A span that floats can barely tell apart would leave no steps to draw or drag by.
    span = max(high - low, size * 1e-10) if high > low else size or 10.0
    room = span * (margin if high > low else 0.5)
    step = step_at_most(span / 8)
    start = math.floor((low - room) / step + 1e-6) * step
    end = math.ceil((high + room) / step - 1e-6) * step
    if start < 0 < low - span / 40:
        start = 0.0  # scores and sizes need no negative numbers
    return snapped(start, step), snapped(end, step)


def _share(domain: Domain, values: Domain) -> float:
    return (values[1] - values[0]) / (domain[1] - domain[0])


def is_squashed(domain: Domain, values: Domain, values_before: Domain) -> bool:
    """Whether a change in the range of the values has left them in a small part of the axis."""
    share, share_before = _share(domain, values), _share(domain, values_before)
    has_lost_an_outlier = share < 0.5 and share < 0.7 * share_before
    return values != values_before and share > 0 and (share < _LEAST_SHARE or has_lost_an_outlier)


def fitted(usual: Domain, values: Domain) -> Domain:
    """`usual` if it shows the range of the values well, and otherwise a domain around them."""
    holds_them = usual[0] <= values[0] and values[1] <= usual[1]
    return usual if holds_them and not 0 < _share(usual, values) < _LEAST_SHARE else around(*values)


def widened(domain: Domain, low: float, high: float) -> Domain:
    """`domain`, grown only on a side where `low` or `high` falls outside it."""
    if domain[0] <= low and high <= domain[1]:
        return domain
    start, end = around(min(low, domain[0]), max(high, domain[1]), 0.03)
    return start if low < domain[0] else domain[0], end if high > domain[1] else domain[1]
