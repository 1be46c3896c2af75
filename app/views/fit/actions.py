"""What the Fit view's controls do."""

from app.data.domain import drag_step
from app.data.presets import PRESETS
from app.state.act import Act, Action
from app.state.state import State
from app.text.catalogue import words
from app.text.errors import InputError
from app.text.typed import typed_number
from app.views.fit.settings import LETTERS, FitSettings
from app.views.parts.lines import line_through, starting_line
from app.views.parts.point_edits import with_point_added
from regression_core import Line

_FOUR_CANDIDATES = (Line(1.5, 0.75), Line(-1.0, 1.5), Line(0.5, 1.0), Line(0.0, 1.2))
# How far each given line is lifted, in SDs of Y, and tilted, in SDs of Y for each SD of X.
_CANDIDATE_OFFSETS = ((0.3, -0.45), (-0.15, 0.4), (-0.5, 0.0), (0.0, 0.0))


def _with_line(state: State, line: Line | None) -> State:
    settings = state.of(FitSettings)._replace(line=line, springs=False, misses="vertical")
    return state.having(settings).stilled()


def _toggle_line(state: State, _: Act) -> State:
    settings = state.of(FitSettings)
    if settings.line and not settings.springs:
        return _with_line(state.having(settings._replace(best=True)), None)
    return _with_line(state, settings.line or starting_line(state.data))


def _type_line(state: State, act: Act) -> State:
    intercept, slope = state.of(FitSettings).line or starting_line(state.data)
    value = typed_number(act.value)
    return _with_line(state, Line(value, slope) if act.key == "a" else Line(intercept, value))


def _pulled(state: State) -> Line | None:
    fit = state.data.points.fit
    if fit.line is None or fit.mean_x is None:
        return None
    slope = -0.5 * fit.line.slope
    return Line(starting_line(state.data).intercept - slope * fit.mean_x, slope)


def _pull(state: State, _: Act) -> State:
    return state.having(state.of(FitSettings)._replace(sprung=_pulled(state))).stilled()


def _toggle_springs(state: State, _: Act) -> State:
    settings = state.of(FitSettings)
    if settings.springs:
        return state.having(settings._replace(springs=False)).stilled()
    sprung = settings.line or _pulled(state)
    return state.having(
        settings._replace(springs=True, misses="vertical", sprung=sprung, has_been_let_go=True)
    )


def _choose_misses(state: State, act: Act) -> State:
    settings = state.of(FitSettings)._replace(misses=act.value)
    if act.value != "vertical":
        settings = settings._replace(line=None, springs=False, best=True)
    return state.having(settings).stilled()


def _add_outlier(state: State, _: Act) -> State:
    """Far from the line at a middling X, where it has no leverage: only its size pulls."""
    data = state.data
    fit, (low, high) = data.points.fit, data.y_domain
    x = sum(data.x_domain) / 2 if fit.mean_x is None else fit.mean_x + 0.25 * (fit.sd_x or 0)
    middle = (low + high) / 2 if fit.mean_y is None else fit.mean_y
    reach = max(5 * (fit.sd_y or 0), 0.45 * (high - low))
    y = middle + (reach if high - middle >= middle - low else -reach)
    return with_point_added(state, data.snapped(x, y))


def _candidates(state: State) -> tuple[Line, ...]:
    data, fit = state.data, state.data.points.fit
    if data.source is PRESETS["four"] and not (data.swapped or data.is_edited):
        return _FOUR_CANDIDATES
    if fit.line is None or fit.mean_x is None or fit.mean_y is None:
        raise InputError(words("Lines can be compared once the points give a line."))
    spread = fit.sd_y or drag_step(data.y_domain) * 20
    turn = spread / (fit.sd_x or 1)
    return tuple(
        line_through(data, (fit.mean_x, fit.mean_y + lift * spread), fit.line.slope + tilt * turn)
        for lift, tilt in _CANDIDATE_OFFSETS
    )


def _toggle_candidates(state: State, _: Act) -> State:
    settings = state.of(FitSettings)
    return state.having(settings._replace(compared=() if settings.compared else _candidates(state)))


def _toggle_panels(state: State, act: Act) -> State:
    settings = state.of(FitSettings)
    if settings.panels_shown == act.value:
        return state.having(settings._replace(panels=""))
    if act.value == "lines":
        settings = settings._replace(compared=settings.compared or _candidates(state))
    else:
        settings = settings._replace(best=True)
    return state.having(settings._replace(panels=act.value, residual_plot=False))


def _toggle_residual_plot(state: State, _: Act) -> State:
    settings = state.of(FitSettings)
    is_on = bool(settings.panels_shown) or not settings.residual_plot
    return state.having(settings._replace(residual_plot=is_on, panels=""))


def _toggle_pointing(state: State, _: Act) -> State:
    """It begins with the points that are farthest above and below the line."""
    settings, points = state.of(FitSettings), state.data.points
    if settings.pointed:
        return state.having(settings._replace(pointed=()))
    if (line := settings.line or points.fit.line) is None or not len(points):
        raise InputError(words("There are residuals once the points give a line."))

    def residual(index: int) -> float:
        return points.ys[index] - line.predict(points.xs[index])

    ends = dict.fromkeys(end(points.drawn.indices, key=residual) for end in (max, min))
    best = settings.best or settings.line is None
    pointing = settings._replace(pointed=tuple(ends), misses="vertical", springs=False, best=best)
    return state.having(pointing).selecting(None).stilled()


def _keep_line(state: State, _: Act) -> State:
    settings = state.of(FitSettings)
    if settings.line is None or settings.line in settings.compared:
        return state
    compared = (*settings.compared, settings.line)[-len(LETTERS) :]
    return state.having(settings._replace(compared=compared))


def _try_line(state: State, act: Act) -> State:
    settings = state.of(FitSettings)
    line = settings.compared[LETTERS.index(act.value)]
    return _with_line(state, None if line == settings.line and not settings.springs else line)


ACTIONS: dict[str, Action] = {
    "your-line": _toggle_line,
    "type-line": _type_line,
    "springs": _toggle_springs,
    "pull": _pull,
    "misses": _choose_misses,
    "outlier": _add_outlier,
    "candidates": _toggle_candidates,
    "panels": _toggle_panels,
    "residual-plot": _toggle_residual_plot,
    "point-out": _toggle_pointing,
    "keep-line": _keep_line,
    "try-line": _try_line,
}
