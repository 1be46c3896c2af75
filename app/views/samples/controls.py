"""The Samples view's buttons, and the dialog in which a run is set up."""

from functools import lru_cache

from app.data.domain import drag_step
from app.state.act import Act
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import Markup, join
from app.text.numbers import exact, grouped
from app.views.parts.estimates import level_item
from app.views.parts.lines import line_steps
from app.views.parts.lists import beside, group, item, option_item, setting_item
from app.views.parts.options import dialog_button
from app.views.parts.widgets import button, choice, field, row
from app.views.samples.recipe import Recipe, recipe_for
from app.views.samples.settings import SamplesSettings

_SOURCES = {
    "data": (words("These points"), words("Pick points at random. One can be picked twice")),
    "population": (words("A population"), words("You choose its slope β and its scatter")),
    "shuffle": (words("Shuffled Y"), words("Mix up the Y values, so that only chance is left")),
}
_SPREAD, _SPREADS = (
    words("Spread of X"),
    {"0.5": words("Half"), "1": words("Same"), "2": words("Double")},
)
_MANY = 10_000
SET_UP = words("Set up")


def _draw(count: int) -> tuple[str, Act]:
    return words("Draw {number}", number=grouped(count)), Act("draw", str(count))


@lru_cache(maxsize=2)
def buttons(can_draw: bool) -> Markup:
    kinds = {1: "primary", 100: "", _MANY: "roomy"}
    drawing = (button(*_draw(count), kind, not can_draw) for count, kind in kinds.items())
    return row(*drawing, dialog_button(SET_UP))


def _fields(state: State, settings: SamplesSettings, recipe: Recipe) -> list[Markup]:
    fields = [field(words("Points in each sample, n"), Act("type", key="size"), recipe.size, 1)]
    if settings.draw_from == "population":
        data, population = state.data, recipe.population
        slope_step, noise_step = line_steps(data).slope * 10, drag_step(data.y_domain) * 5
        fields += (
            field(
                words("Its slope, β"), Act("type", key="beta"), population.line.slope, slope_step
            ),
            field(
                words("Scatter about its line (SD)"),
                Act("type", key="noise"),
                population.noise,
                noise_step,
            ),
            beside(
                _SPREAD,
                choice(_SPREAD, Act("set", key="spread"), exact(settings.spread or 1.0), _SPREADS),
            ),
        )
    return fields


def options(state: State) -> Markup:
    settings, recipe = state.of(SamplesSettings), recipe_for(state)
    sources = (
        option_item(name, about, Act("set", source, "from"), source == settings.draw_from)
        for source, (name, about) in _SOURCES.items()
    )
    fields = _fields(state, settings, recipe) if recipe and settings.draw_from != "shuffle" else []
    many, draw_many = _draw(_MANY)
    run = group(
        words("This run"),
        item(many, words("Enough for a smooth histogram"), draw_many, disabled=not recipe),
        item(
            words("Clear the samples"),
            words("Start again with none"),
            Act("forget-draws"),
            disabled=not any(settings.drawn),
        ),
    )
    about = words("In place of the histogram. Count how many catch β")
    each = setting_item(words("Each sample’s interval"), about, "intervals", settings.intervals)
    intervals = group(words("Intervals"), each, level_item(state))
    return join((group(words("Draw samples from"), *sources, *fields), intervals, run))
