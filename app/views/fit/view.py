"""The Fit view's scene. Its less usual parts are imported when they are first shown."""

from app.drawing import styles
from app.drawing.axes import Axes
from app.drawing.marks import Mark
from app.state.act import Act
from app.state.state import State
from app.text.catalogue import words
from app.text.notation import equation
from app.views.contract import Shortcut, View
from app.views.fit.actions import ACTIONS
from app.views.fit.controls import controls, options
from app.views.fit.handles import handles, steered_line
from app.views.fit.sentences import sentence
from app.views.fit.settings import FitSettings
from app.views.parts.focus import drag_hint, points_and_focus
from app.views.parts.meaning import group_mean_marks, two_groups
from app.views.parts.point_edits import point_editor
from app.views.parts.readout import (
    BEST_LINE,
    REVEAL,
    SUM,
    YOUR_LINE,
    least_readout,
    line_readout,
    why_undefined,
)
from app.views.parts.scatter import line_marks, line_name, mean_marks, scatter_axes
from app.views.parts.squares import measured_points, residual_marks
from app.views.parts.tally import tally
from app.views.scene import Grip, Lead, Picture, Readout, Scene, Stage
from regression_core import Line

_ON_SPRINGS = words("Line on springs")


def _readout(state: State, stage: Stage, steered: Line | None, total: float | None) -> Readout:
    settings = state.of(FitSettings)
    if steered:
        name = _ON_SPRINGS if settings.springs else YOUR_LINE
        return line_readout(state, stage, name, steered, total)._replace(
            is_best_hidden=not settings.best
        )
    shown = least_readout(state, stage)
    if settings.best or shown.fit.line is None:
        return shown
    reveal = Act("set", "1", "best") if {"line", "options"} & {*state.page.controls} else None
    lead = Lead(SUM, (), reveal=REVEAL if stage.digits.masked else reveal)
    return shown._replace(lead=lead, is_best_hidden=True)


def _best_name(shown: Readout, stage: Stage) -> str:
    if shown.is_withheld:
        return words("best line")
    return words("best: {line}", line=equation(shown.intercept, shown.slope, stage.notation))


def _residuals(state: State, stage: Stage, axes: Axes, line: Line) -> list[Mark]:
    settings = state.of(FitSettings)
    if settings.springs:
        from app.views.fit.springs import coil_marks

        squares = residual_marks(state, stage, axes, line, sticks=False)
        return squares + coil_marks(measured_points(state, stage), axes, line)
    if settings.pointed:
        from app.views.fit.pointing import pointed_residuals

        return pointed_residuals(state, stage, axes, line)
    return residual_marks(state, stage, axes, line)


def _with_points(state: State, stage: Stage, picture: Picture, line: Line | None) -> Picture:
    settings, axes = state.of(FitSettings), picture.axes
    if line is None or settings.springs or not settings.pointed:
        found = points_and_focus(state, stage, axes, line)
        # A tap there chooses the point to leave out, and its sentence must stay in view.
        return picture._replace(marks=picture.marks + found, edits_points=not settings.without)
    from app.views.fit.pointing import pointed_points, with_point_toggled

    found = points_and_focus(state, stage, axes, line, True) + pointed_points(
        state, stage, axes, line
    )
    return picture._replace(marks=picture.marks + found, tap_point=with_point_toggled)


def _side(state: State, stage: Stage, line: Line | None, is_steered: bool) -> Picture | None:
    settings = state.of(FitSettings)
    if settings.panels_shown:
        from app.views.fit.small_panels import small_panels

        return small_panels(state, stage, settings.panels_shown)
    if settings.residual_plot:
        from app.views.fit.residual_plot import residual_plot

        return residual_plot(state, stage, line, is_steered)
    return None


def scene(state: State, stage: Stage) -> Scene:
    settings, plot, fit = state.of(FitSettings), state.plot, state.data.points.fit
    misses, steered = settings.misses_shown, steered_line(state, settings)
    axes = scatter_axes(stage, equal_scales=misses == "perpendicular")
    # Beside the student's own line, the best one is the answer.
    best = fit.line if settings.best and not (settings.line and stage.digits.masked) else None
    measured = (steered or best) if misses == "vertical" else None
    total = fit.total(steered) if steered and fit.n else None
    shown, said, working = _readout(state, stage, steered, total), why_undefined(fit, stage), None

    found = _residuals(state, stage, axes, measured) if measured else []
    if misses != "vertical" and best:
        from app.views.fit.misses import other_misses

        found, lead, said = other_misses(state, stage, axes, misses)
        shown = shown._replace(lead=lead)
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
        found += line_name(axes, best, styles.BEST_NOTE, _best_name(shown, stage), 1.0)
    if best and not steered and two_groups(state.data):
        found += group_mean_marks(axes, stage, best)
    if plot.means:
        found += mean_marks(fit, axes, stage)

    grips: list[Grip] = []
    if steered:
        grips, handle_marks = handles(axes, steered, stage)
        found += handle_marks
    elif not (plot.touched or settings.pointed or state.page.ui == "figure"):
        found += drag_hint(state, axes)
    side, area = _side(state, stage, steered or best, is_steered_drawn), None
    if misses == "vertical" and not side:
        has_least = is_steered_drawn and settings.best
        area = tally(state, stage, measured, total if steered else fit.ss_residual, has_least)
    return Scene(
        _with_points(state, stage, Picture("scatter", axes, found, grips), measured),
        shown,
        said or sentence(state, stage, settings, total),
        controls(state, settings),
        side,
        None if settings.panels_shown == "lines" else working,
        point_editor(state, stage),
        area,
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
