"""The Check view's scene. It says what to look for, and leaves the verdict to the student."""

from functools import lru_cache

from app.drawing import styles
from app.drawing.axes import Axes
from app.drawing.marks import Mark
from app.state.act import Act
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import Markup, html, join, say
from app.text.numbers import UNDEFINED, grouped
from app.views.check.plots import residual_picture
from app.views.check.settings import CheckSettings
from app.views.contract import View
from app.views.digits import Format
from app.views.parts.focus import points_and_focus
from app.views.parts.lists import group, item
from app.views.parts.options import dialog_button, nudge_item
from app.views.parts.readout import lead_of, line_text, why_undefined
from app.views.parts.scatter import CROWD, line_marks, line_name, scatter_axes
from app.views.parts.squares import residual_marks
from app.views.parts.widgets import choice, row
from app.views.scene import Answer, Lead, Picture, Readout, Scene, Stage
from regression_core import Fit
from regression_core.inference import typical_residual
from regression_core.influence import Influence, influence
from regression_core.rounding import is_perfect

_PLOTS = {
    "x": say("By `X`"),
    "fitted": say("By `Yhat`"),
    "histogram": say("Bars"),
    "normal": say("Normal"),
}
_EVEN_BAND = say(
    "Hope for an even band around 0. Look for a curve, a fan that widens, or a point far from"
    " the rest."
)
_LOOK_FOR = {
    "x": _EVEN_BAND,
    "fitted": _EVEN_BAND,
    "histogram": say(
        "Hope for one hill around 0. Look for a long tail on one side, or a bar far from the rest."
    ),
    "normal": say(
        "Bell-shaped residuals lie near the dashed line. A bend means skew; a stray end, an"
        " <dfn outlier>outlier</dfn>."
    ),
}
_FEW = 15
_EXAMPLES = {
    "even": (words("Nothing amiss"), words("An even band of residuals")),
    "curve": (words("A curve"), words("The residuals bend")),
    "fan": (words("A fan"), words("The scatter grows along the line")),
    "skew": (words("A skew"), words("A long tail above the line")),
    "outlier": (words("An outlier"), words("One far point turns the line")),
}
_EXAMPLES_NAME, _WITHOUT = words("Examples"), words("without it")
_SWAY, _S = say("This point’s leverage, and Cook’s distance"), say("The typical residual, s")


def _lead(stage: Stage, fit: Fit, sway: Influence | None) -> Lead:
    if sway is None:
        s = typical_residual(fit)
        text = UNDEFINED if s is None else stage.digits.y_result.of(s)
        lead = lead_of(stage, _S, Answer(text, "s", s), colour="miss")
        return lead._replace(aside=say("Tap any point"), aside_colour="muted") if fit.line else lead
    cooks = Format(3 if (sway.cooks or 0.0) < 100 else 0, False).of(sway.cooks)
    return lead_of(
        stage,
        _SWAY,
        Answer(stage.digits.ratio(sway.leverage), "leverage", sway.leverage, html("h = ")),
        Answer(cooks, "cooks", sway.cooks, html("D = ")),
    )


def _on_the_point(state: State, stage: Stage, sway: Influence) -> Markup:
    if sway.line_without is None:
        return say(
            "This point has all the <dfn leverage>leverage</dfn>: the line must pass through"
            " it. The others give no line."
        )
    if stage.digits.masked or stage.is_point_moving(state):
        return say(
            "<dfn leverage>Leverage</dfn> is being far out in `X`. <dfn cooks>Cook’s"
            " distance</dfn> is how far the point moves the line."
        )
    return say(
        'Without it the line is <b class="other">{line}</b>. The mean'
        " <dfn leverage>leverage</dfn> is {mean}."
        " A <dfn cooks>Cook’s D</dfn> of 1 or more is large.",
        line=line_text(sway.line_without, stage, 0),
        mean=Format(3, False).never_zero(2 / len(state.data.points)),
    )


def _sentence(state: State, stage: Stage, sway: Influence | None) -> Markup:
    fit, plot = state.data.points.fit, state.of(CheckSettings).plot
    if sway and sway.line_without is None:
        return _on_the_point(state, stage, sway)
    if is_perfect(fit):
        return say("Every point is on the line, so there are no residuals to check.")
    if sway:
        return _on_the_point(state, stage, sway)
    if fit.n < _FEW and plot in ("histogram", "normal"):
        return say(
            "Look for a skew or an <dfn outlier>outlier</dfn>. But {n} points are too few to"
            " show much of a shape.",
            n=grouped(fit.n),
        )
    return _LOOK_FOR[plot]


def _line_without(axes: Axes, sway: Influence | None) -> list[Mark]:
    line = sway.line_without if sway else None
    return line_marks(axes, line, styles.OTHER) + line_name(
        axes, line, styles.OTHER_NOTE, _WITHOUT, 0.2
    )


@lru_cache(maxsize=4)
def _controls(plot: str) -> Markup:
    plots = choice(words("Plot of the residuals"), Act("set", key="check"), plot, _PLOTS)
    return row(plots, dialog_button(_EXAMPLES_NAME), kind="packed")


def scene(state: State, stage: Stage) -> Scene:
    points, axes, index = state.data.points, scatter_axes(stage), state.plot.selected
    fit, plot = points.fit, state.of(CheckSettings).plot
    sway = None if index is None else influence(points.sums, points.xs[index], points.ys[index])
    found = residual_marks(state, stage, axes, fit.line, squares=False) if fit.n <= CROWD else []
    found += [] if stage.rules.hides_working else _line_without(axes, sway)
    found += line_marks(axes, fit.line, styles.BEST) + points_and_focus(state, stage, axes, None)
    also = {"leverage": sway and sway.leverage, "cooks": sway and sway.cooks}
    return Scene(
        Picture("scatter", axes, found),
        Readout(fit, stage.digits, _lead(stage, fit, sway), also=also),
        why_undefined(fit, stage) or _sentence(state, stage, sway),
        _controls(plot),
        residual_picture(state, stage, plot),
    )


def _options(state: State) -> Markup:
    examples = (item(name, about, Act("data", key)) for key, (name, about) in _EXAMPLES.items())
    offered = [group(words("Simulated data"), *examples)] if "data" in state.page.controls else []
    return join((*offered, group(words("On the plot"), nudge_item(state))))


VIEW = View(scene, options=_options, options_name=_EXAMPLES_NAME, is_reported=True)
