"""The Logs view's scene."""

from app.data.dataset import Dataset
from app.drawing import styles
from app.state.act import Act
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import Markup, html, join, say
from app.views.contract import View
from app.views.logs.original import original_scale
from app.views.logs.settings import LogsSettings
from app.views.parts.focus import points_and_focus
from app.views.parts.lists import group, item, setting_item
from app.views.parts.log_scales import log_act
from app.views.parts.meaning import slope_in_words
from app.views.parts.options import SHOW
from app.views.parts.readout import lead_of, readout, why_undefined
from app.views.parts.scatter import line_marks, scatter_axes
from app.views.parts.widgets import row, toggle
from app.views.scene import Answer, Picture, Scene, Stage

_SWITCHES = {"x": say("Log of `X`"), "y": say("Log of `Y`")}
_CAPTIONS = {
    (False, False): say("The slope"),
    (True, False): say("The slope of `Y` on log `X`"),
    (False, True): say("The slope of log `Y` on `X`"),
    (True, True): say("The slope of log `Y` on log `X`"),
}


def _controls(data: Dataset) -> Markup:
    switches = (
        toggle(label, log_act(data, axis), scale.is_log)
        for (axis, label), scale in zip(_SWITCHES.items(), data.scales, strict=True)
        if not scale.levels
    )
    return row(*switches, SHOW)


def _sentence(state: State, stage: Stage) -> Markup:
    slope = state.data.points.fit.slope
    if stage.digits.masked or slope is None:
        return say(
            "Which scale makes the cloud straightest? Try the log of `X`, of `Y`, and of both."
        )
    if not state.data.logs:
        return say(
            "Do the points bend, or crowd into a corner? A <dfn log>log</dfn> scale may"
            " straighten them."
        )
    return slope_in_words(state.data, stage, slope)


def scene(state: State, stage: Stage) -> Scene:
    data, fit, axes = state.data, state.data.points.fit, scatter_axes(stage)
    caption = _CAPTIONS[data.scales[0].is_log, data.scales[1].is_log]
    lead = lead_of(
        stage, caption, Answer(stage.digits.slope.of(fit.slope), "slope", fit.slope), colour="best"
    )
    lead = lead._replace(aside=html("r² = {r2}", r2=stage.digits.ratio(fit.r2)), aside_colour="ink")
    found = line_marks(axes, fit.line, styles.BEST) + points_and_focus(state, stage, axes, None)
    return Scene(
        Picture("scatter", axes, found),
        readout(state, stage, lead)._replace(also={"r2": fit.r2}),
        why_undefined(fit, stage) or _sentence(state, stage),
        _controls(data),
        original_scale(state, stage) if data.logs and state.of(LogsSettings).original else None,
    )


def _options(state: State) -> Markup:
    about = words("A second plot, where the line of the logs is a curve")
    original = setting_item(
        words("The original scale"), about, "original", state.of(LogsSettings).original
    )
    mammals = item(
        words("62 mammals"),
        words("Brains and bodies, from a shrew to an elephant"),
        Act("data", "mammals"),
    )
    examples = [group(words("An example"), mammals)] if "data" in state.page.controls else []
    return join((group(words("Beside the logs"), original), *examples))


VIEW = View(scene, options=_options, is_reported=True)
