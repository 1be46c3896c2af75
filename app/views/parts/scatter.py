"""The marks that every view's scatter plot shares: points, lines, misses and the two means."""

from array import array
from functools import lru_cache

from app.data.domain import Domain, clamped
from app.data.points import Drawn
from app.drawing import marks, styles
from app.drawing.axes import Axes
from app.drawing.backdrop import LOW_PANEL, axes_for
from app.drawing.marks import END, START, Mark, Numbers, text_width
from app.state.state import State
from app.text.notation import SUBSCRIPT, in_label
from app.views.scene import Stage
from regression_core import Fit, Line

CROWD = 60  # above this many points, marks thin out so that the cloud's shape shows


@lru_cache(maxsize=8)
def axis_names(x_name: str, y_name: str, notation: str) -> tuple[str, str]:
    def named(name: str, symbol: str) -> str:
        return symbol if name.lower() in ("", symbol.lower()) else f"{symbol}: {name}"

    return named(x_name, in_label("`X`", notation)), named(y_name, in_label("`Y`", notation))


def scatter_axes(
    stage: Stage, domains: tuple[Domain, Domain] | None = None, equal_scales: bool = False
) -> Axes:
    if stage.axes is None:
        data = stage.rest.data
        x_domain, y_domain = domains or (data.x_domain, data.y_domain)
        x_name, y_name = axis_names(*data.names, stage.notation)
        stage.axes = axes_for(
            stage.main, stage.unit, x_domain, y_domain, x_name, y_name, equal_scales
        )
    return stage.axes


def point_radius(count: int, axes: Axes) -> float:
    size = 0.52 if count <= 20 else max(0.18, 0.52 * (20 / count) ** 0.3)
    return axes.unit * (size if axes.box[3] > 12 * axes.unit else size * 0.8)


def point_marks(drawn: Drawn, axes: Axes, faded: bool = False) -> list[Mark]:
    """A dot for each point. A place that holds several has a larger dot, and their count."""
    count = len(drawn.xs)
    style = styles.FADED_POINT if faded else styles.CROWD if count > CROWD else styles.POINT
    radius = point_radius(count, axes)
    found = [marks.dots(style, drawn.xs, drawn.ys, radius)]
    for stacked, (xs, ys) in drawn.stacks.items():
        if count > CROWD or faded:
            found.append(marks.dots(style, xs, ys, radius * min(4.0, stacked**0.5)))
            continue
        found.append(marks.dots(style, xs, ys, axes.unit * (0.72 if stacked < 10 else 0.85)))
        for x, y in zip(xs, ys, strict=True):
            found.append(marks.label(styles.STACK_COUNT, axes.px(x), axes.py(y), str(stacked)))
    return found


def heights(line: Line, xs: Numbers) -> "array[float]":
    intercept, slope = line
    return array("d", [intercept + slope * x for x in xs])


def faintness(count: int) -> float:
    """The opacity at which so many squares darken where they overlap without turning solid."""
    return 1.0 if count <= 12 else float((12 / count) ** 0.7)


def square_mark(
    style: int, stage: Stage, axes: Axes, drawn: Drawn, to_xs: Numbers, to_ys: Numbers
) -> Mark:
    """Squares open away from the best line, and so overlap least, unless there is no room."""
    xs, ys, opacity = drawn.xs, drawn.ys, faintness(len(drawn.xs))
    starts: tuple[Numbers, Numbers] = xs, ys
    ends = to_xs, to_ys
    if (stage.rest.data.points.fit.slope or 0) < 0:
        starts, ends = ends, starts
    if to_xs is not xs or len(xs) > CROWD:
        return marks.squares(style, *starts, *ends, opacity)
    (low, high), across = axes.x_domain, axes.y_scale / axes.x_scale
    from_ys, until_ys = array("d", starts[1]), array("d", ends[1])
    for index, x in enumerate(xs):
        side = (until_ys[index] - from_ys[index]) * across
        if not low <= x + side <= high and (side > 0) == (2 * x > low + high):
            from_ys[index], until_ys[index] = until_ys[index], from_ys[index]
    return marks.squares(style, xs, from_ys, xs, until_ys, opacity)


def miss_marks(
    state: State,
    stage: Stage,
    axes: Axes,
    feet: tuple[Numbers, Numbers],
    squares: bool = True,
    sticks: bool = True,
) -> list[Mark]:
    """The squares and the residuals from each drawn point to its foot on a line."""
    drawn, found = state.data.points.drawn, []
    crowded = len(drawn.xs) > CROWD
    if state.plot.squares and squares:
        style = styles.CROWDED_SQUARE if crowded else styles.SQUARE
        found.append(square_mark(style, stage, axes, drawn, *feet))
    if state.plot.resid and sticks:
        style, opacity = (styles.THIN_MISS, 0.4) if crowded else (styles.MISS, 1.0)
        found.append(marks.segments(style, drawn.xs, drawn.ys, *feet, opacity))
    return found


def residual_marks(
    state: State,
    stage: Stage,
    axes: Axes,
    line: Line | None,
    squares: bool = True,
    sticks: bool = True,
) -> list[Mark]:
    xs = state.data.points.drawn.xs
    return miss_marks(state, stage, axes, (xs, heights(line, xs)), squares, sticks) if line else []


def line_marks(axes: Axes, line: Line | None, style: int) -> list[Mark]:
    span = axes.visible_span(line) if line else None
    if line is None or span is None:
        return []
    return [marks.path(style, span, (line.predict(span[0]), line.predict(span[1])))]


def note(axes: Axes, style: int, px: float, py: float, text: str, anchor: float = 0.5) -> Mark:
    """A label near (px, py), moved as little as keeps it inside the data area."""
    unit = axes.unit
    width = text_width(text.replace(SUBSCRIPT, ""), unit)
    px = max(axes.left + width * anchor + 3, min(px, axes.right - width * (1 - anchor) - 1))
    py = clamped(py, (axes.top + 0.6 * unit, axes.bottom - 0.7 * unit))
    return marks.label(style, px, py, text, anchor)


def line_name(
    axes: Axes, line: Line | None, style: int, text: str, along: float, above: bool = True
) -> list[Mark]:
    """A line's name beside it, a share `along` its visible length."""
    span = axes.visible_span(line) if line else None
    if line is None or span is None:
        return []
    x = span[0] + along * (span[1] - span[0])
    # The text runs away from the line, whichever way that slopes.
    leftward = above == (line.slope > 0)
    px = axes.px(x) + axes.unit * (-0.3 if leftward else 0.3)
    py = axes.py(line.predict(x)) + axes.unit * (-0.8 if above else 0.8)
    return [note(axes, style, px, py, text, END if leftward else START)]


def mean_marks(fit: Fit, axes: Axes, stage: Stage) -> list[Mark]:
    x, y, unit = fit.mean_x, fit.mean_y, axes.unit
    if x is None or y is None:
        return []
    (x_low, x_high), (y_low, y_high) = axes.x_domain, axes.y_domain
    x_text = f"{in_label('`M_X`', stage.notation)} = {stage.digits.x_result.of(x)}"
    y_text = f"{in_label('`M_Y`', stage.notation)} = {stage.digits.y_result.of(y)}"
    x_spot, x_anchor = (axes.px(x) + 0.4 * unit, axes.bottom), START
    if axes.size[1] < LOW_PANEL * unit:  # the X name has the bottom
        x_spot = x_spot[0], axes.top
        if (stage.rest.data.points.fit.slope or 0) > 0:
            x_spot, x_anchor = (axes.px(x) - 0.4 * unit, axes.top), END
    return [
        marks.segments(styles.MEAN, (x, x_low), (y_low, y), (x, x_high), (y_high, y)),
        marks.dot(styles.MEAN_DOT, x, y, 0.36 * unit),
        note(axes, styles.MEAN_NOTE, *x_spot, x_text, x_anchor),
        note(axes, styles.MEAN_NOTE, axes.left, axes.py(y) - 0.8 * unit, y_text, START),
    ]
