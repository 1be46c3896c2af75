"""Adding, typing and removing points, in any view."""

from app.data.dataset import Dataset, Spot
from app.data.domain import drag_step
from app.state.act import Act, Action
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import NOTHING, Markup, html, say
from app.text.typed import typed_number
from app.views.parts.widgets import button, field, icon_button, row
from app.views.scene import Stage


def with_point_added(state: State, spot: Spot) -> State:
    added = state._replace(data=state.data.plus(*spot))
    return added.selecting(len(state.data.points)).touched()


def with_typed(data: Dataset, act: Act) -> Dataset:
    x, y, value = data.points.xs[act.row], data.points.ys[act.row], typed_number(act.value)
    spot = (value, y) if act.key == "x" else (x, value)
    return data if spot == (x, y) else data.moved(act.row, *spot).showing(*spot).refitted(data)


def _type_coordinate(state: State, act: Act) -> State:
    is_a_point = act.row < len(state.data.points)
    return state._replace(data=with_typed(state.data, act)) if is_a_point else state


def _add(state: State, _: Act) -> State:
    """Each new point lands a little to the right of the last, so that they do not pile up."""
    data = state.data
    (left, right), share = data.x_domain, (0.5 + 0.13 * len(data.points)) % 0.8 + 0.1
    spot = data.snapped(left + share * (right - left), sum(data.y_domain) / 2)
    return with_point_added(state, spot).selecting(len(data.points), editing=True)


def _add_offered(state: State, _: Act) -> State:
    return with_point_added(state, state.plot.offered) if state.plot.offered else state


def _remove(state: State, _: Act) -> State:
    if state.plot.selected is None:
        return state
    data = state.data.minus(state.plot.selected)
    if len(data.points) > 2:  # with fewer left, the one removed was no outlier
        data = data.refitted(state.data)
    return state._replace(data=data).selecting(None)


def _select(state: State, act: Act) -> State:
    if act.row >= len(state.data.points):
        return state.selecting(None)
    return state.selecting(act.row, state.plot.editing)


ACTIONS: dict[str, Action] = {
    "coordinate": _type_coordinate,
    "add": _add,
    "add-offered": _add_offered,
    "remove": _remove,
    "select": _select,
    "deselect": lambda state, _: state.selecting(None),
}


def point_editor(state: State, stage: Stage) -> Markup:
    """The selected point's fields, or the offer of a new point."""
    data, plot = state.data, state.plot
    if plot.offered:
        x, y = stage.digits.x.datum(plot.offered[0]), stage.digits.y.datum(plot.offered[1])
        add = button(say("Add a point at ({x}, {y})", x=x, y=y), Act("add-offered"), "grow")
        return row(add, icon_button("close", words("Add nothing"), Act("deselect")), control="")
    if not plot.editing or plot.selected is None:
        return NOTHING
    index, points = plot.selected, data.points
    typed = Act("coordinate", row=index)
    return row(
        field(html("`X`"), typed._replace(key="x"), points.xs[index], drag_step(data.x_domain)),
        field(html("`Y`"), typed._replace(key="y"), points.ys[index], drag_step(data.y_domain)),
        button(say("Remove"), Act("remove")),
        icon_button("close", words("Done with this point"), Act("deselect")),
        control="",
    )
