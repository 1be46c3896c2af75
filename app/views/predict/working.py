"""What the Predict view works out: the prediction, rise over run, and what a and b mean."""

from app.data.dataset import Dataset
from app.data.domain import clamped
from app.drawing.axes import Axes
from app.drawing.marks import Mark
from app.text.catalogue import words
from app.text.markup import Markup, html, say
from app.text.numbers import UNDEFINED, as_term, bracketed, places_for, trimmed
from app.views.parts.meaning import slope_in_words
from app.views.parts.readout import lead_of
from app.views.parts.rise import step_marks
from app.views.parts.worked import worked
from app.views.scene import Answer, Lead, Stage
from regression_core import Line


def _caption(data: Dataset, x: str) -> Markup:
    x_is_log, y_is_log = (scale.is_log for scale in data.scales)
    if x_is_log and y_is_log:
        return say("Predicted log `Y` at log `X` = {x}", x=x)
    if x_is_log:
        return say("Predicted `Y` at log `X` = {x}", x=x)
    if y_is_log:
        return say("Predicted log `Y` at `X` = {x}", x=x)
    return say("Predicted `Y` at `X` = {x}", x=x)


def without_the_logs(data: Dataset, line: Line, x: float) -> Markup:
    values = (
        10.0 ** clamped(value, (-300, 300)) if scale.is_log else value
        for value, scale in zip((x, line.predict(x)), data.scales, strict=True)
    )
    at, y = (trimmed(value, places_for(value, 3)) for value in values)
    return say("In the original units: at `X` = {x}, the prediction is <b>{y}</b>.", x=at, y=y)


def prediction(stage: Stage, line: Line | None, x: float) -> Lead:
    digits, at = stage.unmasked, stage.digits.x.figure(x, 2)
    caption = _caption(stage.rest.data, at.text)
    if line is None:
        return lead_of(stage, caption, Answer(UNDEFINED))
    a, b = digits.intercept.figure(line.intercept), digits.slope.figure(line.slope)
    result = worked(lambda a, b, x: a + b * x, (a, b, at), line.predict(x), digits.intercept.places)
    lead = lead_of(stage, caption, Answer(result.answer.text), colour="best")
    if stage.givens.masked:
        return lead
    times = f"× {bracketed(at.text)}"
    terms = f"{a.text} {as_term(b.text)} {times}"
    if stage.notation == "b":
        terms = f"{b.text} {times} {as_term(a.text)}"
    note = html("{aside}", aside="" if stage.digits.masked else result.aside)
    return lead._replace(aside=html("= {terms}", terms=terms), note=note, aside_colour="ink")


def rise_over_run(
    stage: Stage, axes: Axes, line: Line, x: float, to_x: float
) -> tuple[list[Mark], Markup]:
    digits = stage.digits
    slope, run = digits.slope.figure(line.slope), digits.x.figure(to_x - x, 2)
    change = line.predict(to_x) - line.predict(x)
    rise = worked(lambda slope, run: slope * run, (slope, run), change, digits.y.places)
    run_text, rise_text = (
        words("run {run}", run=run.text),
        words("rise {rise}", rise=rise.answer.text),
    )
    return step_marks(axes, line, x, to_x, run_text, rise_text), say(
        'rise = `b` × run = {slope} × {run} = <b class="steered">{rise}</b> <small>{aside}</small>',
        slope=slope.text,
        run=bracketed(run.text),
        rise=rise.answer.text,
        aside=rise.aside,
    )


def meaning(data: Dataset, stage: Stage, line: Line, is_beyond: bool, is_at_zero: bool) -> Markup:
    if stage.digits.masked:
        return say("Use the line’s equation to work it out. Then press Reveal.")
    if is_at_zero and not data.logs:
        return say(
            "The <dfn intercept>intercept</dfn>: at `X` = 0 the line gives <b>{a}</b>."
            " Trust the line only where there are points.",
            a=stage.digits.intercept.of(line.intercept),
        )
    if is_beyond:
        return say("This `X` is outside the data. In the grey area, the line is only a guess.")
    return slope_in_words(data, stage, line.slope)
