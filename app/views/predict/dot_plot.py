"""The Ys of the points at the cursor, piled up along one axis around the prediction."""

from app.drawing import marks, styles
from app.drawing.axes import Axes, pixel_axes
from app.drawing.backdrop import axes_for
from app.drawing.marks import START
from app.text.catalogue import words
from app.views.parts.piles import piled
from app.views.parts.scatter import scatter_axes
from app.views.scene import Picture, Stage

_LOWEST = 7  # lines of text
_COUNT, _PREDICTION = words("Purple points"), words("prediction")


def dot_plot(stage: Stage, ys: list[float], predicted: float) -> Picture:
    unit = stage.unit
    if stage.tally[1] < _LOWEST * unit or stage.digits.masked:
        return Picture("dots", pixel_axes(stage.tally, unit), [])
    low, high = scatter_axes(stage).y_domain

    def axes_up_to(top: float) -> Axes:
        return axes_for(stage.tally, unit, (low, high), (0, top), "Y", _COUNT, counts=True)

    axes, found = piled(ys, (low, high), axes_up_to, styles.MEAN_DOT)
    if low <= predicted <= high:
        found.append(marks.segment(styles.BEST, predicted, 0, predicted, axes.y_domain[1]))
        found.append(
            marks.label(
                styles.BEST_NOTE, axes.px(predicted) + unit / 2, axes.top, _PREDICTION, START
            )
        )
    return Picture("dots", axes, stage.labeller.placed("dots", axes, found))
