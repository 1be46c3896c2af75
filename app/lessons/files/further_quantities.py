"""The numbers of tests, intervals, checks and groups that a lesson's text may name."""

from collections.abc import Callable
from functools import partial

from app.lessons.files.live import Live, Quantity, Undefined, known
from app.text.numbers import places_for
from app.views.groups.models import Models, models_of
from app.views.parts.estimates import se_format
from regression_core import groups
from regression_core.inference import (
    Estimate,
    intercept_test,
    margins,
    slope_test,
    typical_residual,
)
from regression_core.influence import Influence, influence
from regression_core.student_t import critical_t


def test_of(live: Live) -> Estimate:
    return known(slope_test(live.fit, live.state.plot.level / 100))


def _intercept_test(live: Live) -> Estimate:
    return known(intercept_test(live.fit))


def _band_end(band: int, side: int, live: Live, x: float) -> float:
    reach = known(margins(live.fit, x, live.state.plot.level / 100))[band]
    return known(live.fit.line).predict(x) + side * reach


def _influence(live: Live) -> Influence:
    return known(influence(live.points.sums, *live.spot))


def _models(live: Live) -> Models:
    return models_of(live.state, live.rest, live.held)


def _group(live: Live, number: float) -> int:
    if not 1 <= number <= len(_models(live).fits):
        raise Undefined
    return int(number) - 1


def _total(model: int, live: Live) -> float:
    return _models(live).totals[model]


def _gap(live: Live) -> Estimate:
    return known(groups.gap(_models(live).fits, 0, 1))


def _group_height(live: Live, number: float, x: float) -> float:
    return known(_models(live).lines[1][_group(live, number)]).predict(x)


def _places(count: int) -> Callable[[Live], int]:
    return lambda _: count


def _as_s(live: Live) -> int:
    return places_for(typical_residual(live.rest.data.points.fit) or 1.0, 3)


def _as_slope(live: Live) -> int:
    return live.digits.slope.places


def _as_intercept(live: Live) -> int:
    return live.digits.intercept.places


def _as_y(live: Live) -> int:
    return live.digits.y.places


FURTHER_NUMBERS = {
    "s": Quantity(lambda live: typical_residual(live.fit), _as_s),
    "SE": Quantity(lambda live: test_of(live).se, lambda live: se_format(live.digits).places),
    "SE_a": Quantity(lambda live: _intercept_test(live).se, _as_intercept),
    "t_a": Quantity(lambda live: _intercept_test(live).t, _places(2)),
    "p_a": Quantity(lambda live: _intercept_test(live).p, _places(3)),
    "df": Quantity(lambda live: test_of(live).df, _places(0)),
    "t": Quantity(lambda live: test_of(live).t, _places(2)),
    "p": Quantity(lambda live: test_of(live).p, _places(3)),
    "F": Quantity(lambda live: known(test_of(live).t) ** 2, _places(2)),
    "t_star": Quantity(
        lambda live: critical_t(test_of(live).df, live.state.plot.level / 100), _places(3)
    ),
    "low": Quantity(lambda live: test_of(live).low, _as_slope),
    "high": Quantity(lambda live: test_of(live).high, _as_slope),
    "mean_low": Quantity(partial(_band_end, 0, -1), _as_y, 1),
    "mean_high": Quantity(partial(_band_end, 0, 1), _as_y, 1),
    "one_low": Quantity(partial(_band_end, 1, -1), _as_y, 1),
    "one_high": Quantity(partial(_band_end, 1, 1), _as_y, 1),
    "leverage": Quantity(lambda live: _influence(live).leverage, _places(3)),
    "cooks": Quantity(lambda live: _influence(live).cooks, _places(3)),
    "ten_to": Quantity(lambda _, power: 10.0**power, _places(3), 1),
    "common_slope": Quantity(lambda live: groups.common_slope(_models(live).fits), _as_slope),
    "gap": Quantity(lambda live: _gap(live).value, _as_y),
    "gap_SE": Quantity(lambda live: _gap(live).se, _as_y),
    "group_mean": Quantity(lambda live, at: _models(live).fits[_group(live, at)].mean_y, _as_y, 1),
    "group_slope": Quantity(
        lambda live, at: _models(live).fits[_group(live, at)].slope, _as_slope, 1
    ),
    "group_height": Quantity(_group_height, _as_y, 2),
    **{
        f"total_{name}": Quantity(partial(_total, model), lambda live: live.digits.total.places)
        for model, name in enumerate(("one", "parallel", "separate"))
    },
}
