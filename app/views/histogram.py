"""The samples' slopes piling up around β."""

from array import array
from functools import lru_cache

from app.data.domain import around
from app.drawing import marks, styles
from app.drawing.axes import axes
from app.drawing.marks import END, START
from app.state.draws import BINS, Draws, recipe_for
from app.state.state import State
from app.text.notation import in_label
from app.views.scatter import note
from app.views.scene import Picture, Stage


@lru_cache(maxsize=1)
def _bars(low: float, width: float) -> list["array[float]"]:
    """Each bar's left, bottom and right."""
    lefts = array("d", [low + (place + 0.06) * width for place in range(BINS)])
    return [lefts, array("d", [0.0] * BINS), array("d", [left + 0.88 * width for left in lefts])]


def histogram(state: State, stage: Stage, draws: Draws | None) -> Picture:
    rest_recipe = recipe_for(stage.rest) if stage.held_points or draws is None else draws.recipe
    low, high = rest_recipe.slopes if rest_recipe else (-1.0, 1.0)
    # The top follows the samples asked for, so that bars grow rather than the axis shrink.
    tallest = max(4, sum(state.drawn) * 0.11, max(draws.bins) * 1.1 if draws else 0)
    top, unit = around(0.0, tallest, 0.0)[1], stage.unit
    x_name = in_label("Sample slope `b`", state.course)
    frame = axes(stage.side, unit, (low, high), (0.0, top), x_name, "Samples", False, True)
    if draws is None:
        return Picture("histogram", frame, [], holds_points=False)
    width, beta = (high - low) / BINS, draws.recipe.population.line.slope
    lefts, bottoms, rights = _bars(low, width)
    text = f"β = {stage.digits.slope.short(beta)}"
    found = [
        marks.boxes(styles.BEST_BAR, lefts, bottoms, rights, draws.bins),
        marks.segment(styles.OTHER, beta, 0.0, beta, top),
        note(frame, styles.OTHER_NOTE, frame.px(beta) + 0.4 * unit, frame.top, text, START),
    ]
    if draws.recipe.draw_from == "shuffle":
        seen = state.data.points.fit.slope or 0.0
        steep = abs(seen)
        found.insert(0, marks.boxes(styles.SHADE, (low, steep), (0, 0), (-steep, high), (top, top)))
        py = frame.top + 1.9 * unit
        found.append(marks.segment(styles.CURSOR, seen, 0.0, seen, top))
        found.append(note(frame, styles.NOTE, frame.px(seen) - 0.3 * unit, py, "the data", END))
    if draws.latest_has_slope and low <= (latest := draws.traces[-1].slope) < high:
        landing = draws.bins[min(BINS - 1, int((latest - low) / width))]
        height = landing + (top - landing) * (1 - draws.fallen**2)
        found.append(marks.dot(styles.BEST_DOT, latest, height, 0.42 * unit))
    return Picture("histogram", frame, found, holds_points=False)
