"""What the Predict view works out: the prediction, rise over run, and what a and b mean."""

from typing import NamedTuple

from app.data.dataset import Dataset
from app.drawing.axes import Axes
from app.drawing.marks import Mark
from app.text.catalogue import words
from app.text.markup import Markup, html, say
from app.text.notation import in_plain
from app.text.numbers import UNDEFINED, as_term, bracketed, rounded
from app.views.parts.readout import lead_of
from app.views.parts.rise import step_marks
from app.views.parts.worked import worked
from app.views.scene import Answer, Lead, Stage
from regression_core import Line


class Remark(NamedTuple):
    """On the points near the cursor, or on rise over run."""

    text: Markup
    is_large: bool = False

    def markup(self, notation: str) -> Markup:
        return html("<p>{text}</p>", text=self.text)

    def lines(self, notation: str) -> list[Markup]:
        return [self.text]


def prediction(stage: Stage, line: Line | None, x: float) -> Lead:
    digits, at = stage.unmasked, stage.digits.x.figure(x, 2)
    caption = say("Predicted `Y` at `X` = {x}", x=at.text)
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


def _meaning_of_slope(data: Dataset, stage: Stage, slope: float) -> Markup:
    x, y = (
        name or in_plain(symbol, stage.notation)
        for name, symbol in zip(data.names, ("`X`", "`Y`"), strict=True)
    )
    size = stage.digits.slope.of(abs(slope))
    if not rounded(slope, stage.digits.slope.places):
        return say(
            "The <dfn slope>slope</dfn>: where {x} is 1 higher, {y} is <b>about the same</b>"
            " on average.",
            x=x,
            y=y,
        )
    if slope < 0:
        return say(
            "The <dfn slope>slope</dfn>: where {x} is 1 higher, {y} is <b>{b} lower</b> on"
            " average.",
            x=x,
            y=y,
            b=size,
        )
    return say(
        "The <dfn slope>slope</dfn>: where {x} is 1 higher, {y} is <b>{b} higher</b> on average.",
        x=x,
        y=y,
        b=size,
    )


def meaning(data: Dataset, stage: Stage, line: Line, is_beyond: bool, is_at_zero: bool) -> Markup:
    if stage.digits.masked:
        return say("Use the line’s equation to work it out. Then press Reveal.")
    if is_at_zero:
        return say(
            "The <dfn intercept>intercept</dfn>: at `X` = 0 the line gives <b>{a}</b>."
            " Trust the line only where there are points.",
            a=stage.digits.intercept.of(line.intercept),
        )
    if is_beyond:
        return say("This `X` is outside the data. In the grey area, the line is only a guess.")
    return _meaning_of_slope(data, stage, line.slope)
