"""The r² view: how much of the flat line's total the best line takes away."""

import operator
from functools import lru_cache, partial

from app.drawing import marks, styles
from app.drawing.frame import Frame
from app.drawing.marks import Mark
from app.state.actions import action
from app.state.motion import between, tween
from app.state.state import State
from app.text.markup import NOTHING, Html, say
from app.text.notation import as_term
from app.text.numbers import MASK, as_read, fixed, operands
from app.views.digits import Digits
from app.views.focus import points_and_focus
from app.views.readout import readout, share, stat, value, why_undefined
from app.views.scatter import (
    CROWD,
    heights,
    line_marks,
    line_name,
    residual_marks,
    scatter_frame,
    square_mark,
)
from app.views.scene import Picture, Scene, Stage
from app.views.widgets import button, icon, row, slider
from app.views.worked import fraction, result
from regression_core import Fit, Line

_DETAIL = (
    '<div class="split">'
    f'<p class="mean"><span>`SS_total`</span>{stat("ss-y")}</p>'
    '<span class="bar whole"></span><span class="bar parts" data-share="{}"></span>'
    f'<p><span class="best">`SS_regression` {stat("ss-regression")}</span>'
    '<span class="miss">+ `SS_residual` <b>{}</b></span></p></div>'
    f'<p class="formula large">r² = 1 − {fraction("{}", "{}")} = {stat("r2")}'
    "<small>{}</small><span>r = <b>{}</b></span></p>"
)


def _detail(fit: Fit, stage: Stage) -> Html:
    digits, least, explained = stage.digits, fit.ss_residual, fit.ss_regression
    if least is None or explained is None or not fit.ss_y:
        return NOTHING
    whole, left = digits.total.of(fit.ss_y), digits.total.of(least)
    parts = [digits.total.of(explained), left]
    if not digits.masked:
        places = digits.total.places
        parts = operands((explained, least), operator.add, places, places)
    r2, aside = digits.ratio.of(fit.r2), ""
    if fit.r2 is not None:
        worked = result(lambda top, bottom: 1 - top / bottom, (left, whole), fit.r2, 3)
        r2, _, aside = worked.partition(" ")
    r = digits.ratio.of(fit.r)
    width = share(explained, fit.ss_y)
    shown = (value(fit.ss_y), whole, width, value(explained), *parts, left, whole)
    return _DETAIL, (
        *shown,
        value(fit.r2),
        r2,
        aside,
        "+" + r if (fit.r or 0) > 0 and r != MASK else r,
    )


_DISTANCES = (
    'The ringed point is <b class="mean">{}</b> from the mean: <b class="best">{}</b> that the'
    ' line predicts, plus a residual of <b class="miss">{}</b>.'
)
# While a point is held its numbers are beside it, and these words do not reflow.
_DISTANCES_IN_HAND = say(
    'A point’s <b class="mean">distance from the mean</b> is'
    ' <b class="best">the line’s distance</b> from it plus <b class="miss">the residual</b>.'
)


def _distances(digits: Digits, best: Line, mean: float, x: float, y: float) -> list[str]:
    """A point's distance from the mean, and the two parts that add up to it."""
    if digits.masked:
        return [MASK] * 3
    fitted = best.predict(x)
    for places in range(digits.y.places, digits.y.places + 8):
        texts = [fixed(length, places) for length in (y - mean, fitted - mean, y - fitted)]
        if fixed(as_read(texts[1]) + as_read(texts[2]), places) == texts[0]:
            break
    usual = digits.y.of(y - mean)
    return [usual if as_read(usual) == as_read(texts[0]) else texts[0], *texts[1:]]


def _distances_added(digits: Digits, best: Line, mean: float, x: float, y: float) -> str:
    whole, predicted, residual = _distances(digits, best, mean, x, y)
    return f"distance {whole} = {predicted} {as_term(residual)}"


def _distance_marks(frame: Frame, best: Line, mean: float, x: float, y: float) -> list[Mark]:
    fitted, gap = best.predict(x), 0.5 * frame.unit / frame.x_scale
    return [
        marks.segment(styles.MEAN_SOLID, x - gap, mean, x - gap, y),
        marks.segment(styles.BEST, x + gap, mean, x + gap, fitted),
        marks.segment(styles.CURVE, x, fitted, x, y),
    ]


@lru_cache(maxsize=2)
def _controls(morph: float, no_line: bool) -> Html:
    play = button(icon("play") + "Play", "play-morph", kind="primary snug", disabled=no_line)
    percent = {0.0: "flat", 1.0: "best"}.get(morph, f"{morph:.0%}")
    return row(play, slider("Line:", "morph", morph, 0, 1, 0.01, percent))


def scene(state: State, stage: Stage) -> Scene:
    points, frame = state.data.points, scatter_frame(stage)
    fit, drawn, digits = points.fit, points.drawn, stage.digits
    found: list[Mark] = []
    line, total, working, sentence = None, None, None, why_undefined(fit)
    if fit.line and fit.mean_y is not None:
        flat, slope = Line(fit.mean_y, 0.0), between(0.0, fit.line.slope, state.morph)
        line, total = fit.line_at_slope(slope), fit.total_at_slope(slope)
        if state.squares and len(points) <= CROWD and state.morph > 0:
            level = heights(flat, drawn.xs)
            found.append(square_mark(styles.MEAN_SQUARE, stage, frame, drawn, drawn.xs, level))
        found += residual_marks(state, stage, frame, line)
        found += line_marks(frame, flat, styles.MEAN)
        found += line_name(frame, flat, styles.MEAN_NOTE, "flat line", 0.0, fit.line.slope > 0)
        style = (
            styles.BEST if state.morph == 1 else styles.OWN if state.morph else styles.MEAN_SOLID
        )
        found += line_marks(frame, line, style)
        if state.selected is not None and not sentence:
            chosen = fit.line, fit.mean_y, points.xs[state.selected], points.ys[state.selected]
            found += _distance_marks(frame, *chosen)
            if stage.is_point_moving(state):
                sentence = _DISTANCES_IN_HAND
            else:
                sentence = say(_DISTANCES, *_distances(digits, *chosen))
        working = partial(_distances_added, digits, fit.line, fit.mean_y)
    found += points_and_focus(state, stage, frame, line, working=working)
    if sentence is None:
        template = (
            "The best line removes <b>{}%</b> of the flat line’s total. Tap a point for its part."
        )
        sentence = say(template, MASK if digits.masked else fixed((fit.r2 or 0) * 100, 1))
    return Scene(
        Picture("scatter", frame, found),
        readout(state, stage, ("This line", total) if state.morph < 1 else None),
        sentence,
        _controls(state.morph, line is None),
        detail=_detail(fit, stage),
    )


@action("morph")
def slide(state: State, text: str) -> State:
    return state._replace(morph=float(text), motion=None)


@action("play-morph")
def play(state: State, _: str) -> State:
    return tween(state, 2.5, lambda state, share: state._replace(morph=share))
