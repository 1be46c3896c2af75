"""Groups in the scatter plot, told apart by shape and colour, and their sums as bars."""

from array import array
from functools import lru_cache

from app.data.domain import Domain
from app.data.points import Drawn, Points
from app.data.tags import NO_GROUP, Grouping
from app.drawing import marks, styles
from app.drawing.axes import Axes, pixel_axes
from app.drawing.marks import END, START, Mark, Numbers, text_width
from app.drawing.shapes import SHAPES
from app.state.state import State
from app.text.catalogue import words
from app.text.users_text import shortened
from app.views.groups.models import Lines, Models
from app.views.parts.scatter import CROWD, line_marks, nudged, point_radius, point_style
from app.views.parts.squares import measured_points, square_mark, stick_mark
from app.views.scene import Picture, Stage
from regression_core import Line

MODEL_NAMES = words("One line"), words("Parallel"), words("Separate")
_LONGEST_LABEL = 14
_ROW = 2.7  # text heights, for a bar and its name


@lru_cache(maxsize=1)
def _places(drawn: Drawn, grouping: Grouping) -> list[list[int]]:
    """Among the drawn points: of those with no group, and then of each group's."""
    places: list[list[int]] = [[] for _ in range(len(grouping.groups) + 1)]
    for place, index in enumerate(drawn.indices):
        places[grouping.members[index]].append(place)
    return places


def _picked(values: Numbers, places: list[int]) -> "array[float]":
    return array("d", map(values.__getitem__, places))


def group_dots(state: State, stage: Stage, axes: Axes, grouping: Grouping) -> list[Mark]:
    drawn, found = state.data.points.drawn, []
    xs, ys = nudged(state, stage, axes) if state.plot.nudge else (drawn.xs, drawn.ys)
    count, at_rest = len(xs), stage.rest.data.points.drawn if stage.held_points else drawn
    inks = [ink.crowd if count > CROWD else ink.dot for ink in styles.GROUPS]
    for style, places in zip(
        (point_style(count, True), *inks), _places(at_rest, grouping), strict=False
    ):
        found.append(
            marks.dots(style, _picked(xs, places), _picked(ys, places), point_radius(count, axes))
        )
    return found


def miss_marks(
    state: State, stage: Stage, axes: Axes, grouping: Grouping, lines: Lines
) -> list[Mark]:
    measured, plot = measured_points(state, stage), state.plot
    if not (plot.squares or plot.resid):
        return []
    xs, ys, feet = array("d"), array("d"), array("d")
    for index, x, y in zip(measured.indices, measured.xs, measured.ys, strict=True):
        group = grouping.members[index]
        if group != NO_GROUP and (line := lines[group - 1]):
            xs.append(x)
            ys.append(y)
            feet.append(line.intercept + line.slope * x)
    drawn = Drawn([], xs, ys, {})
    squares = [square_mark(styles.SQUARE, stage, axes, drawn, xs, feet)] if plot.squares else []
    return squares + ([stick_mark(drawn, xs, feet)] if plot.resid else [])


@lru_cache(maxsize=1)
def _spans(points: Points, grouping: Grouping, domain: Domain) -> list[Domain]:
    """A little past each group's own Xs."""
    room, spans = (domain[1] - domain[0]) / 25, []
    for places in _places(points.drawn, grouping)[1:]:
        xs = _picked(points.drawn.xs, places) or array("d", domain)
        spans.append((min(xs) - room, max(xs) + room))
    return spans


def _name_beside(axes: Axes, style: int, text: str, line: Line, x: float, lines: Lines) -> Mark:
    """Ending at `x`, on the side away from the other lines."""
    others = [other.predict(x) for other in lines if other and other is not line]
    ends = [axes.py(line.predict(at)) for at in (x, x - text_width(text, axes.unit) / axes.x_scale)]
    is_lowest = others and min(others) > line.predict(x)
    py = max(ends) + 0.8 * axes.unit if is_lowest else min(ends) - 0.8 * axes.unit
    return marks.label(style, axes.px(x), py, text, END)


def group_lines(state: State, stage: Stage, axes: Axes, models: Models, place: float) -> list[Mark]:
    grouping, points, lines = models.grouping, state.data.points, models.lines_at(place)
    spans = _spans(stage.rest.data.points if stage.held_points else points, grouping, axes.x_domain)
    found = line_marks(axes, models.whole.line, styles.BEST_TRACE if place else styles.BEST)
    for group, (line, fit, (low, high)) in enumerate(zip(lines, models.fits, spans, strict=True)):
        if line is None:
            continue
        for index in stage.held_points:
            if grouping.members[index] == group + 1:
                low, high = min(low, points.xs[index]), max(high, points.xs[index])
        ink = styles.GROUPS[group]
        text = f"{shortened(grouping.groups[group], _LONGEST_LABEL)} ({SHAPES[group][0]})"
        if place:
            found.append(marks.segment(ink.line, low, line.predict(low), high, line.predict(high)))
            found.append(_name_beside(axes, ink.note, text, line, high, lines))
        else:
            found.append(
                marks.label(ink.note, axes.px(fit.mean_x or 0.0), axes.py(fit.mean_y or 0.0), text)
            )
    return found


def gap_marks(stage: Stage, axes: Axes, models: Models, text: str) -> list[Mark]:
    """Between two parallel lines, where the shorter one ends."""
    first, second = models.lines[1]
    if first is None or second is None:
        return []
    x = min(end for _, end in _spans(stage.rest.data.points, models.grouping, axes.x_domain))
    low, high = first.predict(x), second.predict(x)
    return [
        marks.segment(styles.CURSOR, x, low, x, high),
        marks.label(
            styles.NOTE, axes.px(x) + 0.4 * axes.unit, axes.py((low + high) / 2), text, START
        ),
    ]


def _bar(axes: Axes, top: float, share: float, is_shown: bool, name: str, total: str) -> list[Mark]:
    unit, width = axes.unit, axes.size[0] - 2
    style = styles.MISS_CAPTION if is_shown else styles.CAPTION
    return [
        marks.box(styles.TRACK, 0, top + 0.2 * unit, width, top + 1.3 * unit),
        marks.box(
            styles.SHARE if is_shown else styles.POURED,
            0,
            top + 0.2 * unit,
            width * share,
            top + 1.3 * unit,
        ),
        marks.label(style, 0, top + 2.05 * unit, name, START),
        marks.label(style, width, top + 2.05 * unit, total, END),
    ]


def sum_bars(stage: Stage, models: Models, place: float) -> Picture:
    """Against the one line's sum: all three where there is room, or else the one on screen."""
    axes, digits, whole = pixel_axes(stage.tally, stage.unit), stage.digits, models.totals[0]
    if not (whole and min(stage.tally)) or digits.masked:
        return Picture("tally", axes, [])
    if axes.size[1] < 3 * _ROW * axes.unit:
        end = words("one line: {sum}", sum=digits.total.of(whole))
        share = models.total_at(place) / whole
        return Picture(
            "tally", axes, _bar(axes, 0, share, True, words("all the squares, added up"), end)
        )
    found, pitch = [], min(1.25 * _ROW * axes.unit, axes.size[1] / 3)
    for row, (name, total) in enumerate(zip(MODEL_NAMES, models.totals, strict=True)):
        found += _bar(
            axes, row * pitch, total / whole, row == round(place), name, digits.total.of(total)
        )
    return Picture("tally", axes, found)
