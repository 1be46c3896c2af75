"""Asking for samples, and drawing them a frame at a time."""

from random import SystemRandom
from typing import NamedTuple

from app.state.act import Act, Action
from app.state.state import State
from app.text.catalogue import words
from app.text.errors import InputError
from app.views.contract import Download
from app.views.samples.recipe import Recipe, recipe_for
from app.views.samples.settings import MOST_DRAWS, Draws, SamplesSettings

LARGEST_IN_PYTHON = 2000  # past this sample size, even 100 samples go to numpy


def current_draws(settings: SamplesSettings, recipe: Recipe) -> Draws:
    """The samples so far; those of another recipe say nothing about this one."""
    return settings.draws if settings.draws and settings.draws.recipe == recipe else Draws(recipe)


def _draw(state: State, act: Act) -> State:
    settings, recipe, count = state.of(SamplesSettings), recipe_for(state), int(act.value)
    if recipe is None:
        return state
    few, many = settings.drawn
    in_bulk = count > 100 or (count > 1 and recipe.size > LARGEST_IN_PYTHON)
    drawn = (few, many + count) if in_bulk else (few + count, many)
    if drawn[0] > MOST_DRAWS[0] or drawn[1] > MOST_DRAWS[1]:
        raise InputError(
            words("That is as many samples as one run holds. Clear them to start again.")
        )
    return state.having(settings._replace(drawn=drawn))


def _forgotten(state: State) -> State:
    settings = state.of(SamplesSettings)._replace(drawn=(0, 0), draws=None, run=None)
    return state.having(settings).having(state.page._replace(progress=None)).stilled()


class _Drawing(NamedTuple):
    is_brief: bool = False

    def advance(self, state: State, seconds: float) -> State:
        """Draw a frame's worth: at a pace the eye can follow, and never so much that it stalls."""
        settings, recipe = state.of(SamplesSettings), recipe_for(state)
        draws, (few, many) = settings.draws, settings.drawn
        if draws is None or recipe is None or draws.recipe != recipe:
            return state.having(state.page._replace(progress=None)).stilled()
        if draws.done[0] < few:
            pace = max(1, round(seconds * 60), (few - draws.done[0]) // 60)
            for _ in range(min(few - draws.done[0], pace, max(1, 800 // (recipe.size + 25)))):
                draws = recipe.plus_one(draws)
        elif draws.done[1] < many:
            for _ in range(max(1, min(3, 300 // recipe.size))):
                draws = recipe.plus_chunk(draws, many) if draws.done[1] < many else draws
        else:
            draws = draws._replace(fallen=min(1.0, draws.fallen + seconds * 2.5))
        state = state.having(settings._replace(draws=draws))
        if many:
            progress = draws.done[1] / many if draws.done[1] < many else None
            state = state.having(state.page._replace(progress=progress))
        return state.stilled() if draws.done == settings.drawn and draws.fallen == 1 else state


def download(state: State) -> Download | None:
    settings = state.of(SamplesSettings)
    if not settings.drawn[1]:
        return None
    return Download("numpy", state.having(settings._replace(drawn=(settings.drawn[0], 0))))


def wake(state: State) -> State:
    settings = state.of(SamplesSettings)
    if not any(settings.drawn):
        return state
    if settings.seed is None and settings.run is None:
        settings = settings._replace(run=SystemRandom().getrandbits(30))
        state = state.having(settings)
    recipe = recipe_for(state)
    if recipe is None or (settings.draws and settings.draws.recipe != recipe):
        return _forgotten(state)
    draws = current_draws(settings, recipe)
    if draws.done == settings.drawn:
        return state
    return state.having(settings._replace(draws=draws))._replace(motion=_Drawing())


ACTIONS: dict[str, Action] = {"draw": _draw, "forget-draws": lambda state, _: _forgotten(state)}
