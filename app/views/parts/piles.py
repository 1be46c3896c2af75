"""Values piled up along one axis: a dot for each, or bars where dots would not show."""

from collections import Counter
from collections.abc import Callable, Sequence

from app.data.domain import Domain
from app.drawing import marks, styles
from app.drawing.axes import Axes
from app.drawing.marks import Mark

_BINS = 50
_SMALLEST_DOT = 2.5  # pixels


def _marks(piles: Counter[float], width: float, shift: float, axes: Axes, style: int) -> Mark:
    radius = min(0.45 * axes.unit, 0.55 * axes.y_scale, 0.55 * width * axes.x_scale)
    if radius < _SMALLEST_DOT:
        lefts, rights = ([at + shift + side * width for at in piles] for side in (-0.48, 0.48))
        return marks.boxes(style, lefts, [0] * len(piles), rights, [*piles.values()])
    spots = [(at + shift, place + 1) for at, count in piles.items() for place in range(count)]
    return marks.dots(style, [x for x, _ in spots], [y for _, y in spots], radius)


def piled(
    values: Sequence[float],
    domain: Domain,
    axes_up_to: Callable[[float], Axes],
    style: int,
    earlier: Sequence[float] = (),
    headroom: float = 1.3,
) -> tuple[Axes, list[Mark]]:
    """Any `earlier` values stand faded, just to the left."""
    width = (domain[1] - domain[0]) / _BINS
    now, before = (
        Counter(round(value / width) * width for value in each) for each in (values, earlier)
    )
    axes = axes_up_to(headroom * max(4, *now.values(), *before.values(), 0) + 1)
    if not before:
        return axes, [_marks(now, width, 0, axes, style)]
    faded = _marks(before, width / 2, -width / 4, axes, styles.FADED_POINT)
    return axes, [faded, _marks(now, width / 2, width / 4, axes, style)]
