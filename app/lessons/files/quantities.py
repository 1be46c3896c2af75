"""The numbers and words that a lesson's text may name, each read from the live State."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple, TypeVar

from app.state.state import State
from app.text.markup import NOTHING, Markup
from app.text.notation import equation, in_plain
from app.text.numbers import fixed, places_for, trimmed
from app.views.digits import digits_for, ratio_places
from app.views.fit.settings import FitSettings
from app.views.parts.sum_places import SumPlaces, sum_places
from app.views.predict.settings import PredictSettings
from app.views.registry import view_named
from regression_core import Line, residuals

MOST_LISTED = 8
UNBROKEN_EQUALS = "\u00a0=\u00a0"  # so that "X = 6" stays on one line
Known = TypeVar("Known")


class Undefined(ArithmeticError):
    """The points, as they now stand, give no such number."""


def known(value: Known | None) -> Known:
    if value is None:
        raise Undefined
    return value


def shown(value: float, places: int) -> str:
    return trimmed(value, places) if places else fixed(value, 0)


class Live:
    """One frame's State. Decimal places come from `rest`, so they hold still during a drag."""

    def __init__(
        self, state: State, rest: State, point: int | None = None, sentence: Markup = NOTHING
    ) -> None:
        self.state, self.rest, self.sentence = state, rest, sentence
        self.points, self.fit = state.data.points, state.data.points.fit
        self.point = point if state.plot.selected is None else state.plot.selected
        self.digits = digits_for(rest.data, rest.page.masked)

    @property
    def sums(self) -> SumPlaces:
        return sum_places(self.rest.data.points, self.digits, self.rest.data.source.is_generated)

    @property
    def line(self) -> Line:
        return known(view_named(self.state.plot.view).line(self.state))

    @property
    def spot(self) -> tuple[float, float]:
        if self.point is None or self.point >= len(self.points):
            raise Undefined
        return self.points.xs[self.point], self.points.ys[self.point]

    @cached_property
    def misses(self) -> list[float]:
        return self.misses_from(self.line)

    def misses_from(self, line: Line) -> list[float]:
        return known(residuals(self.points.xs, self.points.ys, line) or None)

    def given(self, number: float) -> Line:
        lines = self.state.of(FitSettings).compared
        if not 1 <= number <= len(lines) or not self.fit.n:
            raise Undefined
        return lines[int(number) - 1]

    def least_given(self) -> int:
        numbers = range(1, len(self.state.of(FitSettings).compared) + 1)
        return known(min(numbers, key=lambda at: self.fit.total(self.given(at)), default=None))


class Quantity(NamedTuple):
    read: Callable[..., float | None]
    places: Callable[[Live], int]
    arguments: int = 0


def _whole(_: Live) -> int:
    return 0


def _as_x(live: Live) -> int:
    return live.digits.x.places


def _as_y(live: Live) -> int:
    return live.digits.y.places


def _as_height(live: Live) -> int:
    return live.digits.intercept.places


def _as_slope(live: Live) -> int:
    return live.digits.slope.places


def _as_total(live: Live) -> int:
    return live.digits.total.places


def _as_sd(sd: float | None) -> int:
    return places_for(sd or 1.0, 3)


NUMBERS = {
    "n": Quantity(lambda live: live.fit.n, _whole),
    "a": Quantity(lambda live: live.fit.intercept, _as_height),
    "b": Quantity(lambda live: live.fit.slope, _as_slope),
    "b_long": Quantity(lambda live: live.fit.slope, lambda live: _as_slope(live) + 2),
    "r": Quantity(lambda live: live.fit.r, lambda live: ratio_places(live.fit.r or 0.0)),
    "r2": Quantity(lambda live: live.fit.r2, lambda live: ratio_places(live.fit.r2 or 0.0)),
    "M_X": Quantity(lambda live: live.fit.mean_x, lambda live: live.sums.x.deviation),
    "M_Y": Quantity(lambda live: live.fit.mean_y, lambda live: live.sums.y.deviation),
    "SD_X": Quantity(
        lambda live: live.fit.sd_x, lambda live: _as_sd(live.rest.data.points.fit.sd_x)
    ),
    "SD_Y": Quantity(
        lambda live: live.fit.sd_y, lambda live: _as_sd(live.rest.data.points.fit.sd_y)
    ),
    "SS_X": Quantity(lambda live: live.fit.ss_x, lambda live: live.sums.xx),
    "SS_Y": Quantity(lambda live: live.fit.ss_y, _as_total),
    "SP": Quantity(lambda live: live.fit.sp, lambda live: live.sums.xy),
    "SS_residual": Quantity(lambda live: live.fit.ss_residual, _as_total),
    "SS_regression": Quantity(lambda live: live.fit.ss_regression, _as_total),
    "predict": Quantity(lambda live, x: known(live.fit.line).predict(x), _as_height, 1),
    "at": Quantity(lambda live: live.state.of(PredictSettings).at, _as_x),
    "at2": Quantity(lambda live: live.state.of(PredictSettings).second_at, _as_x),
    "X": Quantity(lambda live: live.spot[0], lambda live: live.sums.x.value),
    "Y": Quantity(lambda live: live.spot[1], lambda live: live.sums.y.value),
    "Yhat": Quantity(lambda live: live.line.predict(live.spot[0]), _as_height),
    "residual": Quantity(lambda live: live.spot[1] - live.line.predict(live.spot[0]), _as_height),
    "line_a": Quantity(lambda live: live.line.intercept, _as_height),
    "line_b": Quantity(lambda live: live.line.slope, _as_slope),
    "line_total": Quantity(lambda live: live.fit.total(live.line), _as_total),
    "above": Quantity(lambda live: sum(miss for miss in live.misses if miss > 0), _as_y),
    "below": Quantity(lambda live: sum(miss for miss in live.misses if miss < 0), _as_y),
    "given_a": Quantity(lambda live, at: live.given(at).intercept, _as_height, 1),
    "given_b": Quantity(lambda live, at: live.given(at).slope, _as_slope, 1),
    "given_total": Quantity(lambda live, at: live.fit.total(live.given(at)), _as_total, 1),
    "least_given": Quantity(Live.least_given, _whole),
}


def _equation(live: Live, a: float, b: float) -> str:
    return equation(shown(a, _as_height(live)), shown(b, _as_slope(live)), live.state.page.notation)


def _miss_sizes(live: Live, number: float) -> str:
    misses = live.misses_from(live.given(number))
    sizes = [shown(abs(miss), _as_y(live)) for miss in misses[:MOST_LISTED]]
    return ", ".join(sizes) + "…" * (len(misses) > MOST_LISTED)


def _axis_name(live: Live, axis: int) -> str:
    return live.state.data.names[axis] or in_plain(("`X`", "`Y`")[axis], live.state.page.notation)


class Wording(NamedTuple):
    write: Callable[..., str]
    arguments: int = 0


WORDS = {
    "equation": Wording(_equation, 2),
    "given_misses": Wording(_miss_sizes, 1),
    "x_name": Wording(lambda live: _axis_name(live, 0)),
    "y_name": Wording(lambda live: _axis_name(live, 1)),
}
