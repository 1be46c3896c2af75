"""The actions that every view has: (State, Act) → State."""

from app.data.dataset import Dataset
from app.data.logs import logs_taken, with_logs, without_logs
from app.data.presets import CLOUD_SIZES, Cloud, cloud_of, cloud_source
from app.state.act import Act, Action
from app.state.settings import Change
from app.state.state import State
from app.text.numbers import exact
from app.text.typed import typed_number
from app.views.parts import point_edits
from app.views.parts.log_scales import take_logs
from app.views.registry import link_format


def _set(state: State, act: Act) -> State:
    return link_format().with_setting(state, act.key, act.value)


def _type(state: State, act: Act) -> State:
    return _set(state, act._replace(value=exact(typed_number(act.value))))


def _toggle(state: State, act: Act) -> State:
    field = link_format().fields[act.key]
    return state.with_value(field, not state.value_of(field))


def _open_view(state: State, act: Act) -> State:
    return link_format().with_setting(state.after(Change.VIEW), "view", act.value)


def _reset(state: State, _: Act) -> State:
    source = without_logs(state.data).source
    if source.table:
        from app.data.table_source import as_opened

        source = as_opened(source)
    data = Dataset.of(source).grouped_by(state.data.tags.by)
    return state.with_data(data if state.data.swapped else with_logs(data, logs_taken(state.data)))


def _swap(state: State, _: Act) -> State:
    return state.with_data(state.data.transposed()).selecting(state.plot.selected)


def _fit_axes(state: State, _: Act) -> State:
    return state._replace(data=state.data.with_axes_fitted()).with_dialog("")


def _change_cloud(state: State, act: Act) -> State:
    cloud = cloud_of(state.data)
    if cloud is None:
        return state
    n = CLOUD_SIZES[int(act.value)] if act.name == "cloud-n" else max(cloud.n, CLOUD_SIZES[0])
    r = float(act.value) if act.name == "cloud-r" else cloud.r
    data = Dataset.of(cloud_source(Cloud(n, r, cloud.seed + (act.name == "another-cloud"))))
    data = data.transposed() if state.data.swapped else data
    return state._replace(data=data).selecting(None).touched()


ACTIONS: dict[str, Action] = {
    **point_edits.ACTIONS,
    "set": _set,
    "type": _type,
    "toggle": _toggle,
    "view": _open_view,
    "dialog": lambda state, act: state.with_dialog(act.value),
    "dismiss": lambda state, _: state,  # any act clears the messages
    "clear": lambda state, _: state.with_data(without_logs(state.data).cleared()),
    "reset": _reset,
    "swap": _swap,
    "log": take_logs,
    "fit-axes": _fit_axes,
    "cloud-r": _change_cloud,
    "cloud-n": _change_cloud,
    "another-cloud": _change_cloud,
}
