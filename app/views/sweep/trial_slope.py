"""The Sweep view's trial line: the slopes on offer, and the ways to turn it."""

from functools import lru_cache
from typing import NamedTuple

from app.data.domain import Domain, around, clamped, snapped, step_at_most, widened
from app.state.act import Act, Action
from app.state.motion import Tween, between, eased
from app.state.state import State
from app.views.sweep.settings import SweepSettings
from regression_core import Fit, Line

_PLAY_SECONDS, _LANDING_SECONDS = 6.0, 0.6
_TRACING_SHARE = 0.85  # of playing; the rest is the way back to the bottom


def trial_line(state: State) -> Line | None:
    fit, (slope, intercept, _) = state.data.points.fit, state.of(SweepSettings)
    if fit.line is None:
        return None
    return fit.line_at_slope(slope) if intercept is None else Line(intercept, slope)


@lru_cache(maxsize=4)
def _natural_slopes(fit: Fit, x_domain: Domain, y_domain: Domain, masked: bool) -> Domain:
    best = fit.slope or 0.0
    diagonal = (y_domain[1] - y_domain[0]) / (x_domain[1] - x_domain[0])
    turn = (fit.ss_y / fit.ss_x) ** 0.5 if fit.r is not None and fit.ss_x else diagonal / 2
    reach = max(1.4 * abs(best), 1.1 * turn)
    if masked:  # the middle of the axis must not be the answer
        return around(-abs(best) - reach, abs(best) + reach, 0.0)
    return around(best - reach, best + reach, 0.0)


def slopes(state: State) -> Domain:
    """The slopes on offer: both sides of the best, with the flat line and the trial line."""
    data, slope = state.data, state.of(SweepSettings).slope
    natural = _natural_slopes(data.points.fit, data.x_domain, data.y_domain, state.page.masked)
    return widened(natural, slope, slope)


def slope_step(domain: Domain) -> float:
    return step_at_most((domain[1] - domain[0]) / 200)


def caught(state: State, slope: float, domain: Domain, pull: float) -> float:
    """`slope` on a round step, or exactly the best or flat if within a share `pull` of the axis."""
    slope = clamped(slope, domain)
    best = None if state.page.masked else state.data.points.fit.slope  # a pull would give it away
    for notable in (best, 0.0):
        if notable is not None and abs(slope - notable) <= pull * (domain[1] - domain[0]):
            return notable
    return snapped(slope, slope_step(domain))


def turned(state: State, slope: float, intercept: float | None = None) -> State:
    return state.having(SweepSettings(slope, intercept, state.of(SweepSettings).contours)).stilled()


def scrub(domain: Domain, state: State, slope: float, _: float) -> State:
    return turned(state, caught(state, slope, domain, 0.015))


def tilted(domain: Domain, state: State, x: float, y: float) -> State:
    fit = state.data.points.fit
    if fit.mean_x is None or fit.mean_y is None or x == fit.mean_x:
        return state
    return turned(state, caught(state, (y - fit.mean_y) / (x - fit.mean_x), domain, 0.008))


class _ToTheBottom(NamedTuple):
    start: float

    def at(self, state: State, share: float) -> State:
        return turned(state, between(self.start, state.data.points.fit.slope or 0.0, share))


class Playing(NamedTuple):
    """Tracing the whole curve, then coming back to rest at its bottom."""

    slopes: Domain
    share: float = 0.0
    is_brief: bool = False

    @property
    def traced(self) -> float:
        """The slope up to which the curve has been drawn."""
        return between(*self.slopes, self.share / _TRACING_SHARE)

    def advance(self, state: State, seconds: float) -> State:
        later = Playing(self.slopes, min(1.0, self.share + seconds / _PLAY_SECONDS))
        back = max(0.0, (later.share - _TRACING_SHARE) / (1 - _TRACING_SHARE))
        moved = _ToTheBottom(later.traced).at(state, eased(back))
        return moved._replace(motion=later) if later.share < 1 else moved


def _slide(state: State, act: Act) -> State:
    # Catching a slider that is just leaving the best slope would trap the arrow keys there.
    is_leaving = state.of(SweepSettings).slope in (state.data.points.fit.slope, 0.0)
    pull = 0.0 if is_leaving else 0.006
    return turned(state, caught(state, float(act.value), slopes(state), pull))


def _toggle_contours(state: State, _: Act) -> State:
    slope, _intercept, contours = state.of(SweepSettings)
    return state.having(SweepSettings(slope, None, not contours))


def _land(state: State, _: Act) -> State:
    path = _ToTheBottom(state.of(SweepSettings).slope)
    return Tween(path, _LANDING_SECONDS, is_brief=True).begin(state.revealed())


def _play_or_pause(state: State, _: Act) -> State:
    if isinstance(state.motion, Playing):
        return state.stilled()
    return Playing(slopes(turned(state, 0.0))).advance(state.revealed(), 0.0)


ACTIONS: dict[str, Action] = {
    "slope": _slide,
    "contours": _toggle_contours,
    "land": _land,
    "play": _play_or_pause,
}
