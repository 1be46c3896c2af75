"""The Samples view's scene."""

from functools import lru_cache
from itertools import compress
from random import Random

from app.data.points import MOST_DRAWN
from app.drawing import marks, styles
from app.drawing.axes import Axes
from app.drawing.marks import START, Mark, Numbers
from app.state.act import Act
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import NOTHING, Markup, as_label, say, say_n, sentences
from app.text.numbers import UNDEFINED, grouped
from app.views.contract import Shortcut, View
from app.views.digits import Format
from app.views.parts.focus import points_and_focus
from app.views.parts.readout import lead_of, readout, why_undefined
from app.views.parts.scatter import CROWD, line_marks, line_name, point_radius, scatter_axes
from app.views.samples.controls import SET_UP, buttons, options
from app.views.samples.histogram import histogram
from app.views.samples.recipe import Recipe, recipe_for
from app.views.samples.runs import ACTIONS, current_draws, download, wake
from app.views.samples.settings import Draws, SamplesSettings
from app.views.samples.slope_test import data_test
from app.views.scene import Answer, Lead, Picture, Scene, Stage
from regression_core.sampling import Population

_BEFORE_DRAWING = {
    "data": say(
        "Let these points be the <dfn population>population</dfn>. Draw samples from it, and watch"
        " the slope `b` change."
    ),
    "population": say(
        "The dashed line is a whole <dfn population>population</dfn>. Draw samples, and watch"
        " the slope `b` change."
    ),
    "shuffle": say("Shuffling `Y` breaks any real link. How often is chance alone this steep?"),
}
_CAPTION = say("How much the slope `b` varies (SD)")
_POPULATION_DOTS = 200
_POPULATION, _NO_LINK = words("population"), words("no link")


def _lead(stage: Stage, recipe: Recipe | None, draws: Draws) -> Lead:
    spread, count = draws.spread, sum(draws.done)
    shown = Format(stage.digits.slope.places + 1, False)
    text = UNDEFINED if spread is None else shown.never_zero(spread)
    lead = lead_of(
        stage,
        _CAPTION,
        Answer(text, "sd-slopes", spread),
        colour="muted" if spread is None else "best",
    )
    if recipe is None:
        return lead
    size = grouped(recipe.size)
    aside = say_n("{count} sample of {size}", "{count} samples of {size}", count, size=size)
    return lead._replace(aside=aside if count else say("No samples yet"), aside_colour="muted")


def _on_the_axes(axes: Axes, xs: Numbers, ys: Numbers) -> tuple[Numbers, Numbers]:
    inside = list(map(axes.holds, map(axes.px, xs), map(axes.py, ys)))
    return list(compress(xs, inside)), list(compress(ys, inside))


@lru_cache(maxsize=1)
def _population_dots(population: Population, axes: Axes) -> Mark:
    """Some of its people, to show how they scatter."""
    xs, ys = _on_the_axes(axes, *population.sample(_POPULATION_DOTS, Random(0)))
    return marks.dots(styles.FADED_CROWD, xs, ys, point_radius(_POPULATION_DOTS, axes))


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
            xs, ys = _on_the_axes(axes, xs, ys)
        found.append(marks.dots(style, xs, ys, 0.8 * point_radius(len(xs), axes)))
    if draws.traces and draws.latest_has_slope:
        latest = draws.traces[-1]
        found += line_marks(axes, latest, styles.BEST)
        text = say("last sample: `b` = {b}", b=stage.unmasked.slope.of(latest.slope))
        label = as_label(text, stage.notation)
        found.append(marks.label(styles.BEST_NOTE, axes.left, axes.top, label, START))
    return found


def _sentence(stage: Stage, recipe: Recipe, draws: Draws) -> Markup:
    count = sum(draws.done)
    if not count:
        return _BEFORE_DRAWING[recipe.draw_from]
    if stage.digits.masked:
        return say("How far is a sample’s slope from β, typically? Guess, then press Reveal.")
    if recipe.draw_from == "shuffle":
        said = say_n(
            "<b>{steep} of {count} shuffle</b> ({share}) was as steep as the data, up or down.",
            "<b>{steep} of {count} shuffles</b> ({share}) were as steep as the data, up or down.",
            count,
            steep=grouped(draws.as_steep),
            share=stage.digits.ratio(draws.as_steep / count),
        )
    else:
        said = say("Each sample’s `b` is an <dfn estimate>estimate</dfn> of β.")
    if draws.without_slope:
        no_slope = say("With no slope: {number}.", number=grouped(draws.without_slope))
        said = sentences(said, no_slope)
    if draws.beyond:
        said = sentences(said, say("Off the chart: {number}.", number=grouped(draws.beyond)))
    return said


def scene(state: State, stage: Stage) -> Scene:
    settings, fit, axes = state.of(SamplesSettings), state.data.points.fit, scatter_axes(stage)
    recipe = recipe_for(state)
    draws = current_draws(settings, recipe) if recipe else Draws()
    # The data, and their test, say nothing of a population that the student sets.
    has_points = recipe is None or settings.draw_from != "population"
    is_faded = bool(draws.sample[0])
    if recipe and not has_points:
        found = [_population_dots(recipe.population, axes)]
    else:
        found = points_and_focus(state, stage, axes, None, is_faded)
    if recipe:
        line, name = (
            recipe.population.line,
            _NO_LINK if recipe.draw_from == "shuffle" else _POPULATION,
        )
        lines = _sample_marks(axes, stage, recipe, draws) if any(draws.done) else []
        lines += line_marks(axes, line, styles.OTHER)
        lines += line_name(axes, line, styles.OTHER_NOTE, name, 1.0, above=line.slope < 0)
        found = found + lines if is_faded and not stage.held_points else lines + found
    has_test = has_points and not stage.digits.masked
    return Scene(
        Picture("scatter", axes, found, has_points=has_points),
        readout(state, stage, _lead(stage, recipe, draws)),
        _sentence(stage, recipe, draws) if recipe else why_undefined(fit, stage) or NOTHING,
        buttons(recipe is not None),
        histogram(state, stage, recipe, draws),
        data_test(fit, stage.digits, recipe.size if recipe else fit.n) if has_test else None,
    )


VIEW = View(
    scene,
    ACTIONS,
    {"g": Shortcut(words("Draw a sample"), Act("draw", "1"))},
    wake=wake,
    download=download,
    options=options,
    options_name=SET_UP,
)
