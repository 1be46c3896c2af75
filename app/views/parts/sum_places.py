"""The decimal places of the sums that a fit is worked out from by hand."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from app.data.points import Points
from app.text.numbers import MOST_DIGITS, magnitude, places_for, rounded
from app.views.digits import Digits

_MOST_LOOKED_AT = 60  # enough to tell how many places a column was given to


class ColumnPlaces(NamedTuple):
    value: int  # every digit of a person's data
    deviation: int
    mean: int


class SumPlaces(NamedTuple):
    x: ColumnPlaces
    y: ColumnPlaces
    xx: int  # of the squared deviations
    yy: int
    xy: int


def _is_exact(value: float, places: int) -> bool:
    return math.isclose(value, rounded(value, places), rel_tol=1e-13)


def _places_given(values: Sequence[float]) -> int:
    looked_at = {*values[:_MOST_LOOKED_AT], *values[-_MOST_LOOKED_AT:]} - {0.0}
    largest = max(map(abs, looked_at), default=1.0)
    places = places_for(largest, 1)
    for value in looked_at:
        while round(value, places) != value and places + magnitude(largest) < MOST_DIGITS - 1:
            places += 1
    return places


def _column(
    values: Sequence[float], mean: float, sd: float, usual: int, given: bool
) -> ColumnPlaces:
    value = max(usual, _places_given(values)) if given else usual
    deviation = max(value, places_for(sd, 3)) if sd else value
    if _is_exact(mean, deviation + 1) and not _is_exact(mean, deviation):
        deviation += 1
    return ColumnPlaces(value, deviation, deviation + 2)


def _product_places(size: float, most: int, is_exact: Callable[[int], bool]) -> int:
    """Three digits of a typical product, or more where that spares all rounding."""
    usual = (
        max(places_for(size, 3), 2) if size < 1000 else places_for(size, 5 if size > 1e12 else 3)
    )
    tried = range(usual, min(most, 7 - magnitude(size)) + 1)
    return next(filter(is_exact, tried), usual)


@lru_cache(maxsize=2)
def sum_places(points: Points, digits: Digits, is_generated: bool) -> SumPlaces:
    fit, count = points.fit, max(1, len(points))
    mean_x, mean_y = fit.mean_x or 0.0, fit.mean_y or 0.0
    x = _column(points.xs, mean_x, fit.sd_x or 0.0, digits.x.places, not is_generated)
    y = _column(points.ys, mean_y, fit.sd_y or 0.0, digits.y.places, not is_generated)
    are_means_exact = _is_exact(mean_x, x.deviation) and _is_exact(mean_y, y.deviation)
    across = [rounded(value - mean_x, x.deviation) for value in points.xs[:_MOST_LOOKED_AT]]
    up = [rounded(value - mean_y, y.deviation) for value in points.ys[:_MOST_LOOKED_AT]]

    def places(size: float, first: list[float], second: list[float], most: int) -> int:
        def is_exact(tried: int) -> bool:
            pairs = zip(first, second, strict=True)
            return all(_is_exact(left * right, tried) for left, right in pairs)

        return _product_places(size / count, most if are_means_exact else -MOST_DIGITS, is_exact)

    return SumPlaces(
        x,
        y,
        places(fit.ss_x, across, across, 2 * x.deviation),
        places(fit.ss_y, up, up, 2 * y.deviation),
        places(math.sqrt(fit.ss_x) * math.sqrt(fit.ss_y), across, up, x.deviation + y.deviation),
    )
