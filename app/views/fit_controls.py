"""The Fit view's few controls, and the sheet that holds the rest."""

from functools import cache

from app.data.domain import drag_step, snapped
from app.data.presets import PRESETS
from app.state.actions import action
from app.state.state import MOST_COMPARED, State
from app.text.markup import NOTHING, Html, join
from app.text.numbers import InputError
from app.views import own_line
from app.views.scene import Stage
from app.views.widgets import button, field, icon, icon_button, row, section, toggle
from regression_core import Line

_FOUR_CANDIDATES = (Line(1.5, 0.75), Line(-1.0, 1.5), Line(0.5, 1.0), Line(0.0, 1.2))
_MISSES = ("vertical", "horizontal", "perpendicular", "absolute")


@cache
def _toggles(resid: bool, squares: bool | None, own: bool) -> Html:
    more = button(f"More{icon('down')}", "sheet", "options")
    return row(
        toggle("Residuals", "toggle", "resid", resid, "resid"),
        NOTHING if squares is None else toggle("Squares", "toggle", "squares", squares, "squares"),
        toggle("Your line", "own-line", "", own, "line"),
        (more[0].replace("<button", '<button data-control="options"'), more[1]),
        control="",
    )


def controls(state: State) -> Html:
    own = None if state.springs else state.line
    squares = None if state.misses == "absolute" else state.squares  # nothing is squared there
    toggles = _toggles(state.resid, squares, own is not None)
    if own:
        best = toggle("Best line", "toggle", "best", state.best, "line")
        return join((row(*own_line.fields(state, own), best, control="line"), toggles))
    if state.springs:
        pull = button("Pull the line away", "pull")
        return join((row(toggle("Springs", "springs", "", True), pull), toggles))
    if state.misses != "vertical":
        back = button("Vertical misses", "misses", "vertical")
        return join((row(button("Add an outlier", "outlier"), back), toggles))
    return toggles


def point_editor(state: State, index: int) -> Html:
    data = state.data
    return row(
        field("`X`", f"coordinate:x:{index}", data.points.xs[index], drag_step(data.x_domain)),
        field("`Y`", f"coordinate:y:{index}", data.points.ys[index], drag_step(data.y_domain)),
        button("Remove", "remove"),
        icon_button("close", "Done with this point", "select"),
        control="",
    )


def options(state: State, stage: Stage) -> Html:
    return join(
        (
            section(
                "Show",
                toggle("Best line", "toggle", "best", state.best, ""),
                toggle("Means", "toggle", "means", state.means, ""),
                toggle("Springs", "springs", "", state.springs, ""),
                toggle("Residual plot", "toggle", "resid-plot", state.residual_plot, ""),
                toggle("Line without a point", "toggle", "without", state.without, ""),
            ),
            section(
                "Which misses?",
                *(
                    toggle(kind.title(), "misses", kind, kind == state.misses, "")
                    for kind in _MISSES
                ),
                toggle("Swap `X` and `Y`", "swap", "", state.data.swapped, ""),
            ),
            section(
                "Compare lines",
                toggle("Four given lines", "candidates", "", state.compared, ""),
                button("Keep your line", "keep-line", disabled=not state.line),
            ),
            section(
                "Points",
                button("Add a point", "add"),
                button("Add an outlier", "outlier"),
                button("Clear the plot", "clear"),
                button("Reset", "reset"),
            ),
        )
    )


@action("springs")
def toggle_springs(state: State, _: str) -> State:
    if state.springs:
        return state._replace(springs=False, line=None, motion=None)
    return state._replace(springs=True, misses="vertical", line=state.line or _pulled(state))


def _pulled(state: State) -> Line | None:
    fit, start = state.data.points.fit, own_line.starting_line(state.data)
    if fit.line is None or fit.mean_x is None:
        return None
    slope = -0.5 * fit.line.slope
    return Line(start.intercept - slope * fit.mean_x, slope)


@action("pull")
def pull(state: State, _: str) -> State:
    return state._replace(line=_pulled(state), motion=None)


@action("misses")
def choose_misses(state: State, kind: str) -> State:
    return state._replace(misses=kind, line=None, springs=False, best=True, motion=None)


@action("outlier")
def add_outlier(state: State, _: str) -> State:
    """Far from the line at a middling X, where it has no leverage: only its size pulls."""
    data = state.data
    fit, (low, high) = data.points.fit, data.y_domain
    x = sum(data.x_domain) / 2 if fit.mean_x is None else fit.mean_x + 0.25 * (fit.sd_x or 0)
    middle = (low + high) / 2 if fit.mean_y is None else fit.mean_y
    reach = max(5 * (fit.sd_y or 0), 0.45 * (high - low))
    y = middle + (reach if high - middle >= middle - low else -reach)
    data = data.plus(snapped(x, drag_step(data.x_domain)), snapped(y, drag_step(data.y_domain)))
    return state._replace(data=data, selected=len(data.points) - 1, editing=False, touched=True)


@action("candidates")
def toggle_candidates(state: State, _: str) -> State:
    data, fit = state.data, state.data.points.fit
    if state.compared:
        return state._replace(compared=())
    if data.source is PRESETS["four"] and not data.swapped:
        return state._replace(compared=_FOUR_CANDIDATES)
    if fit.line is None or fit.mean_x is None or fit.mean_y is None:
        raise InputError("Lines can be compared once the points give a line.")
    spread = fit.sd_y or drag_step(data.y_domain) * 20
    turn = spread / (fit.sd_x or 1)
    lines = (
        own_line.through(
            data, (fit.mean_x, fit.mean_y + lift * spread), fit.line.slope + tilt * turn
        )
        for lift, tilt in ((0.3, -0.45), (-0.15, 0.4), (-0.5, 0.0), (0.0, 0.0))
    )
    return state._replace(compared=tuple(lines))


@action("keep-line")
def keep_line(state: State, _: str) -> State:
    if state.line is None or state.line in state.compared:
        return state
    return state._replace(compared=(*state.compared, state.line)[-MOST_COMPARED:])


@action("try-line")
def try_line(state: State, number: str) -> State:
    line = state.compared[int(number)]
    return state._replace(line=None if line == state.line else line, springs=False, motion=None)
