"""The r² view's scene."""

from functools import lru_cache, partial
from typing import NamedTuple

from app.drawing import marks, styles
from app.drawing.axes import Axes
from app.drawing.marks import Mark
from app.state.act import Act
from app.state.motion import Tween, between
from app.state.state import State
from app.text.catalogue import percent, words
from app.text.markup import Markup, html, say
from app.text.numbers import UNDEFINED, as_term, fixed
from app.views.contract import Shortcut, View
from app.views.digits import Digits, Format, ratio_places
from app.views.parts.focus import points_and_focus
from app.views.parts.readout import lead_of, why_undefined
from app.views.parts.scatter import CROWD, heights, line_marks, line_name, scatter_axes
from app.views.parts.squares import residual_marks, square_mark
from app.views.parts.tally import tally
from app.views.parts.widgets import button, row, slider, with_icon
from app.views.parts.worked import places_that_add_up
from app.views.scene import Answer, Lead, Picture, Readout, Rival, Scene, Stage
from app.views.split.settings import SplitSettings
from app.views.split.working import Split, split_of
from regression_core import Line

_PLAY_SECONDS = 2.5
_FLAT_LINE, _THIS_LINE = words("flat line"), words("This line")
# While a point is held its numbers are beside it, and these words do not reflow.
_DISTANCES_IN_HAND = say(
    'A point’s <b class="mean">distance from the mean</b> has two parts:'
    ' <b class="best">what the line explains</b>, and <b class="miss">the residual</b>.'
)
_CAPTION = say("r², the share that the line explains")


class _Distances(NamedTuple):
    """A point's distance from the mean, and the two parts that add up to it."""

    whole: str
    predicted: str
    residual: str


def _distances(digits: Digits, best: Line, mean: float, x: float, y: float) -> _Distances:
    fitted = best.predict(x)
    shown = Format(places_that_add_up(fitted - mean, y - fitted, digits.y.places), digits.masked)
    return _Distances(shown.of(y - mean), shown.of(fitted - mean), shown.of(y - fitted))


def _distances_added(digits: Digits, best: Line, mean: float, x: float, y: float) -> str:
    whole, predicted, residual = _distances(digits, best, mean, x, y)
    return words(
        "distance {whole} = {parts}", whole=whole, parts=f"{predicted} {as_term(residual)}"
    )


def _distance_marks(axes: Axes, best: Line, mean: float, x: float, y: float) -> list[Mark]:
    fitted, gap = best.predict(x), 0.5 * axes.unit / axes.x_scale
    return [
        marks.segment(styles.MEAN_SOLID, x - gap, mean, x - gap, y),
        marks.segment(styles.BEST, x + gap, mean, x + gap, fitted),
        marks.segment(styles.CURVE, x, fitted, x, y),
    ]


def _sentence(state: State, stage: Stage) -> Markup:
    points, digits, index = state.data.points, stage.digits, state.plot.selected
    fit = points.fit
    if digits.masked:
        return say("What share of the flat line’s sum does the best line take away?")
    if index is None or fit.line is None or fit.mean_y is None:
        r2 = fit.r2 or 0.0
        return say(
            "The best line takes away <b>{percent}%</b> of the <dfn flat-line>flat line’s</dfn>"
            " sum. Tap a point to see its part.",
            percent=fixed(100 * r2, ratio_places(r2) - 2),
        )
    if stage.is_point_moving(state):
        return _DISTANCES_IN_HAND
    distances = _distances(digits, fit.line, fit.mean_y, points.xs[index], points.ys[index])
    return say(
        'This point is <b class="mean">{whole}</b> from the mean. The line explains'
        ' <b class="best">'
        '{predicted}</b>, and the residual is <b class="miss">{residual}</b>.',
        whole=distances.whole,
        predicted=distances.predicted,
        residual=distances.residual,
    )


@lru_cache(maxsize=2)
def _controls(morph: float, has_line: bool) -> Markup:
    play = button(with_icon("play", words("Play")), Act("play"), "primary snug", not has_line)
    shown = {0.0: words("flat"), 1.0: words("best")}.get(morph) or percent(fixed(100 * morph, 0))
    return row(play, slider(words("Line:"), Act("morph"), morph, (0, 1), 0.01, shown))


def _lead(stage: Stage, split: Split | None) -> Lead:
    if split is None:
        return lead_of(stage, _CAPTION, Answer(UNDEFINED))
    lead = lead_of(stage, _CAPTION, Answer(split.r2.answer.text, "r2", split.fit.r2), colour="best")
    if not stage.givens.masked:
        lead = lead._replace(
            aside=html("= 1 − {top} / {bottom}", top=split.top, bottom=split.bottom)
        )
    if not stage.digits.masked:
        note = html("{aside} r = {r}", aside=split.r2.aside, r=stage.digits.ratio(split.fit.r))
        lead = lead._replace(note=note)
    return lead._replace(aside_colour="ink")


def _line_shown(state: State) -> Line | None:
    fit = state.data.points.fit
    if fit.line is None:
        return None
    return fit.line_at_slope(between(0.0, fit.line.slope, state.of(SplitSettings).morph))


def scene(state: State, stage: Stage) -> Scene:
    points, axes, morph = state.data.points, scatter_axes(stage), state.of(SplitSettings).morph
    fit, drawn, index, line = points.fit, points.drawn, state.plot.selected, _line_shown(state)
    found: list[Mark] = []
    total, working = None, None
    if line and fit.line and fit.mean_y is not None:
        flat, total = Line(fit.mean_y, 0.0), fit.total_at_slope(line.slope)
        if state.plot.squares and len(points) <= CROWD and morph > 0:
            level = heights(flat, drawn.xs)
            found.append(square_mark(styles.MEAN_SQUARE, stage, axes, drawn, drawn.xs, level))
        found += residual_marks(state, stage, axes, line)
        found += line_marks(axes, flat, styles.MEAN)
        found += line_name(axes, flat, styles.MEAN_NOTE, _FLAT_LINE, 0.0, fit.line.slope > 0)
        style = styles.BEST if morph == 1 else styles.STEERED if morph else styles.MEAN_SOLID
        found += line_marks(axes, line, style)
        if index is not None and not stage.rules.hides_working:
            found += _distance_marks(axes, fit.line, fit.mean_y, points.xs[index], points.ys[index])
        working = partial(_distances_added, stage.digits, fit.line, fit.mean_y)
    found += points_and_focus(state, stage, axes, line, working=working)
    split = split_of(fit, stage.digits, stage.givens)
    rival = Rival(_THIS_LINE, total, stage.digits.total.of(total)) if morph < 1 else None
    return Scene(
        Picture("scatter", axes, found),
        Readout(fit, stage.digits, _lead(stage, split), rival=rival, also={"r2": fit.r2}),
        why_undefined(fit, stage) or _sentence(state, stage),
        _controls(morph, line is not None),
        working=split,
        tally=tally(state, stage, line, total, is_about_flat=True),
    )


class _FlatToBest(NamedTuple):
    def at(self, state: State, share: float) -> State:
        return state.having(SplitSettings(share))


def _slide(state: State, act: Act) -> State:
    return state.having(SplitSettings(float(act.value))).stilled()


def _play(state: State, _: Act) -> State:
    return Tween(_FlatToBest(), _PLAY_SECONDS).begin(state)


VIEW = View(scene, {"morph": _slide, "play": _play}, {"g": Shortcut(words("Play"), Act("play"))})
