"""How many digits each quantity gets. They are chosen at rest, so nothing jumps during a drag."""

from functools import lru_cache

from app.data.dataset import Dataset
from app.data.domain import Domain, drag_step
from app.data.points import Points
from app.text.numbers import (
    MASK,
    UNDEFINED,
    Figure,
    figure,
    fixed,
    magnitude,
    places_for,
    rounded,
    trimmed,
)
from regression_core import Fit
from regression_core.rounding import is_perfect, is_uncorrelated

_DUST = 1e-12  # the share of a number that arithmetic on floats leaves in doubt
_MOST_TYPED_DIGITS = 8  # more than this came from a machine


@lru_cache(maxsize=32)
def _datum(value: float, places: int) -> str:
    is_cut = value != round(value, places)
    is_typed = is_cut and value == float(format(value, f".{_MOST_TYPED_DIGITS}g"))
    return trimmed(value, places_for(value, _MOST_TYPED_DIGITS) if is_typed else places)


class Format:
    """One quantity's way of being shown. Results hide behind a mask for "predict first"."""

    __slots__ = ("masked", "places")

    def __init__(self, places: int, masked: bool) -> None:
        self.places, self.masked = places, masked

    def of(self, value: float | None) -> str:
        if value is None:
            return UNDEFINED
        return MASK if self.masked else fixed(value, self.places)

    def short(self, value: float | None, more: int = 0) -> str:
        if value is None:
            return UNDEFINED
        return MASK if self.masked else trimmed(value, self.places + more)

    def tidy(self, value: float) -> str:
        """As `short`, except that thousands are grouped, as in the readout."""
        return self.of(value) if abs(value) >= 1000 else self.short(value)

    def never_zero(self, value: float) -> str:
        """As `of`, with more places for a value that would otherwise pass for 0."""
        if self.masked:
            return MASK
        is_lost = 0 < abs(value) < 0.5 * 10.0**-self.places
        return fixed(value, places_for(value, 2) if is_lost else self.places)

    def datum(self, value: float) -> str:
        """A coordinate, with every digit that a person gave it."""
        return _datum(value, self.places)

    def figure(self, value: float, more: int = 0) -> Figure:
        return Figure(MASK) if self.masked else figure(value, self.places + more)

    def padded_figure(self, value: float) -> Figure:
        return Figure(self.of(value), None if self.masked else rounded(value, self.places))


def ratio_places(value: float) -> int:
    """Three, or as many as keep an r or r² from passing for 0 or 1."""
    size = abs(value)
    gap = min(size, 1 - size)
    if gap > 0.0005 or gap < _DUST:
        return 3
    return next(places for places in range(3, 15) if 0 < rounded(size, places) < 1)


def places_along(domain: Domain) -> int:
    span = domain[1] - domain[0]
    if span >= 20_000:
        return min(0, places_for(span, 4))
    return max(2, -magnitude(drag_step(domain)), 2 - magnitude(span))


def _with_last_digit(value: float, places: int) -> int:
    """One more place, if that shows `value` exactly: −1.125 rather than −1.13."""
    shorter, longer = rounded(value, places), rounded(value, places + 1)
    return places + (shorter != longer == rounded(value, places + 5))


def _slope_places(fit: Fit, x_domain: Domain, y_domain: Domain) -> int:
    # Far from X = 0 the slope needs more places for the rounded line to stay near the points.
    visible_change = (y_domain[1] - y_domain[0]) / max(map(abs, x_domain)) / 75
    places = max(2, -magnitude(visible_change)) if visible_change < 1e9 else 0
    if fit.slope is None or is_uncorrelated(fit):
        return places
    return _with_last_digit(fit.slope, max(places, places_for(fit.slope, 2)))


def _intercept_places(fit: Fit, y_places: int) -> int:
    if fit.line is None or fit.mean_x is None or fit.mean_y is None:
        return y_places
    intercept, slope = fit.line
    scale = abs(fit.mean_y) + abs(slope * fit.mean_x) + (fit.sd_y or 0.0)
    if abs(intercept) > scale * 1e-9 and not rounded(intercept, y_places):
        return places_for(intercept, 2)
    return _with_last_digit(intercept, y_places)


class Digits:
    def __init__(self, points: Points, x_domain: Domain, y_domain: Domain, masked: bool) -> None:
        fit, y_span = points.fit, y_domain[1] - y_domain[0]
        x_places, y_places = places_along(x_domain), places_along(y_domain)
        self.spread = fit.ss_y or y_span * y_span / 4  # what a total is large or small against
        total_places = places_for(self.spread, 4)
        if fit.ss_residual and fit.ss_residual > self.spread * 1e-9:
            total_places = max(total_places, places_for(fit.ss_residual, 3))
        self.masked = masked
        self.x, self.y = Format(x_places, False), Format(y_places, False)  # coordinates
        self.x_result, self.y_result = Format(x_places, masked), Format(y_places, masked)
        self.intercept = Format(_intercept_places(fit, y_places), masked)
        self.slope = Format(_slope_places(fit, x_domain, y_domain), masked)
        self.total = Format(total_places, masked)
        self.sds = Format(2, masked)

    def ratio(self, value: float | None) -> str:
        if value is None:
            return UNDEFINED
        return MASK if self.masked else fixed(value, ratio_places(value))

    def least_total(self, fit: Fit) -> str:
        least = fit.ss_residual
        if least is None or (fit.r2 == 1 and is_perfect(fit)):
            return self.total.of(least)
        return self.total.never_zero(least)


_remembered = lru_cache(maxsize=4)(Digits)


def digits_for(data: Dataset, masked: bool) -> Digits:
    return _remembered(data.points, data.x_domain, data.y_domain, masked)
