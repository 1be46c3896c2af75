"""The Samples view's scene."""

from functools import lru_cache
from itertools import compress

from app.data.domain import drag_step
from app.data.points import MOST_DRAWN
from app.drawing import marks, styles
from app.drawing.axes import Axes
from app.drawing.marks import START, Mark
from app.state.act import Act
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import NOTHING, Markup, as_label, join, say, say_n, sentences
from app.text.numbers import MASK, grouped
from app.views.contract import Shortcut, View
from app.views.parts.focus import points_and_focus
from app.views.parts.lines import line_steps
from app.views.parts.readout import readout, why_undefined
from app.views.parts.scatter import CROWD, line_marks, note, point_radius, scatter_axes
from app.views.parts.widgets import button, field, icon_button, row, select
from app.views.samples.histogram import histogram
from app.views.samples.recipe import Recipe, recipe_for
from app.views.samples.runs import ACTIONS, current_draws, download, wake
from app.views.samples.settings import Draws, SamplesSettings
from app.views.samples.slope_test import data_test
from app.views.scene import Picture, Scene, Stage

_SOURCES = {
    "data": words("These points"),
    "population": words("Population"),
    "shuffle": words("Shuffled Y"),
}
_BEFORE_DRAWING = {
    "data": say(
        "These points stand in for a population with slope β. Draw samples to see `b` vary."
    ),
    "population": say(
        "The dashed line is the population’s, with slope β. Draw samples to see `b` vary."
    ),
    "shuffle": say("Shuffling `Y` breaks any real link. How often is chance alone this steep?"),
}
_CAPTION = words("The data’s total of squared residuals")


def _sample_marks(axes: Axes, stage: Stage, recipe: Recipe, draws: Draws) -> list[Mark]:
    low, high = axes.x_domain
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
        if recipe.draw_from == "population":  # other samples are of values on the axes
            bottom, top = axes.y_domain
            inside = [low <= x <= high and bottom <= y <= top for x, y in zip(xs, ys, strict=True)]
            xs, ys = list(compress(xs, inside)), list(compress(ys, inside))
        found.append(marks.dots(style, xs, ys, 0.8 * point_radius(len(xs), axes)))
    if draws.traces and draws.latest_has_slope:
        latest = draws.traces[-1]
        text = say("last sample: `b` = {b}", b=stage.digits.slope.of(latest.slope))
        found += line_marks(axes, latest, styles.BEST)
        label = as_label(text, stage.notation)
        found.append(note(axes, styles.BEST_NOTE, axes.left, axes.top, label, START))
    return found


def _sentence(stage: Stage, recipe: Recipe, draws: Draws) -> Markup:
    count = sum(draws.done)
    if not count:
        return _BEFORE_DRAWING[recipe.draw_from]
    if recipe.draw_from == "shuffle":
        said = say_n(
            "<b>{steep} of {count} shuffle</b> ({share}) gave a slope as steep as the data’s,"
            " either way. Compare p.",
            "<b>{steep} of {count} shuffles</b> ({share}) gave a slope as steep as the data’s,"
            " either way. Compare p.",
            count,
            steep=MASK if stage.digits.masked else grouped(draws.as_steep),
            share=stage.digits.ratio(draws.as_steep / count),
        )
    else:
        said = say_n(
            "<b>{count} sample</b> of {size}. It gives its own `b`, an estimate of β.",
            "<b>{count} samples</b> of {size}. Each gives its own `b`, an estimate of β.",
            count,
            size=grouped(recipe.size),
        )
    if draws.without_slope:
        no_slope = say("No slope (all X equal): {number}.", number=grouped(draws.without_slope))
        said = sentences(said, no_slope)
    if draws.beyond:
        said = sentences(said, say("Off the chart: {number}.", number=grouped(draws.beyond)))
    return said


@lru_cache(maxsize=2)
def _buttons(can_draw: bool, has_drawn: bool) -> Markup:
    draw_buttons = (
        button(
            words("Draw {number}", number=grouped(count)),
            Act("draw", str(count)),
            "primary" if count == 1 else "",
            not can_draw,
        )
        for count in (1, 100, 10_000)
    )
    forget = icon_button("remove", words("Clear the samples"), Act("forget-draws"), not has_drawn)
    return row(*draw_buttons, forget)


@lru_cache(maxsize=1)
def _source_and_size(draw_from: str, size: int | None) -> Markup:
    source = select(words("Draw from"), "from", Act("set", key="from"), draw_from, _SOURCES)
    if size is None or draw_from == "shuffle":
        return source
    return join((source, field("n", Act("type", key="size"), size, 1)))


def _controls(state: State, settings: SamplesSettings, recipe: Recipe | None) -> Markup:
    fields = [_source_and_size(settings.draw_from, recipe.size if recipe else None)]
    if recipe and settings.draw_from == "population":
        data, population = state.data, recipe.population
        slope_step, noise_step = line_steps(data).slope * 10, drag_step(data.y_domain) * 5
        # Until they are typed, these two are the data's own results.
        slope = settings.beta if state.page.masked else population.line.slope
        noise = settings.noise if state.page.masked else population.noise
        fields.append(field("β", Act("type", key="beta"), slope, slope_step))
        fields.append(field(words("noise"), Act("type", key="noise"), noise, noise_step))
    return join((row(*fields, kind="tagged"), _buttons(recipe is not None, any(settings.drawn))))


def scene(state: State, stage: Stage) -> Scene:
    settings, fit, axes = state.of(SamplesSettings), state.data.points.fit, scatter_axes(stage)
    recipe, is_population = recipe_for(state), settings.draw_from == "population"
    draws = current_draws(settings, recipe) if recipe else Draws()
    is_faded = recipe is not None and (is_population or bool(draws.sample[0]))
    found = points_and_focus(state, stage, axes, None, is_faded)
    if recipe:
        lines = _sample_marks(axes, stage, recipe, draws) if any(draws.done) else []
        lines += line_marks(axes, recipe.population.line, styles.OTHER)
        found = found + lines if is_faded and not stage.held_points else lines + found
    return Scene(
        Picture("scatter", axes, found),
        readout(state, stage, caption=_CAPTION),
        _sentence(stage, recipe, draws) if recipe else why_undefined(fit, stage) or NOTHING,
        _controls(state, settings, recipe),
        histogram(state, stage, recipe, draws),
        # The test is of the data, which say nothing of a population that the student sets.
        None if is_population else data_test(fit, stage.digits, recipe.size if recipe else fit.n),
    )


VIEW = View(
    scene,
    ACTIONS,
    {"g": Shortcut(words("Draw a sample"), Act("draw", "1"))},
    wake=wake,
    download=download,
)
