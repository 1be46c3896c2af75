"""How many digits each quantity gets. They are chosen at rest, so nothing jumps during a drag."""

from functools import lru_cache

from app.data.dataset import Dataset
from app.data.domain import Domain, drag_step
from app.data.points import Points
from app.text.numbers import MASK, UNDEFINED, fixed, magnitude, places_for, trimmed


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


def _places_along(domain: Domain) -> int:
    span = domain[1] - domain[0]
    return 0 if span >= 20_000 else max(2, -magnitude(drag_step(domain)), 2 - magnitude(span))


def _with_last_digit(value: float | None, places: int) -> int:
    """One more place, if that shows `value` exactly: −1.125 rather than −1.13."""
    ends_there = value is not None and trimmed(value, places + 1) == trimmed(value, places + 5)
    return places + (ends_there and trimmed(value or 0, places) != trimmed(value or 0, places + 1))


class Digits:
    def __init__(self, points: Points, x_domain: Domain, y_domain: Domain, masked: bool) -> None:
        fit = points.fit
        x_places, y_places = _places_along(x_domain), _places_along(y_domain)
        y_span = y_domain[1] - y_domain[0]
        # Far from X = 0 the slope needs more places for the rounded line to stay near the points.
        slope_places = max(2, -magnitude(y_span / max(map(abs, x_domain)) / 75))
        if fit.r is not None and abs(fit.r) > 0.1:
            slope_places = max(slope_places, places_for(fit.slope or 0, 2))
        self.spread = fit.ss_y or y_span * y_span / 4  # what a total is large or small against
        total_places = places_for(self.spread, 4)
        if fit.ss_residual and fit.ss_residual > self.spread * 1e-9:
            total_places = max(total_places, places_for(fit.ss_residual, 3))
        self.masked = masked
        self.x, self.y = Format(x_places, False), Format(y_places, False)  # coordinates
        self.x_result, self.y_result = Format(x_places, masked), Format(y_places, masked)
        self.intercept = Format(_with_last_digit(fit.intercept, y_places), masked)
        self.slope = Format(_with_last_digit(fit.slope, slope_places), masked)
        numbers = self.intercept.of(fit.intercept) + self.slope.of(fit.slope)
        self.equation_size = "smallest" if len(numbers) > 19 else "smaller" * (len(numbers) > 13)
        self.total = Format(total_places, masked)
        self.ratio = Format(3, masked)
        self.sds = Format(2, masked)


_remembered = lru_cache(maxsize=2)(Digits)


def digits_for(data: Dataset, masked: bool) -> Digits:
    return _remembered(data.points, data.x_domain, data.y_domain, masked)
