"""The Groups view's scene."""

from functools import lru_cache
from typing import NamedTuple

from app.data.tags import NO_GROUP, Grouping
from app.state.act import Act
from app.state.motion import Tween, between
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import NOTHING, Markup, join, say
from app.text.numbers import UNDEFINED
from app.views.contract import View
from app.views.groups import picture, wording
from app.views.groups.models import Models, models_of
from app.views.groups.settings import GroupsSettings
from app.views.parts.focus import focus_marks
from app.views.parts.lists import group, item, option_item
from app.views.parts.meaning import two_groups
from app.views.parts.options import SHOW, nudge_item, residuals_item, squares_item
from app.views.parts.readout import SUM, lead_of, why_undefined
from app.views.parts.scatter import scatter_axes
from app.views.parts.widgets import choice, icon_button, row, select
from app.views.scene import Answer, Lead, Picture, Readout, Scene, Stage
from regression_core import groups

_SECONDS = 0.9  # from one model to the next
_EXAMPLES = {
    "scores": (words("539 scores"), words("Control and treatment, simulated")),
    "penguin-bills": (words("Penguins’ bills"), words("Three species reverse a slope")),
}


class _Morph(NamedTuple):
    start: float
    end: float

    def at(self, state: State, share: float) -> State:
        return state.having(GroupsSettings(between(self.start, self.end, share)))


def _model(state: State) -> int:
    """The one on screen, or the one that the lines are moving to."""
    path = state.motion.path if isinstance(state.motion, Tween) else None
    return round(path.end if isinstance(path, _Morph) else state.of(GroupsSettings).model)


def _lead(stage: Stage, models: Models, place: float, slope: float | None) -> Lead:
    if models.whole.line is None:
        return lead_of(stage, SUM, Answer(UNDEFINED, "ss-line"))
    total, digits = models.total_at(place), stage.digits
    lead = lead_of(stage, SUM, Answer(digits.total.of(total), "ss-line", total))
    if place == 0:
        return lead._replace(aside=say("slope {b}", b=digits.slope.of(models.whole.slope)))
    if place == 1 and slope is not None:
        return lead._replace(
            aside=say("common slope {b}", b=digits.slope.of(slope)), aside_colour="ink"
        )
    return lead


def _editor(state: State, grouping: Grouping) -> Markup:
    index = state.plot.selected
    if index is None or not state.plot.editing:
        return NOTHING
    names = {str(code): name for code, name in enumerate(grouping.groups, 1)}
    if grouping.members[index] == NO_GROUP:
        names[str(NO_GROUP)] = words("No group")
    chooser = select(
        words("Its group"), "group", Act("regroup"), str(grouping.members[index]), names
    )
    return row(
        chooser, icon_button("close", words("Done with this point"), Act("deselect")), control=""
    )


def _tap_point(state: State, index: int) -> State:
    return state.selecting(index, editing=True)


@lru_cache(maxsize=3)
def _controls(model: int) -> Markup:
    names = {str(place): name for place, name in enumerate(picture.MODEL_NAMES)}
    return row(choice(words("Lines"), Act("model"), str(model), names), SHOW, kind="packed")


def scene(state: State, stage: Stage) -> Scene:
    fit, axes, place = state.data.points.fit, scatter_axes(stage), state.of(GroupsSettings).model
    models, model = models_of(state, stage.rest, tuple(stage.held_points)), _model(state)
    grouping, slope, lines = (
        models.grouping,
        groups.common_slope(models.fits),
        models.lines_at(place),
    )
    found = picture.miss_marks(state, stage, axes, grouping, lines) if fit.line else []
    found += picture.group_lines(state, stage, axes, models, place) if fit.line else []
    if place == 1 and slope is not None and len(grouping.groups) == 2 and not stage.digits.masked:
        found += picture.gap_marks(stage, axes, models, words("gap"))
    found += picture.group_dots(state, stage, axes, grouping) + focus_marks(
        state, stage, axes, None
    )
    tap_point = _tap_point if stage.rules.may_edit_points else None
    return Scene(
        Picture("scatter", axes, found, tap_point=tap_point),
        Readout(
            fit, stage.digits, _lead(stage, models, place, slope), also={"common-slope": slope}
        ),
        (None if fit.line else why_undefined(fit, stage))
        or wording.sentence(state.data, stage, models, model),
        _controls(model),
        working=wording.group_list(stage, models, model)
        if state.data.tags.groupings or not two_groups(state.data)
        else None,
        editor=_editor(state, grouping),
        tally=picture.sum_bars(stage, models, place),
    )


def _options(state: State) -> Markup:
    tags, chosen = state.data.tags, state.data.tags.chosen(len(state.data.points))
    columns = [
        option_item(
            state.data.source.label(each.column),
            ", ".join(each.groups),
            Act("group-by", each.column),
            each is chosen,
        )
        for each in tags.groupings
        if each.column
    ]
    examples = [item(name, about, Act("data", key)) for key, (name, about) in _EXAMPLES.items()]
    return join(
        (
            group(words("Group by"), *columns) if columns else NOTHING,
            group(
                words("On the plot"), residuals_item(state), squares_item(state), nudge_item(state)
            ),
            group(words("Examples"), *examples) if "data" in state.page.controls else NOTHING,
        )
    )


def _morph(state: State, act: Act) -> State:
    start, end = state.of(GroupsSettings).model, float(act.value)
    if start == end:
        return state
    return Tween(_Morph(start, end), _SECONDS * abs(end - start), is_brief=True).begin(state)


def _regroup(state: State, act: Act) -> State:
    data, index = state.data, state.plot.selected
    if index is None:
        return state
    move = data.tags.chosen(len(data.points)).column, index, int(act.value)
    return state._replace(data=data.regrouped([move]))


def _group_by(state: State, act: Act) -> State:
    return state._replace(data=state.data.grouped_by(act.value))


def _wake(state: State) -> State:
    """The groups on screen are the chosen ones, which links and exports then hold."""
    data = state.data
    chosen = data.grouped_by(data.tags.chosen(len(data.points)).column)
    return state if chosen is data else state._replace(data=chosen)


VIEW = View(
    scene,
    {"model": _morph, "regroup": _regroup, "group-by": _group_by},
    wake=_wake,
    options=_options,
    is_reported=True,
)
