"""The residuals against X or Ŷ, as a histogram, and against normal scores."""

from array import array
from bisect import bisect_left
from functools import lru_cache, partial
from itertools import pairwise
from math import sqrt

from app.data.domain import Domain, Scale, around, clamped
from app.data.points import Points
from app.drawing import marks, styles
from app.drawing.axes import Axes
from app.drawing.backdrop import axes_for
from app.drawing.marks import Mark, Numbers
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import as_label, say
from app.views.parts.residuals import drawn_residuals, residual_domain, select_nearest, within
from app.views.parts.scatter import heights, point_radius, point_style
from app.views.scene import Picture, Stage
from regression_core import Line
from regression_core.influence import normal_scores

_RESIDUAL, _COUNT, _SCORE = words("Residual"), words("Number of points"), words("Normal score")
_ACROSS = {"x": say("`X`"), "fitted": say("Prediction, `Yhat`")}
_DESCRIPTIONS = {
    "x": words("Each point’s residual against its X."),
    "fitted": words("Each point’s residual against its prediction."),
    "histogram": words("A histogram of the residuals."),
    "normal": words("The residuals in order, against where normal values would lie."),
}


@lru_cache(maxsize=1)
def _fitted_domain(points: Points, y_domain: Domain) -> Domain:
    line = points.fit.line
    return around(*sorted(map(line.predict, points.ranges[0]))) if line else y_domain


@lru_cache(maxsize=1)
def _histogram_domain(points: Points, usual: Domain) -> Domain:
    line = points.fit.line
    misses = drawn_residuals(points, line) if line else [0.0]
    is_spread = max(misses) - min(misses) > (usual[1] - usual[0]) / 10
    return around(min(misses), max(misses), 0.1) if is_spread else usual


def _edges(domain: Domain, count: int) -> list[float]:
    bars = min(30, max(6, int(2 * sqrt(count))))
    return [domain[0] + (domain[1] - domain[0]) * step / bars for step in range(bars + 1)]


def _counts(misses: Numbers, edges: list[float]) -> list[int]:
    ordered = sorted(misses)
    places = [0, *(bisect_left(ordered, edge) for edge in edges[1:-1]), len(ordered)]
    return [high - low for low, high in pairwise(places)]


@lru_cache(maxsize=1)
def _count_domain(points: Points, domain: Domain) -> Domain:
    line = points.fit.line
    misses = drawn_residuals(points, line) if line else []
    return 0.0, around(0.0, 1.15 * max(_counts(misses, _edges(domain, len(misses)))) + 1, 0.0)[1]


def _axes(stage: Stage, plot: str) -> Axes:
    data, on = stage.rest.data, partial(axes_for, stage.side, stage.unit)
    misses = residual_domain(data.points, data.points.fit.line, data.y_domain)
    if plot == "histogram":
        misses = _histogram_domain(data.points, misses)
        return on(misses, _count_domain(data.points, misses), _RESIDUAL, _COUNT, counts=True)
    if plot == "normal":
        reach = 0.4 + normal_scores(max(2, len(data.points.drawn.xs)))[-1]
        return on((-reach, reach), misses, _SCORE, _RESIDUAL)
    across = data.x_domain if plot == "x" else _fitted_domain(data.points, data.y_domain)
    scales = data.scales[0] if plot == "x" else Scale(), Scale()
    return on(across, misses, as_label(_ACROSS[plot], stage.notation), _RESIDUAL, scales=scales)


def _bars(axes: Axes, misses: Numbers, chosen: float | None) -> list[Mark]:
    edges = _edges(axes.x_domain, len(misses))
    counts, gap = _counts(misses, edges), (edges[1] - edges[0]) * 0.04
    lefts, rights = [edge + gap for edge in edges[:-1]], [edge - gap for edge in edges[1:]]
    found = [marks.boxes(styles.SHARE, lefts, [0.0] * len(counts), rights, counts)]
    if chosen is not None:
        bar = sum(edge <= chosen for edge in edges[1:-1])
        found.append(marks.box(styles.LIT_SHARE, lefts[bar], 0.0, rights[bar], counts[bar]))
    return found


def _dots(
    state: State, axes: Axes, plot: str, line: Line, misses: "array[float]", chosen: float | None
) -> Picture:
    points, guide = state.data.points, marks.path(styles.BEST, axes.x_domain, (0.0, 0.0))
    indices, selected = points.drawn.indices, state.plot.selected or 0
    xs: Numbers
    if plot == "normal":
        order = sorted(range(len(misses)), key=misses.__getitem__)
        indices, misses = list(map(indices.__getitem__, order)), array("d", sorted(misses))
        xs, sd = (
            normal_scores(len(misses)),
            sqrt((points.fit.ss_residual or 0.0) / (len(points) - 1)),
        )
        guide = marks.path(styles.GUIDE, axes.x_domain, [sd * score for score in axes.x_domain])
        at = xs[min(len(xs) - 1, bisect_left(misses, chosen or 0.0))]
    elif plot == "fitted":
        xs, at = (
            within(heights(line, points.drawn.xs), axes.x_domain),
            line.predict(points.xs[selected]),
        )
    else:
        xs, at = points.drawn.xs, points.xs[selected]
    found = [
        guide,
        marks.dots(point_style(len(xs)), xs, misses, 0.85 * point_radius(len(xs), axes)),
    ]
    if chosen is not None:
        found.append(marks.dot(styles.RING, clamped(at, axes.x_domain), chosen, 0.85 * axes.unit))
    tap = partial(select_nearest, axes, indices, xs, misses)
    return Picture("residuals", axes, found, tap=tap, description=_DESCRIPTIONS[plot])


def residual_picture(state: State, stage: Stage, plot: str) -> Picture:
    points, axes, index = state.data.points, _axes(stage, plot), state.plot.selected
    line, domain = points.fit.line, axes.x_domain if plot == "histogram" else axes.y_domain
    if line is None:
        return Picture("residuals", axes, [], description=_DESCRIPTIONS[plot])
    misses, chosen = within(drawn_residuals(points, line), domain), None
    if index is not None:
        chosen = clamped(points.ys[index] - line.intercept - line.slope * points.xs[index], domain)
    if plot != "histogram":
        return _dots(state, axes, plot, line, misses, chosen)
    tap = partial(
        select_nearest, axes, points.drawn.indices, misses, array("d", bytes(8 * len(misses)))
    )
    return Picture(
        "residuals", axes, _bars(axes, misses, chosen), tap=tap, description=_DESCRIPTIONS[plot]
    )
