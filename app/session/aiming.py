"""Which point, handle or line a press is meant for."""

import math

from app.data.points import Drawn
from app.drawing.axes import Axes
from app.views.parts.scatter import CROWD
from app.views.scene import Grip, Picture, Stage

REACH = 24.0  # pixels: a little over half of a 44 px target


def reach_in(axes: Axes) -> float:
    return max(REACH, 1.3 * axes.unit)


def _distance_to_line(axes: Axes, grip: Grip, px: float, py: float) -> float:
    if grip.along is None:
        return math.inf
    steepness = grip.along.slope * axes.y_scale / axes.x_scale
    return abs(axes.py(grip.along.predict(axes.x_at(px))) - py) / math.hypot(1, steepness)


def _nearest_point(
    drawn: Drawn, stage: Stage, axes: Axes, px: float, py: float
) -> tuple[float, int]:
    """Of stacked points the last comes off first; one in another hand is passed over."""
    x, y, x_scale, y_scale = axes.x_at(px), axes.y_at(py), axes.x_scale, axes.y_scale
    distances = [
        math.hypot((at - x) * x_scale, (height - y) * y_scale)
        for at, height in zip(drawn.xs, drawn.ys, strict=True)
    ]
    free, held = zip(distances, drawn.indices, strict=True), stage.held_points
    nearest = min(((far, -index) for far, index in free if index not in held), default=None)
    return (nearest[0], -nearest[1]) if nearest else (math.inf, 0)


def aim(
    picture: Picture, drawn: Drawn | None, stage: Stage, px: float, py: float
) -> int | Grip | None:
    """The grip, or the one of the `drawn` points, that a press here would take."""
    axes, reach = picture.axes, reach_in(picture.axes)
    grips = [grip for grip in picture.grips if grip.name not in stage.held_grips]
    far, point = _nearest_point(drawn, stage, axes, px, py) if drawn else (math.inf, 0)

    def to_spot(grip: Grip) -> float:
        return math.hypot(axes.px(grip.x) - px, axes.py(grip.y) - py)

    # A grip wins where it covers a point, and in a crowd, where some point is always nearer.
    spot = min(grips, key=to_spot, default=None)
    sure_within = reach if drawn and len(drawn.xs) > CROWD else 0.6 * axes.unit
    if spot and to_spot(spot) <= reach and to_spot(spot) <= max(far, sure_within):
        return spot
    if far <= reach:
        return point
    for grip in sorted(grips, key=lambda grip: abs(axes.px(grip.x) - px)):
        is_in_column = grip.reach == "column" and abs(axes.px(grip.x) - px) <= reach
        is_on_line = _distance_to_line(axes, grip, px, py) <= reach * 0.7
        if is_in_column or is_on_line or grip.reach == "panel":
            return grip
    return None
