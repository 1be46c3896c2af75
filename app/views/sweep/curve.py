"""The total against the slope: a parabola, lowest at b."""

from functools import lru_cache, partial

from app.data.domain import Domain, around
from app.drawing import marks, styles
from app.drawing.axes import Axes
from app.drawing.backdrop import axes_for
from app.drawing.marks import END, START, Mark, text_width
from app.state.state import State
from app.text.catalogue import words
from app.text.notation import in_label
from app.views.parts.scatter import note
from app.views.scene import Grip, Picture, Stage
from app.views.sweep.trial_slope import Playing, scrub
from regression_core import Fit

SLOPE, _TOTAL = words("Slope"), words("Total")
_DESCRIPTION = words(
    "A curve of the total against the slope. It is a parabola, lowest at the best slope."
)


@lru_cache(maxsize=4)
def tallest_total(fit: Fit, slopes: Domain) -> float:
    return around(0.0, max(map(fit.total_at_slope, slopes)) or 1.0, 0.0)[1]


def _parabola(fit: Fit, start: float, end: float) -> Mark:
    """One quadratic Bézier curve is exactly a parabola."""
    middle = (start + end) / 2
    first, last = fit.total_at_slope(start), fit.total_at_slope(end)
    control = 2 * fit.total_at_slope(middle) - (first + last) / 2
    return marks.curves(styles.CURVE, (start, middle, end), (first, control, last))


def _bottom_labels(axes: Axes, stage: Stage, fit: Fit, best: float) -> list[Mark]:
    """The top of the bowl is always empty, so the bottom's label goes there on a leader."""
    lines = [
        f"{in_label('`b`', stage.notation)} = {stage.digits.slope.of(best)}",
        words("total {total}", total=stage.digits.least_total(fit)),
    ]
    if text_width(", ".join(lines), axes.unit) < axes.box[2]:
        lines = [", ".join(lines)]
    return [
        note(axes, styles.BEST_NOTE, axes.px(best), axes.top + (0.6 + 1.15 * row) * axes.unit, text)
        for row, text in enumerate(lines)
    ]


def _flat_label(axes: Axes, stage: Stage, fit: Fit, best: float, rows_taken: int) -> Mark:
    text = f"{in_label('`SS_total`', stage.notation)} = {stage.digits.total.of(fit.ss_y)}"
    unit = axes.unit
    py = max(axes.py(fit.ss_y) - 0.7 * unit, axes.top + (0.65 + 1.15 * rows_taken) * unit)
    px = axes.px(0) + unit * (0.9 if best >= 0 else -0.9)
    return note(axes, styles.MEAN_NOTE, px, py, text, START if best >= 0 else END)


def curve(state: State, stage: Stage, slopes: Domain, slope: float) -> Picture:
    fit, unit = state.data.points.fit, stage.unit
    tallest = tallest_total(stage.rest.data.points.fit, slopes)
    # The axes hold still under a dragged point, unless the bottom would leave the picture.
    while (fit.ss_residual or 0) > 0.55 * tallest:
        tallest *= 2
    axes = axes_for(stage.side, unit, slopes, (0.0, tallest), SLOPE, _TOTAL)
    if fit.line is None or fit.ss_residual is None:
        return Picture("sweep", axes, [], description=_DESCRIPTION)
    end = state.motion.traced if isinstance(state.motion, Playing) else slopes[1]
    best, total = fit.line.slope, min(fit.total_at_slope(slope), tallest)
    found = [
        _parabola(fit, slopes[0], end),
        marks.segment(styles.STEERED_GUIDE, slope, 0.0, slope, total),
        marks.dot(styles.STEERED_HANDLE, slope, total, 0.72 * unit),
    ]
    labels: list[Mark] = []
    if slopes[0] <= best <= end and not stage.digits.masked:
        top = axes.y_at(axes.top + 1.3 * unit)
        found.insert(0, marks.segment(styles.BEST_GUIDE, best, 0.0, best, top))
        found.append(marks.dot(styles.BEST_DOT, best, fit.ss_residual, 0.45 * unit))
        labels = _bottom_labels(axes, stage, fit, best)
    if end >= 0 and fit.ss_y <= tallest:
        found.append(marks.dot(styles.MEAN_DOT, 0, fit.ss_y, 0.4 * unit))
        labels.append(_flat_label(axes, stage, fit, best, len(labels)))
    grip = Grip("knob", "", slope, total, partial(scrub, slopes), "panel", keys="")
    return Picture("sweep", axes, found + labels, [grip], description=_DESCRIPTION)
