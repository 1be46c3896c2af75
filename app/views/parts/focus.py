"""The point in hand: a ring around it, and its numbers on a plate clear of the finger."""

from collections.abc import Callable

from app.data.dataset import Dataset, Spot
from app.data.domain import clamped
from app.drawing import marks, styles
from app.drawing.axes import Axes
from app.drawing.marks import START, Mark, text_width
from app.state.state import State
from app.text.catalogue import words
from app.text.notation import in_label
from app.text.numbers import bracketed, fixed, listed, places_for, rounded, trimmed
from app.text.users_text import shortened
from app.views.digits import Digits
from app.views.parts.scatter import nudged, point_marks, point_radius, point_style
from app.views.scene import Stage
from regression_core import Line

FINGER = 38  # pixels that a fingertip hides on each side of where it touches
_USUAL_LENGTH = 27  # of a line of working
Row = tuple[int, str]  # a style and its text


def _residual_rows(state: State, stage: Stage, y: float, fitted: float) -> list[Row]:
    """Y − Ŷ, then its square, with digits that come out on a calculator."""
    digits, square = stage.digits, (y - fitted) ** 2
    area_places = max(digits.total.places, min(2, places_for(square, 2)))
    area, first = rounded(square, area_places), max(digits.y.places, digits.intercept.places)
    for places in range(first, first + 8):
        residual = rounded(y, places) - rounded(fitted, places)
        # Well inside the area's rounding, a calculator must give the same.
        if abs(residual * residual - area) < 0.49 * 10.0**-area_places:
            break
    shown, symbols = trimmed(residual, places), in_label("`Y` − `Yhat`", stage.notation)
    difference = f"{trimmed(y, places)} − {bracketed(trimmed(fitted, places))}"
    rows = [(styles.PLATE_TEXT, f"{symbols} = {difference} = {shown}")]
    if state.plot.squares:
        text = words("area: {side}² = {area}", side=bracketed(shown), area=fixed(area, area_places))
        rows.append((styles.PLATE_AREA, text))
    return rows


def _callout(axes: Axes, px: float, py: float, rows: list[Row], taken: list[Spot]) -> list[Mark]:
    unit = axes.unit
    snug = max(text_width(text, 0.94 * unit) for _, text in rows) + 1.2 * unit
    # Placed for the usual longest text, so that the words hold still as digits come and go.
    width = max(
        snug, text_width("0" * (11 if rows[-1][0] == styles.PLATE_PLACE else _USUAL_LENGTH), unit)
    )
    height = (1.25 * len(rows) + 0.6) * unit
    clear = max(FINGER, 1.6 * unit)
    left, top = px - width / 2, py - clear - height
    if top < 0:
        top = clamped(py - height, (0, axes.size[1]))
        left = px - clear - width if px > axes.size[0] / 2 else px + clear
        if not 0 <= left <= axes.size[0] - width:
            left, top = px - width / 2, min(py + clear, axes.size[1] - height)
    left = max(1, min(left, axes.size[0] - width - 1))
    for other_left, other_top in taken:  # another finger's
        if abs(left - other_left) < width and abs(top - other_top) < height:
            top = other_top - height if other_top > height else py + clear
    taken.append((left, top))
    found = [marks.plate(styles.PLATE, left, top, snug, height, 0.5 * unit)]
    for place, (style, text) in enumerate(rows):
        middle = top + (0.93 + 1.25 * place) * unit
        found.append(marks.label(style, left + 0.6 * unit, middle, text, START))
    return found


def _place_rows(data: Dataset, digits: Digits, index: int) -> list[Row]:
    spot, name = (
        (data.points.xs[index], data.points.ys[index]),
        "".join(data.tags.names[index : index + 1]),
    )
    plotted, shown = [digits.x.datum(spot[0]), digits.y.datum(spot[1])], []
    for text, value, scale in zip(plotted, spot, data.scales, strict=True):
        if scale.is_log:
            text = trimmed(10.0**value, places_for(10.0**value, 4))
        shown.append(scale.levels[int(value)] if scale.levels and value in (0, 1) else text)
    texts = [shortened(name, _USUAL_LENGTH)] if name else []
    texts.append(f"({listed(shown)})")
    if data.logs:
        texts.append(words("with logs: ({x}, {y})", x=plotted[0], y=plotted[1]))
    return [(styles.PLATE_PLACE, text) for text in texts]


def points_and_focus(
    state: State,
    stage: Stage,
    axes: Axes,
    line: Line | None,
    faded: bool = False,
    working: Callable[[float, float], str] | None = None,
) -> list[Mark]:
    """Every point, and on top those in hand."""
    drawn = state.data.points.drawn
    if state.plot.nudge:
        style, radius = point_style(len(drawn.xs), faded), point_radius(len(drawn.xs), axes)
        found = [marks.dots(style, *nudged(state, stage, axes), radius)]
    else:
        found = point_marks(drawn, axes, faded)
    return found + focus_marks(state, stage, axes, line, faded, working)


def focus_marks(
    state: State,
    stage: Stage,
    axes: Axes,
    line: Line | None,
    faded: bool = False,
    working: Callable[[float, float], str] | None = None,
) -> list[Mark]:
    """The points in hand, with their residuals from `line` or other working."""
    points, plot, names, found = state.data.points, state.plot, state.data.tags.names, []
    shows_working = not (stage.rules.hides_working or stage.digits.masked)
    taken: list[Spot] = []
    for index in stage.in_hand(state):
        x, y = points.xs[index], points.ys[index]
        found.append(marks.dot(styles.RING, x, y, 1.05 * axes.unit))
        if len(points) > 20 or faded:
            found.append(marks.dot(styles.POINT, x, y, point_radius(1, axes)))
        if stage.held_points or plot.editing:
            rows = _place_rows(state.data, stage.digits, index)
            if working and shows_working:
                rows.append((styles.PLATE_TEXT, working(x, y)))
            elif line and shows_working and (plot.resid or plot.squares):
                rows += _residual_rows(state, stage, y, line.predict(x))
            found += _callout(axes, axes.px(x), axes.py(y), rows, taken)
        elif names and names[index]:
            above = axes.py(y) - 1.7 * axes.unit
            found.append(
                marks.label(styles.NOTE, axes.px(x), above, shortened(names[index], _USUAL_LENGTH))
            )
    if offered := plot.offered:
        found.append(marks.dot(styles.HINT_RING, *offered, 0.9 * axes.unit))
        found.append(marks.label(styles.PLATE_TEXT, axes.px(offered[0]), axes.py(offered[1]), "+"))
    return found


def drag_hint(state: State, axes: Axes) -> list[Mark]:
    """Until something has been moved, the topmost point asks to be."""
    points = state.data.points
    if state.plot.selected is not None or state.plot.offered or not 2 < len(points) <= 20:
        return []
    y, x = max(zip(points.ys, points.xs, strict=True))
    return [
        marks.dot(styles.HINT_RING, x, y, 1.15 * axes.unit),
        marks.label(styles.NOTE, axes.px(x), axes.py(y) - 2 * axes.unit, words("drag me")),
    ]
