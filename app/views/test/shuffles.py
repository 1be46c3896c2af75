"""Shuffling Y a few times a frame. Each slope is kept as its t, to lie under the curve."""

from math import copysign, inf, sqrt
from operator import mul
from random import Random
from typing import NamedTuple

from app.data.points import Points
from app.state.state import State
from app.views.test.settings import Shuffled, TestSettings
from regression_core.inference import typical_residual
from regression_core.sampling import shuffled

MOST_POINTS = 2000  # more would stall a slow phone; Samples shuffles any number, with numpy
_VALUES_PER_FRAME = 1500


def _standardised(values: list[float], mean: float, ss: float) -> list[float]:
    size = sqrt(ss)
    return [(value - mean) / size for value in values]


def _more(points: Points, done: int, count: int) -> list[float]:
    fit, ts = points.fit, []
    xs = _standardised(points.xs.tolist(), fit.mean_x or 0.0, fit.ss_x)
    ys = _standardised(points.ys.tolist(), fit.mean_y or 0.0, fit.ss_y)
    for seed in range(done, done + count):
        r = sum(map(mul, xs, shuffled(ys, Random(seed))))
        ts.append(r * sqrt((fit.n - 2) / (1 - r * r)) if r * r < 1 else copysign(inf, r))
    return ts


def shuffled_ts(state: State) -> tuple[float, ...]:
    """Those of other points say nothing about these."""
    settings = state.of(TestSettings)
    is_current = settings.shuffled and settings.shuffled.of is state.data.points
    return settings.shuffled.ts[: settings.shuffles] if settings.shuffled and is_current else ()


def _still_wanted(state: State) -> int:
    settings, points = state.of(TestSettings), state.data.points
    if settings.part != "t" or len(points) > MOST_POINTS or not typical_residual(points.fit):
        return 0
    return settings.shuffles - len(shuffled_ts(state))


class _Shuffling(NamedTuple):
    points: Points
    is_brief: bool = False

    def advance(self, state: State, seconds: float) -> State:
        settings, points, wanted = state.of(TestSettings), self.points, _still_wanted(state)
        if points is not state.data.points or not wanted:
            return state.stilled()
        pace = max(1, round(seconds * settings.shuffles))  # all of them in about a second
        ts, count = (
            shuffled_ts(state),
            min(wanted, pace, max(1, _VALUES_PER_FRAME // (len(points) + 20))),
        )
        more = Shuffled(points, (*ts, *_more(points, len(ts), count)))
        return state.having(settings._replace(shuffled=more))


def wake(state: State) -> State:
    return state._replace(motion=_Shuffling(state.data.points)) if _still_wanted(state) else state
