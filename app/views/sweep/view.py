"""The Sweep view's scene."""

from functools import lru_cache, partial

from app.data.domain import Domain
from app.drawing import marks, styles
from app.drawing.axes import Axes
from app.drawing.marks import Mark
from app.state.act import Act
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import Markup, join, say
from app.text.numbers import fixed
from app.views.contract import Shortcut, View
from app.views.parts.focus import points_and_focus
from app.views.parts.lines import handle_spots
from app.views.parts.lists import group, switch_item
from app.views.parts.options import SHOW, means_item, nudge_item, residuals_item, squares_item
from app.views.parts.readout import YOUR_LINE, least_readout, line_readout, why_undefined
from app.views.parts.scatter import line_marks, mean_marks, scatter_axes
from app.views.parts.squares import residual_marks
from app.views.parts.widgets import button, row, slider, with_icon
from app.views.scene import Grip, Picture, Scene, Stage
from app.views.sweep.curve import SLOPE, curve
from app.views.sweep.settings import SweepSettings
from app.views.sweep.trial_slope import ACTIONS, Playing, slope_step, slopes, tilted, trial_line
from regression_core import Fit, Line


def _sentence(stage: Stage, settings: SweepSettings, fit: Fit, total: float) -> Markup:
    digits, gap = stage.digits, total - (fit.ss_residual or 0)
    if digits.masked:
        return say("Turn the line until the squares look smallest. Then press Reveal.")
    if gap <= digits.spread * 1e-12:
        return say(
            "Turn the line either way and the sum grows. So this <dfn slope>slope</dfn> is the"
            " best one, `b`."
        )
    more = digits.total.never_zero(gap)
    if settings.intercept is not None and total > fit.total_at_slope(settings.slope) * (1 + 1e-12):
        return say(
            "This line is off the purple dot. Its sum is <b>{gap}</b> more than the least.",
            gap=more,
        )
    if settings.slope == 0:
        return say(
            "This is the <dfn flat-line>flat line</dfn>. Drag a green ring to turn it, and find the"
            " least sum."
        )
    if settings.slope < (fit.slope or 0):
        return say("This sum is <b>{gap}</b> more than the least. Try a higher slope.", gap=more)
    return say("This sum is <b>{gap}</b> more than the least. Try a lower slope.", gap=more)


@lru_cache(maxsize=4)
def _buttons(is_playing: bool, can_show_least: bool) -> Markup:
    play = with_icon("pause", words("Pause")) if is_playing else with_icon("play", words("Play"))
    return row(
        button(play, Act("play"), "primary", not can_show_least),
        button(words("Best slope"), Act("land"), disabled=not can_show_least),
        SHOW,
    )


def _options(state: State) -> Markup:
    contours = switch_item(
        words("Change the intercept too"),
        words("Rings show the sum for every slope and intercept"),
        Act("contours"),
        state.of(SweepSettings).contours,
    )
    marked = (residuals_item, squares_item, means_item, nudge_item)
    return group(words("On the plots"), contours, *(item(state) for item in marked))


@lru_cache(maxsize=1)
def _scrubber(slope: float, domain: Domain, places: int) -> Markup:
    shown = fixed(slope, places)  # the student's choice, so never masked
    return row(slider(SLOPE, Act("slope"), slope, domain, slope_step(domain), shown), kind="roomy")


def _handles(axes: Axes, line: Line, domain: Domain) -> tuple[list[Grip], Mark]:
    (left_x, left_y), _, (right_x, right_y) = handle_spots(axes, line)
    tilt = partial(tilted, domain)
    grips = [
        Grip("left", "", left_x, left_y, tilt, keys=""),
        Grip("right", "", right_x, right_y, tilt, along=line, keys=""),
    ]
    radius = 0.72 * axes.unit
    return grips, marks.dots(styles.STEERED_HANDLE, (left_x, right_x), (left_y, right_y), radius)


def scene(state: State, stage: Stage) -> Scene:
    settings, fit, line = state.of(SweepSettings), state.data.points.fit, trial_line(state)
    axes, domain, total = scatter_axes(stage), slopes(stage.rest), None
    found = residual_marks(state, stage, axes, line)
    grips: list[Grip] = []
    if state.plot.means:
        found += mean_marks(fit, axes, stage)
    if line and fit.mean_x is not None and fit.mean_y is not None:
        total = fit.total_at_slope(line.slope) if settings.intercept is None else fit.total(line)
        is_best = line == fit.line and not stage.digits.masked
        grips, handle_mark = _handles(axes, line, domain)
        found += line_marks(axes, line, styles.BEST if is_best else styles.STEERED)
        found += handle_mark, marks.dot(styles.MEAN_DOT, fit.mean_x, fit.mean_y, 0.4 * stage.unit)
    found += points_and_focus(state, stage, axes, line)
    if settings.contours:
        from app.views.sweep.contours import contour_map

        side = contour_map(state, stage, domain, line)
    else:
        side = curve(state, stage, domain, settings.slope)
    shown = (
        line_readout(state, stage, YOUR_LINE, line, total) if line else least_readout(state, stage)
    )
    can_show_least = line is not None and not stage.digits.masked
    buttons = _buttons(isinstance(state.motion, Playing), can_show_least)
    return Scene(
        Picture("scatter", axes, found, grips),
        shown._replace(also={"ss-y": fit.ss_y}),
        why_undefined(fit, stage) or _sentence(stage, settings, fit, total or 0.0),
        join((_scrubber(settings.slope, domain, stage.digits.slope.places), buttons)),
        side,
    )


VIEW = View(
    scene, ACTIONS, {"g": Shortcut(words("Play"), Act("play"))}, line=trial_line, options=_options
)
