"""The numbers and words that a lesson's text may name, each read from the live State."""

from collections.abc import Callable
from typing import NamedTuple

from app.lessons.files.further_quantities import FURTHER_NUMBERS, test_of
from app.lessons.files.live import Live, Quantity, known
from app.text.notation import equation, in_plain
from app.text.numbers import fixed, listed, places_for, trimmed
from app.views.digits import ratio_places
from app.views.parts.estimates import p_text, with_sign
from app.views.predict.settings import PredictSettings

MOST_LISTED = 8
UNBROKEN_EQUALS = "\u00a0=\u00a0"  # so that "X = 6" stays on one line


def shown(value: float, places: int) -> str:
    return trimmed(value, places) if places else fixed(value, 0)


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
    **FURTHER_NUMBERS,
}


def _equation(live: Live, a: float, b: float) -> str:
    return equation(shown(a, _as_height(live)), shown(b, _as_slope(live)), live.state.page.notation)


def _miss_sizes(live: Live, number: float) -> str:
    misses = live.misses_from(live.given(number))
    sizes = [shown(abs(miss), _as_y(live)) for miss in misses[:MOST_LISTED]]
    return listed(sizes) + "…" * (len(misses) > MOST_LISTED)


def _axis_name(live: Live, axis: int) -> str:
    return live.state.data.names[axis] or in_plain(("`X`", "`Y`")[axis], live.state.page.notation)


class Wording(NamedTuple):
    write: Callable[..., str]
    arguments: int = 0


WORDS = {
    "equation": Wording(_equation, 2),
    "given_misses": Wording(_miss_sizes, 1),
    "p_is": Wording(lambda live: with_sign(p_text(known(test_of(live).p))).replace(" ", "\u00a0")),
    "x_name": Wording(lambda live: _axis_name(live, 0)),
    "y_name": Wording(lambda live: _axis_name(live, 1)),
}
