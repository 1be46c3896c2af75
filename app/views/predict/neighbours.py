"""The points at the cursor's X, or failing that the nearest ones."""

from bisect import bisect_left
from functools import partial

from app.data.domain import Domain
from app.data.groups import by_x, group
from app.data.points import MOST_DRAWN
from app.drawing import marks, styles
from app.drawing.axes import Axes
from app.drawing.marks import Mark
from app.state.state import State
from app.text.markup import Markup, say, say_n
from app.views.parts.scatter import point_radius
from app.views.scene import Stage

_MOST_RINGED = 80
_NEAR = 1 / 40  # of the axis


def _xs_around(state: State, stage: Stage, places: tuple[int, ...]) -> list[float]:
    """The Xs at these places in their order, allowing for points in hand with no pass over all."""
    points, held = state.data.points, stage.held_points
    order, spare = by_x(stage.rest.data.points if held else points)[0], len(held) + 1
    nearby = (index for place in places for index in order[max(0, place - spare) : place + spare])
    return [points.xs[index] for index in (*nearby, *held)]


def observed_range(state: State, stage: Stage) -> Domain:
    xs = _xs_around(state, stage, (0, len(state.data.points)))
    return min(xs), max(xs)


def _distance_to_nearest(state: State, stage: Stage, x: float) -> float:
    in_order = by_x(stage.rest.data.points if stage.held_points else state.data.points)[1]
    return min(abs(each - x) for each in _xs_around(state, stage, (bisect_left(in_order, x),)))


def _described(stage: Stage, x: float, xs: list[float], ys: list[float]) -> Markup:
    digits, first, last = stage.digits, min(xs), max(xs)
    low, high = digits.y.datum(min(ys)), digits.y.datum(max(ys))
    if len(ys) == 1 and first == x:
        return say("1 point at this `X`, with `Y` = {y}.", y=low)
    if len(ys) == 1:
        return say("The nearest point has `X` = {x} and `Y` = {y}.", x=digits.x.datum(first), y=low)
    mean = digits.y_result.short(sum(ys) / len(ys))
    if first == last == x:
        return say_n(
            '{count} point at this `X` runs from {low} to {high}; <b class="mean">mean {mean}</b>.',
            '{count} points at this `X` run from {low} to {high}; <b class="mean">mean {mean}</b>.',
            len(ys),
            low=low,
            high=high,
            mean=mean,
        )
    xs_text = digits.x.datum(first)
    if first != last:
        xs_text += f" … {digits.x.datum(last)}"
    return say_n(
        '{count} point at `X` = {xs} runs from {low} to {high}; <b class="mean">mean {mean}</b>.',
        '{count} points at `X` = {xs} run from {low} to {high}; <b class="mean">mean {mean}</b>.',
        len(ys),
        xs=xs_text,
        low=low,
        high=high,
        mean=mean,
    )


def neighbours(
    state: State, stage: Stage, axes: Axes, x: float, is_beyond: bool
) -> tuple[list[Mark], Markup]:
    find = partial(group, state.data.points, stage.rest.data.points, stage.held_points)
    band = (axes.x_domain[1] - axes.x_domain[0]) * _NEAR
    xs, ys = find(x, x)
    if len(ys) < 2:
        xs, ys = find(x - band, x + band)
    if not ys and is_beyond:
        return [], say("No points have an `X` this far out.")
    if not ys:
        reach = _distance_to_nearest(state, stage, x) * (1 + 1e-9)
        xs, ys = find(x - reach, x + reach)
    left, right = min(x - band, min(xs)), max(x + band, max(xs))
    mean, places = sum(ys) / len(ys), [*dict.fromkeys(zip(xs[:MOST_DRAWN], ys, strict=False))]
    ringed_xs, ringed_ys = zip(*places[:_MOST_RINGED], strict=True)
    radius = point_radius(len(state.data.points.drawn.xs), axes) + 0.22 * axes.unit
    found = [
        marks.boxes(styles.MEAN_SHADE, (left,), (min(ys),), (right,), (max(ys),)),
        marks.dots(styles.MEAN_RING, ringed_xs, ringed_ys, radius),
        marks.segment(styles.MEAN_SOLID, left - 0.6 * band, mean, right + 0.6 * band, mean),
    ]
    return found, _described(stage, x, xs, ys)
