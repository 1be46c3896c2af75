"""Other ways to measure a miss, each with the line that makes its own total least."""

from functools import lru_cache

from app.data.points import Points
from app.drawing import styles
from app.drawing.axes import Axes
from app.drawing.marks import Mark, text_width
from app.state.state import State
from app.text.catalogue import phrase, words
from app.text.markup import Markup, say
from app.text.notation import equation
from app.text.numbers import places_for
from app.views.digits import Format
from app.views.parts.scatter import CROWD, line_marks, line_name, miss_marks, residual_marks
from app.views.scene import Stage
from regression_core import Line, other_lines
from regression_core.absolute import absolute_total, least_absolute_line

MOST_SOLVED_LIVE = 2000
_NAMES = {
    "horizontal": words("horizontal"),
    "perpendicular": words("perpendicular"),
    "absolute": words("absolute"),
}
_LEAST_SQUARES = words("least squares")
_VERDICTS = {
    "horizontal": phrase(
        'No line beats <b class="other">{line}</b> on squared sideways misses: {total},'
        " against the blue line’s {usual}."
    ),
    "perpendicular": phrase(
        'No line beats <b class="other">{line}</b> on squared shortest misses: {total},'
        " against the blue line’s {usual}."
    ),
    "absolute": phrase(
        'No line beats <b class="other">{line}</b> on unsquared misses: {total},'
        " against the blue line’s {usual}."
    ),
}
_recent: list[Line | None] = [None]  # last frame's answer starts the search close by


@lru_cache(maxsize=2)
def _least_absolute(points: Points) -> tuple[Line | None, float | None, float | None]:
    line = _recent[0] = least_absolute_line(points.xs, points.ys, _recent[0])
    best = points.fit.line
    if line is None or best is None:
        return None, None, None
    xs, ys = points.xs, points.ys
    return line, absolute_total(xs, ys, line), absolute_total(xs, ys, best)


def _rival(kind: str, points: Points, best: Line) -> tuple[Line | None, float | None, float | None]:
    """The line that is best by this kind of miss, its total, and the usual line's."""
    if kind == "absolute":
        return _least_absolute(points)
    sideways = kind == "horizontal"
    find = other_lines.horizontal_line if sideways else other_lines.perpendicular_line
    total = other_lines.horizontal_total if sideways else other_lines.perpendicular_total
    line = find(points.fit)
    return line, total(points.fit, line) if line else None, total(points.fit, best)


def _feet(state: State, kind: str, line: Line) -> tuple[list[float], list[float]]:
    drawn, (intercept, slope) = state.data.points.drawn, line
    if kind == "horizontal":
        return [(y - intercept) / slope for y in drawn.ys], drawn.ys.tolist()
    lean = slope / (1 + slope * slope)
    xs = [x + (y - intercept - slope * x) * lean for x, y in zip(drawn.xs, drawn.ys, strict=True)]
    return xs, [intercept + slope * x for x in xs]


@lru_cache(maxsize=2)
def _clear_of_points(points: Points, axes: Axes, name: str, above: bool) -> float:
    """The first share along the best line at which its name covers the fewest points."""
    unit, drawn = axes.unit, points.drawn
    width = text_width(name, unit)

    def covered(along: float) -> int:
        return sum(
            abs(axes.px(x) - (px + (0.5 - anchor) * width)) < (width + unit) / 2
            and abs(axes.py(y) - py) < 1.2 * unit
            for _, _, anchor, ((px,), (py,)), _ in line_name(
                axes, points.fit.line, styles.BEST_NOTE, name, along, above
            )
            for x, y in zip(drawn.xs[:CROWD], drawn.ys, strict=False)
        )

    return min((0.1, 0.2, 0.3, 0.4, 0.5), key=covered)


def other_misses(state: State, stage: Stage, axes: Axes, kind: str) -> tuple[list[Mark], Markup]:
    points, digits, best = state.data.points, stage.digits, state.data.points.fit.line
    if kind == "absolute" and len(points) > MOST_SOLVED_LIVE and stage.held_points:
        return [], say("With this many points, the absolute-misses line is found when you let go.")
    line, total, usual_total = _rival(kind, points, best) if best else (None, None, None)
    if best is None or line is None or total is None:
        return [], say("By these misses there is no best line here. Drag a point.")
    if kind == "absolute":
        found = residual_marks(state, stage, axes, line, squares=False)
    else:
        found = miss_marks(state, stage, axes, _feet(state, kind, line))
    is_above = line.slope > best.slope
    along = _clear_of_points(stage.rest.data.points, axes, _LEAST_SQUARES, is_above)
    found += line_marks(axes, line, styles.OTHER)
    found += line_name(axes, line, styles.OTHER_NOTE, _NAMES[kind], 0.9, is_above)
    found += line_name(axes, best, styles.BEST_NOTE, _LEAST_SQUARES, along, is_above)
    # Digits enough for the smaller total, unless it is only float dust.
    places = min(places_for(total, 4), digits.total.places + 8) if total else 0
    totals = Format(places, digits.masked)
    a, b = digits.intercept.of(line.intercept), digits.slope.of(line.slope)
    return found, say(
        _VERDICTS[kind],
        line=equation(a, b, stage.notation),
        total=totals.of(total),
        usual=totals.of(usual_total),
    )
