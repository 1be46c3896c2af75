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
from app.views.parts.readout import readout, rival, why_undefined
from app.views.parts.scatter import line_marks, mean_marks, residual_marks, scatter_axes
from app.views.parts.widgets import button, choice, row, slider, with_icon
from app.views.scene import Grip, Picture, Scene, Stage
from app.views.sweep.curve import SLOPE, curve, tallest_total
from app.views.sweep.settings import SweepSettings
from app.views.sweep.trial_slope import ACTIONS, Playing, slope_step, slopes, tilted, trial_line
from regression_core import Fit, Line

_TRIAL_LINE = words("Trial line")


def _sentence(stage: Stage, settings: SweepSettings, fit: Fit, total: float) -> Markup:
    digits, gap = stage.digits, total - (fit.ss_residual or 0)
    if digits.masked:
        return say("Turn the line. At which slope is its total the lowest?")
    if gap <= digits.spread * 1e-12:
        return say(
            "This is the bottom: turn the line either way and the total grows. The slope is `b`."
        )
    more = digits.total.never_zero(gap)
    if settings.intercept is not None and total > fit.total_at_slope(settings.slope) * (1 + 1e-12):
        return say(
            "This line misses the two means. It leaves <b>{gap}</b> more than the least.", gap=more
        )
    if settings.slope == 0:
        return say(
            "The flat line leaves `SS_total` = <b>{total}</b>. Turn it to find the lowest total.",
            total=digits.total.of(fit.ss_y),
        )
    if settings.slope < (fit.slope or 0):
        return say(
            "This line leaves <b>{gap}</b> more than the least. Turn the slope up to shrink it.",
            gap=more,
        )
    return say(
        "This line leaves <b>{gap}</b> more than the least. Turn the slope down to shrink it.",
        gap=more,
    )


@lru_cache(maxsize=8)
def _buttons(is_playing: bool, contours: bool, has_line: bool) -> Markup:
    play = with_icon("pause", words("Pause")) if is_playing else with_icon("play", words("Play"))
    pictures = {"curve": words("Curve"), "map": words("Map")}
    return row(
        button(play, Act("play"), "primary", not has_line),
        button(say("Go to `b`"), Act("land"), disabled=not has_line),
        choice(
            words("Second picture"), Act("second-picture"), "map" if contours else "curve", pictures
        ),
    )


@lru_cache(maxsize=1)
def _scrubber(slope: float, domain: Domain, places: int) -> Markup:
    shown = fixed(slope, places)  # the student's choice, so never masked
    return row(slider(SLOPE, Act("slope"), slope, domain, slope_step(domain), shown))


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
        grips, handle_mark = _handles(axes, line, domain)
        found += line_marks(axes, line, styles.BEST if line == fit.line else styles.STEERED)
        found += handle_mark, marks.dot(styles.MEAN_DOT, fit.mean_x, fit.mean_y, 0.4 * stage.unit)
    found += points_and_focus(state, stage, axes, line)
    if settings.contours:
        from app.views.sweep.contours import contour_map

        side = contour_map(state, stage, domain, line)
    else:
        side = curve(state, stage, domain, settings.slope)
    full_bar = tallest_total(stage.rest.data.points.fit, domain)
    headline = readout(state, stage, rival(_TRIAL_LINE, total, stage), full_bar)
    buttons = _buttons(isinstance(state.motion, Playing), settings.contours, line is not None)
    return Scene(
        Picture("scatter", axes, found, grips),
        headline._replace(ss_y=stage.digits.total.of(fit.ss_y)),
        why_undefined(fit, stage) or _sentence(stage, settings, fit, total or 0.0),
        join((_scrubber(settings.slope, domain, stage.digits.slope.places), buttons)),
        side,
    )


VIEW = View(scene, ACTIONS, {"g": Shortcut(words("Play"), Act("play"))}, line=trial_line)
