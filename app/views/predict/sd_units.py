"""Predict in SD units, where the slope is r and extreme groups move toward the mean."""

import math
from bisect import bisect_left, bisect_right
from functools import cache, lru_cache
from typing import NamedTuple

from app.data.groups import by_x, group
from app.data.points import Points
from app.drawing import marks, styles
from app.drawing.axes import Axes
from app.drawing.backdrop import axes_for
from app.drawing.marks import Mark
from app.state.act import Act
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import Markup, as_label, html, say, say_n, sentences
from app.text.numbers import bracketed, places_for, rounded
from app.views.digits import Digits, Format, ratio_places
from app.views.parts.focus import points_and_focus
from app.views.parts.options import SHOW
from app.views.parts.readout import lead_of, readout, why_undefined
from app.views.parts.scatter import line_marks, line_name, scatter_axes
from app.views.parts.widgets import choice, row
from app.views.parts.worked import Worked, fraction, worked
from app.views.predict.settings import PredictSettings
from app.views.scene import Answer, Picture, Scene, Stage
from regression_core import Fit, Line

EXTREME = 1.5  # SDs from the mean at which the top and bottom groups begin
_AXIS_NAMES = say("`X` in SDs from its mean"), say("`Y` in SDs from its mean")
_SLOPE_ONE, _SLOPE_R = words("slope 1"), words("slope r")
_CAPTION = say("The slope in SD units is r")
_ON_SCREEN = (
    f'<p class="formula large">`b` = r × {fraction("`SD_Y`", "`SD_X`")} = {{r}} × '
    f'{fraction("{sd_y}", "{sd_x}")} = <b class="best">{{slope}}</b><small>{{aside}}</small></p>'
)
_IN_A_LINE = "`b` = r × `SD_Y` / `SD_X` = {r} × {sd_y} / {sd_x} = {slope} {aside}"


class _Moments(NamedTuple):
    mean_x: float
    mean_y: float
    sd_x: float
    sd_y: float


class SlopeFromR(NamedTuple):
    r: str
    sd_y: str
    sd_x: str
    slope: Worked
    is_large: bool = False

    def _filled(self, template: str) -> Markup:
        answer, aside = self.slope.answer.text, self.slope.aside
        r = bracketed(self.r)
        return html(template, r=r, sd_y=self.sd_y, sd_x=self.sd_x, slope=answer, aside=aside)

    def markup(self, notation: str) -> Markup:
        return self._filled(_ON_SCREEN)

    def lines(self, notation: str) -> list[Markup]:
        return [self._filled(_IN_A_LINE)]


def _slope_from_r(digits: Digits, moments: _Moments, r: float, slope: float) -> SlopeFromR | None:
    if digits.masked:
        return None
    inputs = [
        Format(places, False).padded_figure(value)
        for value, places in (
            (r, ratio_places(r)),
            (moments.sd_y, places_for(moments.sd_y, 3)),
            (moments.sd_x, places_for(moments.sd_x, 3)),
        )
    ]
    result = worked(lambda r, top, bottom: r * top / bottom, inputs, slope, digits.slope.places)
    return SlopeFromR(inputs[0].text, inputs[1].text, inputs[2].text, result)


def _moments(fit: Fit) -> _Moments | None:
    sd_x, sd_y = fit.sd_x, fit.sd_y
    if fit.mean_x is None or fit.mean_y is None or not sd_x or not sd_y:
        return None
    return _Moments(fit.mean_x, fit.mean_y, sd_x, sd_y)


@lru_cache(maxsize=2)
def _reach(points: Points, moments: _Moments) -> float:
    """How many SDs the axes span each way."""
    x_range, y_range = points.ranges
    across = (abs(x - moments.mean_x) / moments.sd_x for x in x_range)
    up = (abs(y - moments.mean_y) / moments.sd_y for y in y_range)
    return math.ceil(2 * max(*across, *up, 1.8) + 0.5) / 2


def _cut(points: Points, moments: _Moments, is_top: bool) -> float:
    """The X at which the group begins. It has a few points if it can, all on its own side."""
    xs, fewest = by_x(points)[1], min(3, max(1, len(points) // 4))
    mean, extreme = moments.mean_x, EXTREME * moments.sd_x
    if is_top:
        first_above = min(bisect_right(xs, mean), len(xs) - 1)
        return min(mean + extreme, xs[max(len(xs) - fewest, first_above)])
    last_below = max(bisect_left(xs, mean) - 1, 0)
    return max(mean - extreme, xs[min(fewest - 1, last_below)])


def _axes(stage: Stage, moments: _Moments, reach: float) -> Axes:
    """Axes in SDs that hold still, over data units that follow the means and SDs."""
    x_name, y_name = (as_label(name, stage.notation) for name in _AXIS_NAMES)
    span = (-reach, reach)
    in_sds = axes_for(stage.main, stage.unit, span, span, x_name, y_name, equal_scales=True)
    mean_x, mean_y, sd_x, sd_y = moments
    x_reach, y_reach = in_sds.x_domain[1] * sd_x, in_sds.y_domain[1] * sd_y
    domains = (mean_x - x_reach, mean_x + x_reach), (mean_y - y_reach, mean_y + y_reach)
    return Axes(in_sds.size, in_sds.box, stage.unit, *domains, in_sds.backdrop)


def _group_sentence(
    digits: Digits, is_top: bool, count: int, before: float, after: float
) -> Markup:
    if digits.masked:
        return say("The shaded group is far from the mean on `X`. How far will it be on `Y`?")
    on_x, on_y = digits.sds.of(before), digits.sds.of(after)
    if is_top:
        averages = say_n(
            "The top point was at <b>{x}</b> <dfn sd>SDs</dfn> on `X`, then"
            ' <b class="mean">{y}</b> on `Y`.',
            "The top {count} points averaged <b>{x}</b> <dfn sd>SDs</dfn> on `X`,"
            ' then <b class="mean">{y}</b> on `Y`.',
            count,
            x=on_x,
            y=on_y,
        )
    else:
        averages = say_n(
            "The bottom point was at <b>{x}</b> <dfn sd>SDs</dfn> on `X`, then"
            ' <b class="mean">{y}</b> on `Y`.',
            "The bottom {count} points averaged <b>{x}</b> <dfn sd>SDs</dfn> on `X`,"
            ' then <b class="mean">{y}</b> on `Y`.',
            count,
            x=on_x,
            y=on_y,
        )
    if abs(rounded(after, digits.sds.places)) < abs(rounded(before, digits.sds.places)):
        return sentences(averages, say("That is closer to the mean, with no help."))
    return sentences(averages, say("That is no closer to the mean."))


def _group(
    state: State, stage: Stage, axes: Axes, moments: _Moments, cut: float, is_top: bool
) -> tuple[list[Mark], Markup]:
    """The group's move from where slope 1 would put it to where it is."""
    ends = (cut, math.inf) if is_top else (-math.inf, cut)
    xs, ys = group(state.data.points, stage.rest.data.points, stage.held_points, *ends)
    if not xs:
        return [], say("No points are in the shaded group.")
    x, y = sum(xs) / len(xs), sum(ys) / len(ys)
    before, after = (x - moments.mean_x) / moments.sd_x, (y - moments.mean_y) / moments.sd_y
    unmoved = moments.mean_y + before * moments.sd_y
    found = [marks.dot(styles.MEAN_RING, x, unmoved, 0.42 * axes.unit)]
    if not stage.digits.masked:
        found.append(marks.segment(styles.MEAN_SOLID, x, unmoved, x, y))
        found.append(marks.dot(styles.MEAN_DOT, x, y, 0.55 * axes.unit))
    return found, _group_sentence(stage.digits, is_top, len(xs), before, after)


@cache
def _controls(chosen: str) -> Markup:
    groups = {"top": words("Top group"), "bottom": words("Bottom group")}
    return row(
        choice(words("Group"), Act("set", key="group"), chosen, groups),
        SHOW,
    )


def scene(state: State, stage: Stage) -> Scene:
    fit, rest, chosen = (
        state.data.points.fit,
        stage.rest.data.points,
        state.of(PredictSettings).group,
    )
    moments, at_rest, is_top = _moments(fit), _moments(rest.fit), chosen == "top"
    r = Answer(stage.digits.ratio(fit.r), "r", fit.r)
    shown = readout(state, stage, lead_of(stage, _CAPTION, r, colour="best"))
    if moments is None or at_rest is None or fit.line is None or fit.r is None:
        axes = scatter_axes(stage)
        picture = Picture("scatter", axes, points_and_focus(state, stage, axes, None))
        sentence = why_undefined(fit, stage) or say("Let go to see these points in SD units.")
        return Scene(picture, shown, sentence, _controls(chosen))
    axes, cut = _axes(stage, moments, _reach(rest, at_rest)), _cut(rest, at_rest, is_top)
    steepest, (bottom, top) = moments.sd_y / moments.sd_x, axes.y_domain
    slope_one = Line(moments.mean_y - steepest * moments.mean_x, steepest)
    best = None if stage.rules.hides_working or stage.digits.masked else fit.line
    moved, sentence = _group(state, stage, axes, moments, cut, is_top)
    found = [marks.boxes(styles.MEAN_SHADE, (cut,), (bottom,), (axes.x_domain[is_top],), (top,))]
    found += line_marks(axes, Line(moments.mean_y, 0.0), styles.MEAN)
    found += line_marks(axes, slope_one, styles.OTHER) + line_marks(axes, best, styles.BEST)
    found += points_and_focus(state, stage, axes, None) + moved
    found += line_name(axes, slope_one, styles.OTHER_NOTE, _SLOPE_ONE, 0.94)
    found += line_name(axes, best, styles.BEST_NOTE, _SLOPE_R, 1.0, above=fit.line.slope < 0)
    return Scene(
        Picture("scatter", axes, found),
        shown,
        sentence,
        _controls(chosen),
        working=_slope_from_r(stage.digits, moments, fit.r, fit.line.slope),
    )
