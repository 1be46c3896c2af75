"""The samples' slopes piling up around β."""

from array import array
from functools import lru_cache
from itertools import chain

from app.data.domain import around
from app.drawing import marks, styles
from app.drawing.axes import Axes
from app.drawing.backdrop import axes_for
from app.drawing.marks import END, START, Mark
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import as_label, say
from app.text.numbers import grouped
from app.views.samples.recipe import Recipe, recipe_for
from app.views.samples.settings import BINS, Draws, SamplesSettings
from app.views.scene import Picture, Stage
from regression_core.sampling import middle_share

_X_NAME, _Y_NAME = say("Slope `b`"), words("Number of samples")
_DESCRIPTION = words("A histogram of the samples’ slopes, with the population’s slope marked.")


@lru_cache(maxsize=1)
def _bars(low: float, width: float) -> list["array[float]"]:
    """Each bar's left, bottom and right."""
    lefts = array("d", [low + (place + 0.06) * width for place in range(BINS)])
    return [lefts, array("d", [0.0] * BINS), array("d", [left + 0.88 * width for left in lefts])]


@lru_cache(maxsize=1)
def _ranked(batches: tuple[tuple[float, ...], ...]) -> list[float]:
    return sorted(chain.from_iterable(batches))


def _middle_marks(axes: Axes, stage: Stage, draws: Draws, level: int) -> list[Mark]:
    """The percentile interval, once each tail has a slope to itself."""
    if draws.fallen < 1 or (len(slopes := _ranked(draws.first_slopes)) * (100 - level) < 200):
        return []
    low, high = middle_share(slopes, level / 100)
    y, gap, shown = axes.y_at(axes.top + 2.2 * axes.unit), 0.3 * axes.unit, stage.digits.slope
    text, py = words("middle {level}%", level=grouped(level)), axes.py(y) + 0.6 * axes.unit
    return [
        marks.path(styles.CURSOR, (low, low, high, high), (0.0, y, y, 0.0)),
        marks.label(
            styles.NOTE, axes.px((low + high) / 2) - 2 * gap, py - 1.4 * axes.unit, text, END
        ),
        marks.label(styles.NOTE, axes.px(low) - gap, py, shown.of(low), END),
        marks.label(styles.NOTE, axes.px(high) + gap, py, shown.of(high), START),
    ]


def histogram(state: State, stage: Stage, recipe: Recipe | None, draws: Draws) -> Picture:
    rest_recipe = recipe_for(stage.rest) if stage.held_points else recipe
    low, high = rest_recipe.slopes if rest_recipe else (-1.0, 1.0)
    # The top follows the samples asked for, so that bars grow rather than the axis shrink.
    tallest = max(4, sum(state.of(SamplesSettings).drawn) * 0.11, max(draws.bins) * 1.1)
    top, unit = around(0.0, tallest, 0.0)[1], stage.unit
    x_name = as_label(_X_NAME, stage.notation)
    axes = axes_for(stage.side, unit, (low, high), (0.0, top), x_name, _Y_NAME, counts=True)
    if recipe is None:
        return Picture("histogram", axes, [], description=_DESCRIPTION)
    width, beta = (high - low) / BINS, recipe.population.line.slope
    lefts, bottoms, rights = _bars(low, width)
    text = "β" if stage.givens.masked else f"β = {stage.givens.slope.short(beta)}"
    found = [
        marks.boxes(styles.BEST_BAR, lefts, bottoms, rights, draws.bins),
        marks.segment(styles.OTHER, beta, 0.0, beta, top),
        marks.label(styles.OTHER_NOTE, axes.px(beta) + 0.4 * unit, axes.top, text, START),
    ]
    if recipe.draw_from == "shuffle":
        seen = state.data.points.fit.slope or 0.0
        steep = abs(seen)
        found.insert(0, marks.boxes(styles.SHADE, (low, steep), (0, 0), (-steep, high), (top, top)))
        py = axes.top + 1.9 * unit
        found.append(marks.segment(styles.CURSOR, seen, 0.0, seen, top))
        found.append(
            marks.label(styles.NOTE, axes.px(seen) - 0.3 * unit, py, words("the data"), END)
        )
    elif draws.done == state.of(SamplesSettings).drawn and not stage.digits.masked:
        found += _middle_marks(axes, stage, draws, state.plot.level)
    if draws.latest_has_slope and low <= (latest := draws.traces[-1].slope) < high:
        landing = draws.bins[min(BINS - 1, int((latest - low) / width))]
        height = landing + (top - landing) * (1 - draws.fallen**2)
        found.append(marks.dot(styles.BEST_DOT, latest, height, 0.42 * unit))
    return Picture("histogram", axes, found, description=_DESCRIPTION)
