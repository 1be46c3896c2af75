"""The t curve with its tails shaded, over the shuffled slopes."""

from array import array
from bisect import bisect_left
from functools import lru_cache
from itertools import pairwise
from math import ceil

from app.data.domain import BARE, Scale, clamped
from app.drawing import marks, styles
from app.drawing.axes import Axes
from app.drawing.backdrop import axes_for
from app.drawing.marks import END, START, Mark
from app.state.state import State
from app.text.catalogue import words, words_n
from app.text.markup import as_label, say
from app.text.numbers import grouped
from app.views.scene import Picture, Stage
from app.views.test.shuffles import shuffled_ts
from regression_core import Fit
from regression_core.inference import Estimate, slope_test
from regression_core.sampling import is_as_steep
from regression_core.student_t import density

_LEAST_REACH, _MOST_REACH, _TOP = 4, 8, 0.56
_STEPS, _BARS_PER_UNIT = 32, 2
_X_NAME, _Y_NAME = (
    say("t: the slope, counted in SEs"),
    words("If β were 0, chance would give these"),
)
_DESCRIPTION = words("The t curve. Its two shaded tails, beyond the data’s t, have the area p.")


@lru_cache(maxsize=1)
def _reach(fit: Fit) -> int:
    test = slope_test(fit)
    return ceil(clamped(1.2 * abs(test and test.t or 0.0), (_LEAST_REACH, _MOST_REACH)))


@lru_cache(maxsize=1)
def _half(df: int, reach: int) -> tuple[list[float], list[float]]:
    ts = [reach * (step / _STEPS) ** 1.4 for step in range(_STEPS + 1)]
    return ts, [density(t, df) for t in ts]


@lru_cache(maxsize=1)
def _curve(df: int, reach: int) -> Mark:
    ts, heights = _half(df, reach)
    mirrored = [-t for t in reversed(ts)] + ts
    return marks.path(styles.CHANCE, array("d", mirrored), array("d", heights[::-1] + heights))


def _tails(size: float, df: int, reach: int) -> list[Mark]:
    if size >= reach:
        return []
    ts, heights = _half(df, reach)
    first = bisect_left(ts, size)
    xs, ys = [size, size, *ts[first:], reach], [0.0, density(size, df), *heights[first:], 0.0]
    beyond = marks.boxes(
        styles.CHANCE_SHADE, (-reach, size), (0, 0), (-size, reach), (_TOP / 2,) * 2
    )
    return [beyond, marks.path(styles.TAIL, xs, ys), marks.path(styles.TAIL, [-x for x in xs], ys)]


def _bars(ts: tuple[float, ...], of: int, reach: int) -> Mark:
    """On the curve's scale, once all `of` them have come."""
    edges = [
        step / _BARS_PER_UNIT for step in range(-reach * _BARS_PER_UNIT, reach * _BARS_PER_UNIT + 1)
    ]
    ordered, gap = sorted(ts), 0.04 / _BARS_PER_UNIT
    counts = (high - low for low, high in pairwise(bisect_left(ordered, edge) for edge in edges))
    heights = [count * _BARS_PER_UNIT / of for count in counts]
    lefts, rights = [edge + gap for edge in edges[:-1]], [edge - gap for edge in edges[1:]]
    return marks.boxes(styles.PALE_BAR, lefts, [0.0] * len(lefts), rights, heights)


def _own_t(axes: Axes, text: str, t: float) -> list[Mark]:
    place = clamped(t, axes.x_domain)
    if place != t:
        text = f"{text} →" if t > 0 else f"← {text}"
    px, anchor = axes.px(place) - (0.4 if t > 0 else -0.4) * axes.unit, END if t > 0 else START
    line = [marks.segment(styles.CURSOR, t, 0.0, t, 0.5 * _TOP)] if place == t else []
    return [*line, marks.label(styles.NOTE, px, axes.py(0.45 * _TOP), text, anchor)]


def t_curve(state: State, stage: Stage, test: Estimate | None, shuffles: int) -> Picture:
    reach, x_name = _reach(stage.rest.data.points.fit), as_label(_X_NAME, stage.notation)
    axes = axes_for(
        stage.side,
        stage.unit,
        (-reach, reach),
        (0.0, _TOP),
        x_name,
        _Y_NAME,
        scales=(Scale(), BARE),
    )
    if test is None or test.t is None:
        return Picture("t-curve", axes, [], description=_DESCRIPTION)
    ts, found = shuffled_ts(state), list[Mark]()
    if ts:
        found.append(_bars(ts, shuffles, reach))
        steep = grouped(sum(is_as_steep(t, test.t, 1.0) for t in ts))
        text = words_n(
            "{steep} of {count} shuffle as steep",
            "{steep} of {count} shuffles as steep",
            len(ts),
            steep=steep,
        )
        if stage.digits.masked:
            text = words_n("{count} shuffle", "{count} shuffles", len(ts))
        found.append(marks.label(styles.BEST_NOTE, axes.left, axes.top, text, START))
    found.append(_curve(test.df, reach))
    if not stage.digits.masked:
        found += _tails(abs(test.t), test.df, reach)
        found += _own_t(axes, f"t = {stage.digits.sds.of(test.t)}", test.t)
    return Picture("t-curve", axes, found, description=_DESCRIPTION)
