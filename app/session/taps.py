"""What a tap on a gap does. A stray one must not change the data."""

from app.data.domain import drag_step, snapped_within
from app.state.state import State
from app.views.parts.point_edits import with_point_added
from app.views.scene import Picture, Stage


def _is_being_sketched(state: State) -> bool:
    """Whether every point was put there by a tap, so that another is expected."""
    data = state.data
    return data.is_cleared or not (data.origins or data.source.table)


def tapped(
    state: State, stage: Stage, picture: Picture, is_scatter: bool, x: float, y: float
) -> State:
    if state.plot.editing or state.plot.offered:
        return state.selecting(None)
    if picture.tap:
        return picture.tap(state, x, y)
    axes = picture.axes
    spot = (
        snapped_within(x, drag_step(axes.x_domain), axes.x_domain),
        snapped_within(y, drag_step(axes.y_domain), axes.y_domain),
    )
    may_add = picture.edits_points and stage.may_add_points
    needs_points = is_scatter and stage.rules.may_drag_points and len(state.data.points) < 2
    if needs_points or (may_add and _is_being_sketched(state)):
        return with_point_added(state, spot)
    state = state.selecting(None)
    return state.having(state.plot._replace(offered=spot)) if may_add else state
