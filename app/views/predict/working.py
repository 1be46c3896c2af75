"""What the Predict view works out: the prediction, rise over run, and what a and b mean."""

from typing import NamedTuple

from app.data.dataset import Dataset
from app.drawing import marks, styles
from app.drawing.axes import Axes
from app.drawing.marks import END, START, Mark
from app.text.catalogue import words
from app.text.markup import Markup, html, say, sentences
from app.text.notation import in_plain
from app.text.numbers import Figure, as_term, bracketed, rounded
from app.views.parts.scatter import note
from app.views.parts.worked import Worked, worked
from app.views.scene import Stage
from regression_core import Line


class Prediction(NamedTuple):
    intercept: Figure
    slope: Figure
    x: Figure
    result: Worked
    remark: Markup  # on the points near it, or on rise over run
    is_large: bool = False

    def _arithmetic(self, notation: str) -> Markup:
        a, b, x = self.intercept.text, self.slope.text, bracketed(self.x.text)
        return html(
            '`Yhat` = {terms} = <b class="best">{answer}</b> <small>{aside}</small>',
            terms=f"{b} × {x} {as_term(a)}" if notation == "b" else f"{a} {as_term(b)} × {x}",
            answer=self.result.answer.text,
            aside=self.result.aside,
        )

    def markup(self, notation: str) -> Markup:
        template = '<p class="sum">{arithmetic}</p><p>{remark}</p>'
        return html(template, arithmetic=self._arithmetic(notation), remark=self.remark)

    def lines(self, notation: str) -> list[Markup]:
        return [self._arithmetic(notation), self.remark]


def prediction(stage: Stage, line: Line, x: float, remark: Markup) -> Prediction:
    digits = stage.digits
    inputs = (
        digits.intercept.figure(line.intercept),
        digits.slope.figure(line.slope),
        digits.x.figure(x, 2),
    )
    result = worked(lambda a, b, x: a + b * x, inputs, line.predict(x), digits.intercept.places)
    return Prediction(*inputs, result, remark)


def rise_over_run(
    stage: Stage, axes: Axes, line: Line, x: float, to_x: float
) -> tuple[list[Mark], Markup]:
    digits, unit = stage.digits, axes.unit
    y, to_y = line.predict(x), line.predict(to_x)
    slope, run = digits.slope.figure(line.slope), digits.x.figure(to_x - x, 2)
    rise = worked(lambda slope, run: slope * run, (slope, run), to_y - y, digits.y.places)
    rightward, upward = to_x > x, to_y > y
    run_spot = axes.px((x + to_x) / 2), axes.py(y) + unit * (0.9 if upward else -0.9)
    rise_spot = axes.px(to_x) + unit * (0.4 if rightward else -0.4), axes.py((y + to_y) / 2)
    rise_text = words("rise {rise}", rise=rise.answer.text)
    found = [
        marks.path(styles.STEERED, (x, to_x, to_x), (y, y, to_y)),
        note(axes, styles.STEERED_NOTE, *run_spot, words("run {run}", run=run.text)),
        note(axes, styles.STEERED_NOTE, *rise_spot, rise_text, START if rightward else END),
    ]
    return found, say(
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
    shown = stage.digits.slope
    size = shown.of(abs(slope))
    if shown.masked:
        return say("Where {x} is 1 higher, {y} differs by <b>?</b> on average (`b`).", x=x, y=y)
    if not rounded(slope, shown.places):
        return say(
            "Where {x} is 1 higher, {y} is <b>about the same</b> on average (`b`).", x=x, y=y
        )
    if slope < 0:
        return say(
            "Where {x} is 1 higher, {y} is <b>{b} lower</b> on average (`b`).", x=x, y=y, b=size
        )
    return say(
        "Where {x} is 1 higher, {y} is <b>{b} higher</b> on average (`b`).", x=x, y=y, b=size
    )


def meaning(data: Dataset, stage: Stage, line: Line, is_beyond: bool) -> Markup:
    if is_beyond:
        return say("This `X` is outside the data. In the shaded zone the line is only a guess.")
    intercept = stage.digits.intercept.of(line.intercept)
    return sentences(
        _meaning_of_slope(data, stage, line.slope),
        say("At 0 the line gives <b>{a}</b> (`a`).", a=intercept),
    )
