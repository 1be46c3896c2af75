"""Round ticks for an axis: of plain numbers, of logarithms, or the names of groups."""

import math

from app.data.domain import Domain, Scale, snapped, step_at_most
from app.text.catalogue import words
from app.text.numbers import magnitude, places_for, trimmed
from app.text.users_text import shortened

Ticks = list[tuple[float, str]]
_LONGEST_LEVEL = 16
# Translators: after a number on an axis: 10¹², 10⁹ and 10⁶.
_LARGE_UNITS = (1e12, words("T")), (1e9, words("B")), (1e6, words("M"))


def ticks(domain: Domain, most: float, whole: bool = False) -> Ticks:
    low, high = domain
    step = step_at_most((high - low) / max(2.0, most) * 2.2)
    if whole:
        step = max(1.0, step)
    places = -magnitude(step) if max(-low, high) >= 1e13 else max(0, -magnitude(step))
    counts = range(math.ceil(low / step - 1e-6), math.floor(high / step + 1e-6) + 1)
    values = [snapped(count * step, step) for count in counts]
    for size, letter in _LARGE_UNITS:
        if size <= max(-low, high) < 1e15 and step >= size / 100:
            return [(value, trimmed(value / size, 2) + letter * bool(value)) for value in values]
    return [(value, trimmed(value, places)) for value in values]


def _log_ticks(domain: Domain, most: float) -> Ticks:
    """In the original units."""
    low, high = max(domain[0], -60), min(domain[1], 60)
    if high - low < 1e-9:
        return []
    if high - low < 0.9:
        plain = ticks((10**low, 10**high), 0.8 * most)
        return [(math.log10(value), text) for value, text in plain if value > 0]
    digits: tuple[int, ...] = (
        (1, 2, 5) if 3 * (high - low) <= most + 1 or high - low < 1.4 else (1,)
    )
    if len(digits) == 1 and high - low < 2.5:
        digits = (1, 3)
    stride = math.ceil((high - low) / max(3.0, most))
    powers = (power for power in range(math.floor(low), math.floor(high) + 1) if not power % stride)
    values = (float(f"{digit}e{power}") for power in powers for digit in digits)
    found = ((math.log10(value), trimmed(value, places_for(value, 1))) for value in values)
    return [(place, text) for place, text in found if low <= place <= high]


def ticks_on(scale: Scale, domain: Domain, most: float, whole: bool = False) -> Ticks:
    if scale.levels:
        return [
            (place, shortened(name, _LONGEST_LEVEL))
            for place, name in enumerate(scale.levels)
            if domain[0] <= place <= domain[1]
        ]
    if not scale.has_ticks:
        return []
    return _log_ticks(domain, most) if scale.is_log else ticks(domain, most, whole)
