"""A step's reveal: kept back until the answer, and kept true afterwards."""

from contextlib import suppress

from app.data.dataset import Dataset
from app.data.points import Points
from app.lessons.files.expressions import Expression
from app.lessons.files.live import Live
from app.lessons.files.reading import Step
from app.state.link_values import coefficient
from app.state.settings import Change
from app.state.state import DEFAULT, State
from app.text.errors import InputError
from app.text.numbers import exact
from app.text.typed import checked
from app.views.registry import link_format


def step_point(step: Step) -> int | None:
    return link_format().with_setting(DEFAULT, "point", step.values.get("point", "")).plot.selected


def _text_of(pieces: list[str | Expression], live: Live) -> str:
    return "".join(
        piece if isinstance(piece, str) else exact(piece.value(live)) for piece in pieces
    )


def _with_setting(step: Step, key: str, state: State, worked_from: State) -> State:
    """A setting that the points leave undefined stays as it is."""
    with suppress(ArithmeticError, InputError):
        live = Live(worked_from, DEFAULT, step_point(step))
        return link_format().with_setting(state, key, _text_of(step.reveal.settings[key], live))
    return state


def _stretched(data: Dataset, factor: float) -> Dataset:
    with suppress(InputError):  # too large to hold
        ys = [checked(y * factor, "") for y in data.points.ys]
        return data._replace(points=Points.of(data.points.xs, ys)).showing_all()
    return data


def revealed(step: Step, asking: State, other_points: Dataset | None) -> State:
    """The picture with its answer. Points stay where they were dragged, unless it has others."""
    state, reveal = asking.stilled().selecting(asking.plot.selected), step.reveal
    if other_points:
        data = other_points.transposed() if state.data.swapped else other_points
        state = state._replace(data=data).selecting(None)
    if reveal.y_times:
        state = state._replace(data=_stretched(state.data, reveal.y_times))
    if reveal.swap not in (None, state.data.swapped):
        state = state._replace(data=state.data.transposed())
    lifetimes = (link_format().fields[key].setting.lifetime for key in reveal.settings)
    if any(Change.EDIT in lifetime.ends_with for lifetime in lifetimes):
        state = state.after(Change.EDIT)  # samples start afresh, since their recipe may change too
    for key in reveal.settings:
        state = _with_setting(step, key, state, asking)
    is_a_point = state.plot.selected is None or state.plot.selected < len(state.data.points)
    return state if is_a_point else state.selecting(None)


def with_answer_kept_back(step: Step, before: State, after: State) -> State:
    """No key or button may flip a switch that the reveal is to flip."""
    for key in step.reveal.settings:
        field = link_format().fields[key]
        if isinstance(field.default, bool):
            after = after.with_value(field, before.value_of(field))
    return after


def following_points(step: Step, before: State, after: State, is_answered: bool) -> State:
    """When points move, what the step worked out or drew from them is done again."""
    fields, revealing = link_format().fields, step.reveal.settings if is_answered else {}
    for key, text in step.values.items():
        if key in fields and Change.EDIT in fields[key].setting.lifetime.ends_with:
            after = link_format().with_setting(after, key, text)
    for key, pieces in revealing.items():
        has_ended = Change.EDIT in fields[key].setting.lifetime.ends_with
        # One that the student has since set otherwise is theirs.
        is_as_revealed = len(pieces) > 1 and _with_setting(step, key, before, before) is before
        if has_ended or is_as_revealed:
            after = _with_setting(step, key, after, after)
    return after


def growth(step: Step, state: State) -> float:
    """How far a step's rows of misses have grown into squares, which its `morph` says."""
    start = end = coefficient(step.values.get("morph", "1"))
    if state.lesson.answer and "morph" in step.reveal.settings:
        with suppress(ArithmeticError, InputError):
            end = coefficient(_text_of(step.reveal.settings["morph"], Live(state, DEFAULT)))
    return start + (end - start) * state.lesson.revealed
