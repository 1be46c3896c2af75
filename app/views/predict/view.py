"""The Predict view's scene."""

from functools import lru_cache, partial

from app.data.domain import Domain, clamped, drag_step, snapped, snapped_within, widened
from app.drawing import marks, styles
from app.drawing.axes import Axes
from app.drawing.marks import Mark
from app.state.act import Act
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import NOTHING, Markup, html, say
from app.views.contract import View
from app.views.parts.estimates import level_item
from app.views.parts.focus import points_and_focus
from app.views.parts.lists import group, setting_item, switch_item
from app.views.parts.options import SHOW, nudge_item
from app.views.parts.readout import readout, why_undefined
from app.views.parts.remarks import Remarks
from app.views.parts.rise import intercept_marks
from app.views.parts.scatter import line_marks, scatter_axes
from app.views.parts.widgets import field, row, toggle
from app.views.predict.bands import band_ends, band_marks, band_remarks
from app.views.predict.dot_plot import dot_plot
from app.views.predict.neighbours import neighbours, observed_range
from app.views.predict.settings import PredictSettings
from app.views.predict.working import meaning, prediction, rise_over_run, without_the_logs
from app.views.scene import Grip, Picture, Scene, Stage
from regression_core import Line

_CURSORS = {"at": words("Cursor: the X to predict at"), "second_at": words("Second cursor")}
_X, _LOG = html("`X`"), say("log")
_ON_BANDS = say(
    "The mean at an `X` is known better than one person there. Both bands widen away from `M_X`."
)


def _domains(rest: State) -> tuple[Domain, Domain]:
    data, line, settings = rest.data, rest.data.points.fit.line, rest.of(PredictSettings)
    x_domain, y_domain = data.x_domain, data.y_domain
    for x in (settings.at, settings.second_at, 0.0 if settings.to_zero else None):
        if x is None:
            continue
        x_domain = widened(x_domain, x, x)
        if line and (x == 0 or x_domain != data.x_domain):
            y_domain = widened(y_domain, line.predict(x), line.predict(x))
    for x in data.points.ranges[0] if settings.bands and line else ():
        *_, low, high = band_ends(data.points.fit, x, rest.plot.level).values()
        if low is not None and high is not None:
            y_domain = widened(y_domain, low, high)
    return x_domain, y_domain


def _move(name: str, domain: Domain, state: State, x: float, _: float) -> State:
    step, settings = drag_step(domain), state.of(PredictSettings)
    # A whole number close by wins, since that is where people with whole scores are.
    x = round(x) if step < 1 and abs(x - round(x)) <= min(0.2, 2 * step) else x
    x = float(x >= 0.5) if state.data.scales[0].levels else snapped_within(x, step, domain)
    return state.having(settings._replace(at=x) if name == "at" else settings._replace(second_at=x))


def _line_marks(axes: Axes, line: Line, observed: Domain) -> list[Mark]:
    (left, right), (bottom, top), (low, high) = axes.x_domain, axes.y_domain, observed
    found = [marks.boxes(styles.SHADE, (left, high), (bottom, bottom), (low, right), (top, top))]
    found += line_marks(axes, line, styles.BEST_BEYOND)
    found.append(marks.path(styles.BEST, observed, (line.predict(low), line.predict(high))))
    return found


def _cursor(
    axes: Axes, stage: Stage, line: Line, x: float, name: str
) -> tuple[list[Grip], list[Mark]]:
    """Its handle on the axis and its dot on the line both move it."""
    y, floor = clamped(line.predict(x), axes.y_domain), axes.y_domain[0]
    handle_y, move = axes.y_at(axes.bottom - 0.9 * axes.unit), partial(_move, name, axes.x_domain)
    grips = [Grip(name, _CURSORS[name], x, handle_y, move, "column", keys="x")]
    found = [
        marks.segment(styles.STEERED_GUIDE, x, floor, x, y),
        marks.dot(styles.STEERED_HANDLE, x, handle_y, 0.72 * axes.unit),
    ]
    if y == line.predict(x) and not stage.digits.masked:
        found.append(marks.segment(styles.BEST_GUIDE, axes.x_domain[0], y, x, y))
        grips.append(Grip(f"{name}-dot", "", x, y, move, keys=""))
        found.append(marks.dot(styles.BEST_DOT, x, y, 0.45 * axes.unit))
    return grips, found


@lru_cache(maxsize=1)
def _controls(x: float, step: float, has_second_cursor: bool, is_log: bool) -> Markup:
    compare = toggle(words("Compare two"), Act("second-cursor"), has_second_cursor)
    return row(field(_LOG if is_log else _X, Act("type", key="at"), x, step), compare, SHOW)


def _options(state: State) -> Markup:
    settings = state.of(PredictSettings)
    return group(
        words("On the plot"),
        setting_item(
            words("Bands"),
            words("Intervals for the mean, and for one person"),
            "bands",
            settings.bands,
        ),
        level_item(state) if settings.bands else NOTHING,
        setting_item(
            words("Extend the line to X = 0"),
            words("Its height there is the intercept"),
            "zero",
            settings.to_zero,
        ),
        switch_item(
            words("SD units"),
            words("See why high and low groups move toward the mean"),
            Act("toggle", key="sd"),
            settings.sd_units,
        ),
        nudge_item(state),
    )


def scene(state: State, stage: Stage) -> Scene:
    settings, fit = state.of(PredictSettings), state.data.points.fit
    if settings.sd_units:
        from app.views.predict import sd_units

        return sd_units.scene(state, stage)
    axes = stage.axes or scatter_axes(stage, _domains(stage.rest))
    line, second_x = fit.line, settings.second_at
    x = settings.cursor(stage.rest.data)
    controls = _controls(
        x, drag_step(axes.x_domain), second_x is not None, state.data.scales[0].is_log
    )
    points = points_and_focus(state, stage, axes, None)
    shown = readout(state, stage, prediction(stage, line, x))
    ends = band_ends(fit, x, state.plot.level) if settings.bands else {}
    shown = shown._replace(also=ends) if ends else shown
    if line is None:
        picture, sentence = Picture("scatter", axes, points), why_undefined(fit, stage) or NOTHING
        return Scene(picture, shown, sentence, controls)
    observed = observed_range(state, stage)
    is_beyond = not observed[0] <= x <= observed[1]
    grips, cursors = _cursor(axes, stage, line, x, "at")
    piled = None
    if settings.bands and second_x is None:
        beside, remark = list[Mark](), NOTHING
    elif second_x is None:
        beside, remark, ys = neighbours(state, stage, axes, x, is_beyond)
        piled = dot_plot(stage, ys, line.predict(x))
    else:
        beside, remark = rise_over_run(stage, axes, line, x, second_x)
        second_grips, second_cursor = _cursor(axes, stage, line, second_x, "second_at")
        grips, cursors = grips + second_grips, cursors + second_cursor
    found = _line_marks(axes, line, observed) + points + beside + cursors
    remarks: tuple[Markup, ...] = (remark,)
    if state.data.logs and second_x is None:
        remarks = (without_the_logs(state.data, line, x),)
    if settings.bands and not stage.digits.masked:
        found = band_marks(axes, fit, line, x, state.plot.level) + found
        remarks = band_remarks(stage, ends, state.plot.level) if second_x is None else remarks
    is_at_zero = settings.to_zero or x == 0
    if is_at_zero or second_x is not None:
        found += intercept_marks(axes, stage.givens, stage.notation, line)
    sentence = meaning(state.data, stage, line, is_beyond, is_at_zero)
    if settings.bands and not (is_beyond or stage.digits.masked):
        sentence = without_the_logs(state.data, line, x) if state.data.logs else _ON_BANDS
    return Scene(
        Picture("scatter", axes, found, grips, partial(_move, "at", axes.x_domain)),
        shown,
        sentence,
        controls,
        working=Remarks(() if stage.digits.masked else remarks),
        tally=piled,
    )


def _toggle_second_cursor(state: State, _: Act) -> State:
    settings, domain = state.of(PredictSettings), state.data.x_domain
    if settings.second_at is not None:
        return state.having(settings._replace(second_at=None))
    x, step = settings.cursor(state.data), drag_step(domain)
    run = 40 * step if x + 40 * step < domain[1] else -40 * step
    return state.having(settings._replace(at=x, second_at=snapped(x + run, step)))


VIEW = View(scene, {"second-cursor": _toggle_second_cursor}, options=_options, is_reported=True)
