"""The Samples view: each sample gives another line, and their slopes pile up around β."""

from functools import lru_cache
from itertools import compress

from app.data.domain import drag_step
from app.data.points import MOST_DRAWN
from app.drawing import marks, styles
from app.drawing.frame import Frame
from app.drawing.marks import START, Mark
from app.state.draws import Draws, Recipe, recipe_for
from app.state.state import State
from app.text.markup import NOTHING, Html, join, say
from app.text.notation import in_label
from app.text.numbers import MASK, UNDEFINED, counted, fixed
from app.views import own_line
from app.views.digits import Digits
from app.views.focus import points_and_focus
from app.views.histogram import histogram
from app.views.readout import readout, stat, value, why_undefined
from app.views.sample_runs import bundle, current_draws, wake, without_bundle
from app.views.scatter import CROWD, line_marks, note, point_radius, scatter_frame
from app.views.scene import Picture, Scene, Stage
from app.views.widgets import button, field, icon_button, row, select
from regression_core import Fit
from regression_core.inference import slope_test

__all__ = ["bundle", "scene", "wake", "without_bundle"]
_SOURCES = {"data": "These points", "population": "Population", "shuffle": "Shuffled Y"}
_TEST = (
    f'<p class="test"><span>SE of `b` {stat("se-slope")}</span><span>t {stat("t")}</span>'
    f"<span>p {stat('p')}</span><span>95% interval <b>{{}}</b> to <b>{{}}</b></span></p>"
)


def _sample_marks(frame: Frame, draws: Draws, stage: Stage) -> list[Mark]:
    low, high = frame.x_domain
    count, (xs, ys) = len(draws.traces), draws.sample
    starts = [a + b * low for a, b in draws.traces]
    ends = [a + b * high for a, b in draws.traces]
    opacity = 0.45 if count < 12 else 0.2
    found = [
        marks.segments(styles.BEST_TRACE, [low] * count, starts, [high] * count, ends, opacity)
    ]
    if xs:
        style = styles.BEST_BAR if len(xs) > CROWD else styles.BEST_DOT
        xs, ys = xs[:MOST_DRAWN], ys[:MOST_DRAWN]
        if draws.recipe.draw_from == "population":  # other samples are of values on the axes
            bottom, top = frame.y_domain
            inside = [low <= x <= high and bottom <= y <= top for x, y in zip(xs, ys, strict=True)]
            xs, ys = list(compress(xs, inside)), list(compress(ys, inside))
        found.append(marks.dots(style, xs, ys, 0.8 * point_radius(len(xs), frame)))
    if draws.traces and draws.latest_has_slope:
        latest = draws.traces[-1]
        text = in_label("last sample: `b` = ", stage.rest.course)
        text += stage.digits.slope.of(latest.slope)
        found += line_marks(frame, latest, styles.BEST)
        found.append(note(frame, styles.BEST_NOTE, frame.left, frame.top, text, START))
    return found


@lru_cache(maxsize=1)
def _test(fit: Fit, digits: Digits) -> Html:
    test = slope_test(fit)
    if test is None:
        return _TEST, ("", UNDEFINED) * 3 + (UNDEFINED,) * 2
    p = (
        "< 0.001"
        if test.p is not None and test.p < 0.001 and not digits.masked
        else digits.ratio.of(test.p)
    )
    error = MASK if digits.masked else fixed(test.se, digits.slope.places + 1)
    shown = (value(test.se), error, value(test.t), digits.sds.of(test.t), value(test.p), p)
    return _TEST, (*shown, digits.slope.of(test.low), digits.slope.of(test.high))


def _sentence(draws: Draws, stage: Stage) -> Html:
    kind, count = draws.recipe.draw_from, sum(draws.done)
    if not count:
        if kind == "shuffle":
            return say("Shuffling `Y` breaks any real link. How often is chance alone this steep?")
        if kind == "population":
            return say(
                "The dashed line is the population’s, with slope β. Draw samples to see `b` vary."
            )
        return say(
            "These points stand in for a population with slope β. Draw samples to see `b` vary."
        )
    asides = f" No slope (all X equal): {draws.without_slope:,}." if draws.without_slope else ""
    asides += f" Off the chart: {draws.beyond:,}." if draws.beyond else ""
    if kind == "shuffle":
        steep = MASK if stage.digits.masked else f"{draws.as_steep:,}"
        portion = stage.digits.ratio.of(draws.as_steep / count)
        template = (
            "<b>{} of {}</b> ({}) gave a slope as steep as the data’s, either way. Compare p.{}"
        )
        return say(template, steep, counted(count, "shuffle"), portion, asides)
    template = "<b>{}</b> of {}. Each gives its own `b`, an estimate of β.{}"
    return say(template, counted(count, "sample"), f"{draws.recipe.size:,}", asides)


@lru_cache(maxsize=2)
def _buttons(can_draw: bool, any_drawn: bool) -> Html:
    return row(
        button("Draw 1", "draw", "1", "primary", not can_draw),
        button("Draw 100", "draw", "100", disabled=not can_draw),
        button("Draw 10,000", "draw", "10000", disabled=not can_draw),
        icon_button("remove", "Clear the samples", "forget-draws", disabled=not any_drawn),
    )


def _controls(state: State, recipe: Recipe | None) -> Html:
    settings = [select("Draw from", "from", "set:from", state.draw_from, _SOURCES)]
    if recipe and state.draw_from != "shuffle":
        settings.append(field("n", "type:size", recipe.size, 1))
    if recipe and state.draw_from == "population":
        line, noise = recipe.population[:2]
        settings.append(field("β", "type:beta", line.slope, own_line.steps(state.data).slope * 10))
        settings.append(field("noise", "type:noise", noise, drag_step(state.data.y_domain) * 5))
    return join(
        (
            join(settings, '<div class="row tagged" data-control="tools">', "</div>"),
            _buttons(recipe is not None, any(state.drawn)),
        )
    )


def scene(state: State, stage: Stage) -> Scene:
    fit, frame, recipe = state.data.points.fit, scatter_frame(stage), recipe_for(state)
    draws = current_draws(state, recipe) if recipe else None
    faded = state.draw_from == "population" or bool(draws and draws.sample[0])
    found = points_and_focus(state, stage, frame, None, faded and draws is not None)
    if draws:
        lines = _sample_marks(frame, draws, stage) if any(draws.done) else []
        lines += line_marks(frame, draws.recipe.population.line, styles.OTHER)
        found = found + lines if faded and not stage.held_points else lines + found
    return Scene(
        Picture("scatter", frame, found),
        readout(state, stage, caption="The data’s total of squared residuals"),
        _sentence(draws, stage) if draws else why_undefined(fit) or NOTHING,
        _controls(state, recipe),
        histogram(state, stage, draws),
        # The test is of the data, which say nothing of a population that the student sets.
        NOTHING if state.draw_from == "population" else _test(fit, stage.digits),
    )
