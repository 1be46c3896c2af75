"""The Fit view's scene. Its less usual parts are imported when they are first shown."""

from app.drawing import styles
from app.drawing.marks import LABEL
from app.state.act import Act
from app.state.state import State
from app.text.catalogue import words
from app.views.contract import Shortcut, View
from app.views.fit.actions import ACTIONS
from app.views.fit.controls import controls, options
from app.views.fit.handles import handles, steered_line
from app.views.fit.sentences import sentence
from app.views.fit.settings import FitSettings
from app.views.parts.focus import drag_hint, points_and_focus
from app.views.parts.point_edits import point_editor
from app.views.parts.readout import BEST_LINE, TOTAL, YOUR_LINE, readout, rival, why_undefined
from app.views.parts.scatter import line_marks, mean_marks, residual_marks, scatter_axes
from app.views.scene import Grip, Picture, Readout, Scene, Stage
from regression_core import Line

_STORED_ENERGY = words("Stored energy")
_BESIDE_OTHER_MISSES = words("Blue line’s total of squared residuals")


def _readout(state: State, stage: Stage, settings: FitSettings, total: float | None) -> Readout:
    if not (settings.line or settings.springs):
        caption = TOTAL if settings.misses_shown == "vertical" else _BESIDE_OTHER_MISSES
        return readout(state, stage, is_best_hidden=not settings.best, caption=caption)
    rest = stage.rest.of(FitSettings)
    at_rest = stage.rest.data.points.fit.total(rest.line) if rest.line and not rest.springs else 0.0
    against = rival(_STORED_ENERGY if settings.springs else YOUR_LINE, total, stage)
    return readout(state, stage, against, max(stage.digits.spread * 2, at_rest), not settings.best)


def scene(state: State, stage: Stage) -> Scene:
    settings, plot, fit = state.of(FitSettings), state.plot, state.data.points.fit
    misses, steered = settings.misses_shown, steered_line(state, settings)
    axes = scatter_axes(stage, equal_scales=misses == "perpendicular")
    best = fit.line if settings.best else None
    measured = (steered or best) if misses == "vertical" else None
    total = fit.total(steered) if steered and fit.n else None
    said, side, working = why_undefined(fit, stage), None, None

    found = residual_marks(state, stage, axes, measured, sticks=not settings.springs)
    if settings.springs and measured:
        from app.views.fit.springs import coil_marks

        found += coil_marks(state.data.points.drawn, axes, measured)
    if misses != "vertical" and best:
        from app.views.fit.misses import other_misses

        rival_marks, said = other_misses(state, stage, axes, misses)
        found += rival_marks
    if settings.without and best:
        from app.views.fit.compared import line_without_point

        left_out, said = line_without_point(state, stage, axes)
        found += left_out
    found += line_marks(axes, best, styles.BEST)
    if settings.compared:
        from app.views.fit.compared import given_lines

        given, working = given_lines(state, stage, axes, steered)
        found += given
    is_steered_drawn = steered is not None and not (settings.is_let_go and steered is best)
    if is_steered_drawn:
        found += line_marks(axes, steered, styles.STEERED)
    if plot.means:
        found += mean_marks(fit, axes, stage)

    grips: list[Grip] = []
    if steered:
        grips, handle_marks = handles(axes, steered, stage)
        found += handle_marks
    elif not plot.touched:
        found += drag_hint(state, axes)
    found += points_and_focus(state, stage, axes, measured)
    if (misses != "vertical" or settings.compared or settings.without) and not stage.held_points:
        found.sort(key=lambda mark: mark.kind == LABEL)  # lines' names go over dots and handles

    if settings.residual_plot:
        from app.views.fit.residual_plot import residual_plot

        side = residual_plot(state, stage, steered or best, is_steered_drawn)
    return Scene(
        # A tap there chooses the point to leave out, and its sentence must stay in view.
        Picture("scatter", axes, found, grips, edits_points=not settings.without),
        _readout(state, stage, settings, total),
        said or sentence(state, stage, settings, total),
        controls(state, settings),
        side,
        working,
        point_editor(state, stage),
    )


def _wake(state: State) -> State:
    settings = state.of(FitSettings)
    if not (settings.springs or settings.has_been_let_go):
        return state
    from app.views.fit.springs import let_go

    return let_go(state, settings)


def _measured_line(state: State) -> Line | None:
    return steered_line(state, state.of(FitSettings)) or state.data.points.fit.line


VIEW = View(
    scene,
    ACTIONS,
    {
        "l": Shortcut(YOUR_LINE, Act("your-line"), "line"),
        "b": Shortcut(BEST_LINE, Act("toggle", key="best"), "options"),
    },
    wake=_wake,
    line=_measured_line,
    options=options,
)
