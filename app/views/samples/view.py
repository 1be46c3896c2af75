"""The Samples view's scene."""

from functools import lru_cache
from itertools import compress
from random import Random

from app.data.domain import Domain, widened
from app.data.points import MOST_DRAWN
from app.drawing import marks, styles
from app.drawing.axes import Axes
from app.drawing.marks import START, Mark, Numbers
from app.state.act import Act
from app.state.records import LEVELS
from app.state.state import State
from app.text.catalogue import percent, words
from app.text.markup import NOTHING, Markup, as_label, say, say_n, sentences
from app.text.numbers import UNDEFINED, fixed, grouped
from app.views.contract import Shortcut, View
from app.views.parts.estimates import se_format
from app.views.parts.focus import points_and_focus
from app.views.parts.readout import lead_of, readout, why_undefined
from app.views.parts.scatter import (
    CROWD,
    line_marks,
    line_name,
    lines_across,
    point_radius,
    scatter_axes,
)
from app.views.samples.catches import catches
from app.views.samples.controls import SET_UP, buttons, options
from app.views.samples.histogram import histogram
from app.views.samples.recipe import Recipe, recipe_for
from app.views.samples.runs import ACTIONS, current_draws, download, wake
from app.views.samples.settings import MOST_RANKED, Draws, SamplesSettings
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
_CAPTION = say("SD of the slopes")
_POPULATION_DOTS = 200
_POPULATION, _NO_LINK = words("population"), words("no link")


def _lead(stage: Stage, recipe: Recipe | None, draws: Draws) -> Lead:
    spread, count = draws.spread, sum(draws.done)
    shown = se_format(stage.unmasked)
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
    se = se_format(stage.digits).never_zero(recipe.se)
    is_shuffled = recipe.draw_from == "shuffle"
    formula = say("in theory {se}", se=se) if is_shuffled else say("formula’s SE {se}", se=se)
    return lead._replace(
        aside=formula, note=aside if count else say("No samples yet"), aside_colour="ink"
    )


def _catch_lead(stage: Stage, draws: Draws, level: int) -> Lead:
    caught, count = draws.caught[LEVELS.index(level)], draws.with_interval
    caption = say("{level}% intervals that catch β", level=grouped(level))
    if not count:
        return lead_of(stage, caption, Answer(UNDEFINED), colour="muted")
    lead = lead_of(
        stage,
        caption,
        Answer(percent(fixed(100 * caught / count, 1)), "caught", caught / count),
        colour="best",
    )
    tally = say("{caught} of {total}", caught=grouped(caught), total=grouped(count))
    return lead if stage.digits.masked else lead._replace(aside=tally, aside_colour="ink")


def _on_the_axes(axes: Axes, xs: Numbers, ys: Numbers) -> tuple[Numbers, Numbers]:
    inside = list(map(axes.holds, map(axes.px, xs), map(axes.py, ys)))
    return list(compress(xs, inside)), list(compress(ys, inside))


@lru_cache(maxsize=1)
def _population_dots(population: Population, axes: Axes) -> Mark:
    """Some of its people, to show how they scatter."""
    xs, ys = _on_the_axes(axes, *population.sample(_POPULATION_DOTS, Random(0)))
    return marks.dots(styles.FADED_CROWD, xs, ys, point_radius(_POPULATION_DOTS, axes))


def _sample_marks(
    axes: Axes, stage: Stage, recipe: Recipe, draws: Draws, is_done: bool
) -> list[Mark]:
    count, (xs, ys) = len(draws.traces), draws.sample
    # A new line takes the place of the oldest, so that no other is drawn again.
    turn = -(sum(draws.bins) + draws.beyond) % (count or 1)
    traces = draws.traces[turn:] + draws.traces[:turn]
    found = [lines_across(axes, traces, styles.BEST_TRACE, 0.45 if count < 12 else 0.2)]
    if xs and (is_done or len(xs) <= CROWD):  # a new crowd in every frame is only flicker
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


def _sentence(stage: Stage, recipe: Recipe, draws: Draws, of_intervals: bool) -> Markup:
    count = sum(draws.done)
    if not count:
        return _BEFORE_DRAWING[recipe.draw_from]
    if of_intervals and recipe.size < 3:
        return say("An interval needs three points in each sample. Choose a larger n under Set up.")
    if of_intervals:
        return say(
            "The dashed β stays put, and each sample’s <dfn interval>interval</dfn> moves. A"
            " thick one with a dot has missed."
        )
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
    if count - draws.without_slope > MOST_RANKED and recipe.draw_from != "shuffle":
        said = sentences(
            said, say("The middle is of the first {number}.", number=grouped(MOST_RANKED))
        )
    if draws.without_slope:
        no_slope = say("With no slope: {number}.", number=grouped(draws.without_slope))
        said = sentences(said, no_slope)
    if draws.beyond:
        said = sentences(said, say("Off the chart: {number}.", number=grouped(draws.beyond)))
    return said


def _domains(rest: State) -> tuple[Domain, Domain]:
    """With room for the widest spread of X, once one has been chosen."""
    data, recipe = rest.data, recipe_for(rest)
    if recipe is None or recipe.spread is None:
        return data.x_domain, data.y_domain
    line, noise, mean_x, sd_x = recipe.population
    xs = [mean_x + side * 4.6 * sd_x / recipe.spread for side in (-1, 1)]
    low, high = sorted(map(line.predict, xs))
    return widened(data.x_domain, *xs), widened(data.y_domain, low - noise, high + noise)


def scene(state: State, stage: Stage) -> Scene:
    settings, fit, level = state.of(SamplesSettings), state.data.points.fit, state.plot.level
    axes, recipe = stage.axes or scatter_axes(stage, _domains(stage.rest)), recipe_for(state)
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
        is_done = draws.done == settings.drawn
        lines = _sample_marks(axes, stage, recipe, draws, is_done) if any(draws.done) else []
        lines += line_marks(axes, line, styles.OTHER)
        lines += line_name(axes, line, styles.OTHER_NOTE, name, 1.0, above=line.slope < 0)
        found = found + lines if is_faded and not stage.held_points else lines + found
    has_test = has_points and not stage.digits.masked
    return Scene(
        Picture("scatter", axes, found, has_points=has_points),
        readout(
            state,
            stage,
            _catch_lead(stage, draws, level) if settings.intervals else _lead(stage, recipe, draws),
        ),
        _sentence(stage, recipe, draws, settings.intervals)
        if recipe
        else why_undefined(fit, stage) or NOTHING,
        buttons(recipe is not None),
        (catches if settings.intervals else histogram)(state, stage, recipe, draws),
        data_test(fit, stage.digits, recipe.size if recipe else fit.n, level) if has_test else None,
    )


VIEW = View(
    scene,
    ACTIONS,
    {"g": Shortcut(words("Draw a sample"), Act("draw", "1"))},
    wake=wake,
    download=download,
    options=options,
    options_name=SET_UP,
    is_reported=True,
)
