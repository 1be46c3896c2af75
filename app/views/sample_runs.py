"""Asking for samples, and drawing them a frame at a time."""

from random import SystemRandom

from app.state.actions import action
from app.state.draws import Draws, Recipe, recipe_for
from app.state.link_values import MOST_DRAWS
from app.state.state import State
from app.text.numbers import InputError

LARGEST_IN_PYTHON = 2000  # past this sample size, even 100 samples go to numpy


def current_draws(state: State, recipe: Recipe) -> Draws:
    """The samples so far; those of another recipe say nothing about this one."""
    draws: Draws | None = state.draws
    return draws if draws and draws.recipe == recipe else Draws(recipe)


@action("draw")
def draw(state: State, number: str) -> State:
    recipe, count, (few, many) = recipe_for(state), int(number), state.drawn
    if recipe is None:
        return state
    in_bulk = count > 100 or (count > 1 and recipe.size > LARGEST_IN_PYTHON)
    drawn = (few, many + count) if in_bulk else (few + count, many)
    if drawn[0] > MOST_DRAWS[0] or drawn[1] > MOST_DRAWS[1]:
        raise InputError("That is as many samples as one run holds. Clear them to start again.")
    return state._replace(drawn=drawn)


@action("forget-draws")
def forget(state: State, _: str) -> State:
    return state._replace(drawn=(0, 0), draws=None, run=None, motion=None, progress=None)


def _advance(state: State, seconds: float) -> State:
    """Draw a frame's worth: at a pace the eye can follow, and never so much that it stalls."""
    recipe, draws = recipe_for(state), state.draws
    if draws is None or draws.recipe != recipe:
        return forget(state, "")
    (few, many), size = state.drawn, draws.recipe.size
    if draws.done[0] < few:
        pace = max(1, round(seconds * 60), (few - draws.done[0]) // 60)
        for _ in range(min(few - draws.done[0], pace, max(1, 800 // (size + 25)))):
            draws = draws.plus_one()
    elif draws.done[1] < many:
        for _ in range(max(1, min(3, 300 // size))):
            draws = draws.plus_chunk(many) if draws.done[1] < many else draws
    else:
        draws = draws._replace(fallen=min(1.0, draws.fallen + seconds * 2.5))
    busy = draws.done[1] < many
    finished = draws.done == state.drawn and draws.fallen == 1
    progress = draws.done[1] / many if busy else None
    return state._replace(draws=draws, progress=progress, motion=None if finished else _advance)


def bundle(state: State) -> str:
    return "numpy" if state.drawn[1] else ""


def without_bundle(state: State) -> State:
    return state._replace(drawn=(state.drawn[0], 0))


def wake(state: State) -> State:
    if not any(state.drawn):
        return state
    if state.draw_seed is None and state.run is None:
        state = state._replace(run=SystemRandom().getrandbits(30))
    recipe = recipe_for(state)
    if recipe is None or (state.draws and state.draws.recipe != recipe):
        return forget(state, "")
    draws = current_draws(state, recipe)
    return state if draws.done == state.drawn else state._replace(draws=draws, motion=_advance)
