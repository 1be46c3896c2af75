"""The Ys of the points at the cursor, piled up along one axis around the prediction."""

from collections import Counter

from app.drawing import marks, styles
from app.drawing.axes import pixel_axes
from app.drawing.backdrop import axes_for
from app.drawing.marks import START
from app.text.catalogue import words
from app.views.parts.scatter import scatter_axes
from app.views.scene import Picture, Stage

_LOWEST = 7  # lines of text
_BINS = 40
_MOST_DOTS = 300
_COUNT, _PREDICTION = words("Purple points"), words("prediction")


def dot_plot(stage: Stage, ys: list[float], predicted: float) -> Picture:
    unit = stage.unit
    if stage.tally[1] < _LOWEST * unit or stage.digits.masked:
        return Picture("dots", pixel_axes(stage.tally, unit), [])
    low, high = scatter_axes(stage).y_domain
    width = (high - low) / _BINS
    piles = Counter(round(y / width) * width for y in ys)
    top = 1.3 * max(4, max(piles.values(), default=0)) + 1
    axes = axes_for(stage.tally, unit, (low, high), (0, top), "Y", _COUNT, counts=True)
    radius = min(0.4 * unit, 0.55 * axes.y_scale, 0.55 * width * axes.x_scale)
    if len(ys) > _MOST_DOTS:
        lefts, rights = ([y + side * width for y in piles] for side in (-0.45, 0.45))
        found = [marks.boxes(styles.NEIGHBOUR, lefts, [0] * len(piles), rights, [*piles.values()])]
    else:
        spots = [(y, place + 1) for y, count in piles.items() for place in range(count)]
        found = [
            marks.dots(styles.MEAN_DOT, [y for y, _ in spots], [at for _, at in spots], radius)
        ]
    if low <= predicted <= high:
        found.append(marks.segment(styles.BEST, predicted, 0, predicted, top))
        found.append(
            marks.label(
                styles.BEST_NOTE, axes.px(predicted) + unit / 2, axes.top, _PREDICTION, START
            )
        )
    return Picture("dots", axes, stage.labeller.placed("dots", axes, found))
