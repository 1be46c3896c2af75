"""The intervals about the line: for the mean at each X, and for one person there."""

from math import hypot, sqrt

from app.drawing import marks, styles
from app.drawing.axes import Axes
from app.drawing.marks import Mark
from app.text.markup import Markup, say
from app.text.numbers import grouped
from app.views.scene import Stage
from regression_core import Fit, Line
from regression_core.inference import margins

_STEPS = 16
_STATS = ("mean-low", "mean-high", "one-low", "one-high")


def band_ends(fit: Fit, x: float, level: int) -> dict[str, float | None]:
    """By data-stat."""
    reach = margins(fit, x, level / 100)
    if reach is None or fit.line is None:
        return dict.fromkeys(_STATS)
    y = fit.line.predict(x)
    return dict(zip(_STATS, (y + side * each for each in reach for side in (-1, 1)), strict=True))


def band_marks(axes: Axes, fit: Fit, line: Line, x: float, level: int) -> list[Mark]:
    (low, high), middle = axes.x_domain, fit.mean_x or 0.0
    at_middle, at_cursor = margins(fit, middle, level / 100), margins(fit, x, level / 100)
    if at_middle is None or at_cursor is None:
        return []
    xs = [low + (high - low) * step / _STEPS for step in range(_STEPS + 1)]
    # Both widen by the slope's own margin for each unit away from the mean of X.
    widening, y, found = at_middle[0] * sqrt(fit.n / fit.ss_x), line.predict(x), []
    for style, least in zip((styles.BEST_BAND, styles.PERSON_BAND), at_middle, strict=True):
        rows = [(line.predict(at), hypot(least, widening * (at - middle))) for at in xs]
        ys = [height - reach for height, reach in rows] + [
            height + reach for height, reach in reversed(rows)
        ]
        found.append(marks.path(style, xs + xs[::-1], ys))
    return [
        *reversed(found),
        marks.segment(styles.MISS, x, y - at_cursor[1], x, y + at_cursor[1]),
        marks.segment(styles.THICK_BEST, x, y - at_cursor[0], x, y + at_cursor[0]),
    ]


def band_remarks(stage: Stage, ends: dict[str, float | None], level: int) -> tuple[Markup, ...]:
    if ends["mean-low"] is None:
        return (say("The bands need a third point, to show the scatter."),)
    mean_low, mean_high, one_low, one_high = map(stage.digits.y_result.of, ends.values())
    return (
        say(
            '{level}% for the mean here: <b class="best">{low} to {high}</b>',
            level=grouped(level),
            low=mean_low,
            high=mean_high,
        ),
        say(
            '{level}% for one individual: <b class="miss">{low} to {high}</b>',
            level=grouped(level),
            low=one_low,
            high=one_high,
        ),
    )
