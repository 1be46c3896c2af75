"""The latest samples' intervals, each of which catches β or misses it."""

from app.data.domain import BARE, Scale
from app.drawing import marks, styles
from app.drawing.backdrop import axes_for
from app.drawing.marks import Mark
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import as_label, say
from app.text.numbers import grouped
from app.views.samples.recipe import Recipe, recipe_for
from app.views.samples.settings import Draws
from app.views.scene import Picture, Stage
from regression_core.student_t import critical_t

_X_NAME = say("Slope `b`")
_DESCRIPTION = words("The latest samples’ intervals. Those that miss β are thick, with a dot.")
_ROW = 0.3  # text heights


def _spans(style: int, spans: list[tuple[float, float, float, float]]) -> Mark:
    lefts, ys, rights, _ = zip(*spans, strict=True)
    return marks.segments(style, lefts, ys, rights, ys)


def catches(state: State, stage: Stage, recipe: Recipe | None, draws: Draws) -> Picture:
    rest_recipe = recipe_for(stage.rest) if stage.held_points else recipe
    low, high = rest_recipe.slopes if rest_recipe else (-1.0, 1.0)
    slopes, x_name = (
        (low - (high - low) / 4, high + (high - low) / 4),
        as_label(_X_NAME, stage.notation),
    )
    rows = max(10, min(50, 10 * int((stage.side[1] / stage.unit - 4) / _ROW / 10)))
    y_name = words("The latest {rows} intervals", rows=grouped(rows))
    axes = axes_for(
        stage.side, stage.unit, slopes, (0.0, 1.0), x_name, y_name, scales=(Scale(), BARE)
    )
    if recipe is None:
        return Picture("intervals", axes, [], description=_DESCRIPTION)
    beta = recipe.population.line.slope
    reach = critical_t(max(1, recipe.size - 2), state.plot.level / 100)
    caught: list[tuple[float, float, float, float]] = []
    missed: list[tuple[float, float, float, float]] = []
    for row, (slope, se) in enumerate(reversed(draws.estimates[-rows:])):
        y = 1 - (row + 0.5) / rows
        (caught if recipe.catches(slope, se, reach) else missed).append(
            (slope - reach * se, y, slope + reach * se, y)
        )
    kinds = ((styles.BEST_TRACE, caught), (styles.CHANCE, missed))
    found = [_spans(style, spans) for style, spans in kinds if spans]
    middles = (((start + end) / 2, y) for start, y, end, _ in missed)
    found += (
        marks.dot(styles.OTHER_DOT, x, y, 0.28 * axes.unit)
        for x, y in middles
        if slopes[0] <= x <= slopes[1]
    )
    found.append(marks.segment(styles.OTHER, beta, 0.0, beta, 1.0))
    return Picture("intervals", axes, found, description=_DESCRIPTION)
