"""A side picture: each given line's misses in a row, which grow into their squares."""

from app.drawing import marks, styles
from app.drawing.axes import Axes
from app.drawing.marks import END, START, Mark
from app.lessons.files.quantities import MOST_LISTED, shown
from app.state.state import State
from app.text.catalogue import words
from app.views.fit.settings import LETTERS, FitSettings
from app.views.parts.squares import residual_marks
from app.views.scene import Picture, Scene, Stage
from regression_core import residuals

_DESCRIPTION = words("A row for each line, with a square on each of its residuals.")


def _sizes(state: State) -> list[list[float]]:
    xs, ys = state.data.points.xs[:MOST_LISTED], state.data.points.ys[:MOST_LISTED]
    return [
        [abs(miss) for miss in residuals(xs, ys, line) or ()]
        for line in state.of(FitSettings).compared
    ]


def _scale(rows: list[list[float]], width: float, height: float, unit: float) -> float:
    """Pixels for a miss of 1, the same in every row."""
    gaps = max(map(len, rows)) * 2.2 * unit
    across = (width - gaps) / (max(map(sum, rows)) or 1.0)
    down = (height - len(rows) * 1.9 * unit) / (sum(max(row, default=0.0) for row in rows) or 1.0)
    return max(0.0, min(across, down))


def _square_rows(state: State, stage: Stage, grown: float) -> Picture:
    """The picture's units are pixels."""
    unit, digits, rows = stage.unit, stage.digits, _sizes(state)
    width, height = max(stage.side[0], unit), max(stage.side[1], unit)
    axes = Axes((width, height), (0, 0, width, height), unit, (0.0, width), (0.0, height))
    found: list[Mark] = []
    scale = _scale(rows, width - 8 * unit, height, unit) if rows else 0.0
    floor = height + 1.4 * unit
    for letter, line, row in zip(LETTERS, state.of(FitSettings).compared, rows, strict=False):
        floor -= max(row, default=0.0) * scale + 1.9 * unit
        left, base = 2.6 * unit, axes.py(floor)
        found.append(marks.segment(styles.AXIS, 0.4 * unit, floor, width - 0.4 * unit, floor))
        found.append(
            marks.label(styles.OTHER_CAPTION, 0.5 * unit, base - 0.6 * unit, letter, START)
        )
        for size in row:
            side, text = size * scale, shown(size, digits.y.places)
            right, top = left + side * grown, floor + side
            found += (
                marks.boxes(styles.SQUARE, (left,), (floor,), (right,), (top,)),
                marks.segment(styles.MISS, left, floor, left, top),
                marks.label(styles.MISS_CAPTION, (left + right) / 2, base + 0.75 * unit, text),
            )
            left += side + 2.2 * unit
        if grown == 1 and row:
            total = words("sum: {sum}", sum=digits.total.tidy(state.data.points.fit.total(line)))
            found.append(
                marks.label(styles.PLATE_TEXT, width - 0.4 * unit, base - 0.7 * unit, total, END)
            )
    return Picture("squares", axes, found, description=_DESCRIPTION)


def with_square_rows(state: State, stage: Stage, scene: Scene, grown: float) -> Scene:
    """`grown` is how far the misses have become squares, from 0 to 1."""
    scatter, misses = scene.scatter, []
    for line in state.of(FitSettings).compared:
        misses += residual_marks(state, stage, scatter.axes, line, squares=False)
    with_misses = scatter._replace(marks=misses + scatter.marks)
    return scene._replace(scatter=with_misses, side=_square_rows(state, stage, grown))
