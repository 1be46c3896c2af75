"""The sum against the slope: a parabola, lowest at b."""

from functools import lru_cache, partial

from app.data.domain import Domain, around
from app.drawing import marks, styles
from app.drawing.axes import Axes
from app.drawing.backdrop import axes_for
from app.drawing.marks import END, START, Mark
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import as_label, say
from app.views.scene import Grip, Picture, Stage
from app.views.sweep.trial_slope import Playing, scrub
from regression_core import Fit

SLOPE, _SUM = words("Slope"), words("Sum of squared residuals")
_KNOB, _HIDDEN = words("The slope of your line"), words("The curve is hidden for now")
_DESCRIPTION = words(
    "A curve of the sum against the slope. It is a parabola, lowest at the best slope."
)


@lru_cache(maxsize=4)
def _tallest(fit: Fit, slopes: Domain) -> float:
    return around(0.0, max(map(fit.total_at_slope, slopes)) or 1.0, 0.0)[1]


def _parabola(fit: Fit, start: float, end: float) -> Mark:
    """One quadratic Bézier curve is exactly a parabola."""
    middle = (start + end) / 2
    first, last = fit.total_at_slope(start), fit.total_at_slope(end)
    control = 2 * fit.total_at_slope(middle) - (first + last) / 2
    return marks.curves(styles.CURVE, (start, middle, end), (first, control, last))


def _bottom(axes: Axes, stage: Stage, fit: Fit, best: float, least: float) -> list[Mark]:
    """Its label goes under the curve if there is room, and otherwise in the bowl."""
    digits, unit, py = stage.digits, axes.unit, axes.py(least)
    text = say("`b` = {b}, least {sum}", b=digits.slope.of(best), sum=digits.least_total(fit))
    has_room = axes.bottom - axes.py(stage.rest.data.points.fit.ss_residual or 0) > 2.2 * unit
    py = py + 1.5 * unit if has_room else axes.top
    found = [
        marks.dot(styles.BEST_DOT, best, least, 0.45 * unit),
        marks.label(styles.BEST_NOTE, axes.px(best), py, as_label(text, stage.notation)),
    ]
    if not has_room:
        found.insert(
            0, marks.segment(styles.BEST_GUIDE, best, least, best, axes.y_at(py + 1.5 * unit))
        )
    return found


def _flat(axes: Axes, stage: Stage, fit: Fit, best: float) -> list[Mark]:
    text = words("flat line: {sum}", sum=stage.digits.total.of(fit.ss_y))
    px = axes.px(0) + axes.unit * (1.1 if best >= 0 else -1.1)
    py = axes.py(fit.ss_y) - 0.5 * axes.unit
    return [
        marks.dot(styles.MEAN_DOT, 0, fit.ss_y, 0.4 * axes.unit),
        marks.label(styles.MEAN_NOTE, px, py, text, START if best >= 0 else END),
    ]


def _axes(state: State, stage: Stage, slopes: Domain) -> Axes:
    tallest = _tallest(stage.rest.data.points.fit, slopes)
    # The axes hold still under a dragged point, unless the bottom would leave the picture.
    while (state.data.points.fit.ss_residual or 0) > 0.55 * tallest:
        tallest *= 2
    return axes_for(stage.side, stage.unit, slopes, (0.0, tallest), SLOPE, _SUM)


def bowl(
    state: State, stage: Stage, slopes: Domain, has_bottom: bool = True
) -> tuple[Axes, list[Mark]]:
    """The parabola, and then its notable points."""
    fit, axes = state.data.points.fit, _axes(state, stage, slopes)
    if fit.line is None or fit.ss_residual is None:
        return axes, []
    end, best = (
        state.motion.traced if isinstance(state.motion, Playing) else slopes[1],
        fit.line.slope,
    )
    found = [_parabola(fit, slopes[0], end)]
    if has_bottom and slopes[0] <= best <= end:
        found += _bottom(axes, stage, fit, best, fit.ss_residual)
    if end >= 0 and fit.ss_y <= axes.y_domain[1]:
        found += _flat(axes, stage, fit, best)
    return axes, found


def curve(state: State, stage: Stage, slopes: Domain, slope: float) -> Picture:
    (axes, found), unit = bowl(state, stage, slopes), stage.unit
    if not found:
        return Picture("sweep", axes, [], description=_DESCRIPTION)
    total = min(state.data.points.fit.total_at_slope(slope), axes.y_domain[1])
    if stage.digits.masked:
        total, middle = axes.y_at(axes.bottom - unit), (axes.left + axes.right) / 2
        found = [marks.label(styles.TIES_NOTE, middle, (axes.top + axes.bottom) / 2, _HIDDEN)]
    found.insert(1, marks.dot(styles.STEERED_HANDLE, slope, total, 0.72 * unit))
    grip = Grip("knob", _KNOB, slope, total, partial(scrub, slopes), "panel", keys="x")
    return Picture("sweep", axes, found, [grip], description=_DESCRIPTION)
