"""What the Predict view works out: the prediction, the people near it, and rise over run."""

from functools import partial

from app.data.dataset import Dataset
from app.data.groups import group
from app.drawing import marks, styles
from app.drawing.frame import Frame
from app.drawing.marks import END, START, Mark
from app.state.state import State
from app.text.markup import Html, say
from app.text.notation import as_term, in_label
from app.text.numbers import bracketed, counted
from app.views.scatter import note, point_radius
from app.views.scene import Stage
from app.views.worked import result
from regression_core import Line

_MOST_RINGED = 80


def people(state: State, stage: Stage, frame: Frame, x: float) -> tuple[list[Mark], Html]:
    find = partial(group, state.data.points, stage.rest.data.points, stage.held_points)
    (xs, ys), where = find(x, x), "at"
    band = (frame.x_domain[1] - frame.x_domain[0]) / 40
    if len(ys) < 2:
        xs, ys = find(x - band, x + band)
        where = "at" if xs == [x] else "near"
    if not ys:
        return [], say("<p>No points are near this `X`.</p>")
    low, high, mean, digits = min(ys), max(ys), sum(ys) / len(ys), stage.digits
    radius = point_radius(len(state.data.points.drawn.xs), frame) + 0.22 * frame.unit
    found = [
        marks.boxes(styles.MEAN_SHADE, (x - band,), (low,), (x + band,), (high,)),
        marks.dots(styles.MEAN_RING, xs[:_MOST_RINGED], ys[:_MOST_RINGED], radius),
        marks.segment(styles.MEAN_SOLID, x - 1.6 * band, mean, x + 1.6 * band, mean),
    ]
    if len(ys) == 1:
        return found, say("<p>1 point {} this `X`, with `Y` = {}.</p>", where, digits.y.short(low))
    shown = digits.y.short(low), digits.y.short(high), digits.y_result.short(mean)
    template = '<p>{} {} this `X` run from {} to {}; <b class="mean">mean {}</b>.</p>'
    return found, say(template, counted(len(ys), "point"), where, *shown)


def arithmetic(state: State, stage: Stage, line: Line, x: float) -> Html:
    digits = stage.digits
    a, b, at = (
        digits.intercept.short(line.intercept),
        digits.slope.short(line.slope),
        digits.x.short(x, 2),
    )
    answer = result(lambda a, b, x: a + b * x, (a, b, at), line.predict(x), digits.intercept.places)
    answer, _, aside = answer.partition(" ")
    sum_text = f"{a} {as_term(b)} × {bracketed(at)}"
    if state.course == "b":
        sum_text = f"{b} × {bracketed(at)} {as_term(a)}"
    template = '<p class="sum">`Yhat` = {} = <b class="best">{}</b> <small>{}</small></p>'
    return say(template, sum_text, answer, aside)


def rise_over_run(
    stage: Stage, frame: Frame, line: Line, x: float, to_x: float
) -> tuple[list[Mark], Html]:
    digits, unit = stage.digits, frame.unit
    y, to_y = line.predict(x), line.predict(to_x)
    b, run = digits.slope.short(line.slope), digits.x.short(to_x - x, 2)
    rise = result(lambda b, run: b * run, (b, run), to_y - y, digits.y.places)
    rise, _, aside = rise.partition(" ")
    rightward, upward = to_x > x, to_y > y
    run_spot = frame.px((x + to_x) / 2), frame.py(y) + unit * (0.9 if upward else -0.9)
    rise_spot = frame.px(to_x) + unit * (0.4 if rightward else -0.4), frame.py((y + to_y) / 2)
    found = [
        marks.path(styles.OWN, (x, to_x, to_x), (y, y, to_y)),
        note(frame, styles.OWN_NOTE, *run_spot, f"run {run}"),
        note(frame, styles.OWN_NOTE, *rise_spot, f"rise {rise}", START if rightward else END),
    ]
    template = '<p>rise = `b` × run = {} × {} = <b class="own">{}</b> <small>{}</small></p>'
    return found, say(template, b, bracketed(run), rise, aside)


def meaning(data: Dataset, stage: Stage, line: Line, beyond: bool) -> Html:
    if beyond:
        return say("No one here has an `X` like this. In the shaded zone the line is only a guess.")
    digits, course = stage.digits, stage.rest.course
    x_name, y_name = (
        name or in_label(symbol, course)
        for name, symbol in zip(data.names, ("`X`", "`Y`"), strict=True)
    )
    return say(
        "Where {} is 1 higher, {} is <b>{} {}</b> on average (`b`)."
        " At 0 the line gives <b>{}</b> (`a`).",
        x_name,
        y_name,
        digits.slope.of(abs(line.slope)),
        "lower" if line.slope < 0 else "higher",
        digits.intercept.of(line.intercept),
    )
