"""Plots for keyboards and screen readers: a description, things to focus, and announcements."""

from app.data.domain import clamped
from app.drawing.axes import Axes
from app.state.state import State
from app.text.catalogue import words, words_n
from app.text.markup import NOTHING, Markup, as_plain, html, join
from app.text.numbers import grouped
from app.views.parts.readout import lead_lines
from app.views.scene import Picture, Readout, Scene, Stage

_PLOT = (
    '<div role="img" aria-label="{description}" data-plot="{name}" data-x-domain="{x_domain}"'
    ' data-y-domain="{y_domain}" data-box="{box}"></div>'
)
_TARGET = (
    '<div class="target" role="application" tabindex="0" aria-label="{label}" data-target="{name}"'
    ' aria-describedby="{hint}" data-box="{box}"></div>'
)
_TARGET_SIZE = 44


def spoken_results(shown: Readout, notation: str) -> str:
    """What the view leads with."""
    if shown.lead is None:
        return ""
    answers, aside = (as_plain(each, notation) for each in lead_lines(shown, notation))
    caption, note = as_plain(shown.lead.caption, notation), as_plain(shown.lead.note, notation)
    said = words("{caption}: {answers}.", caption=caption, answers=answers)
    if not shown.lead.answers:
        said = words("{caption}: hidden.", caption=caption)
    return " ".join(filter(None, (said, note.strip(), aside and f"{aside}.")))


def spoken_point(state: State, stage: Stage, index: int) -> str:
    points, digits = state.data.points, stage.digits
    return words(
        "Point {number} of {total}: X {x}, Y {y}.",
        number=grouped(index + 1),
        total=grouped(len(points)),
        x=digits.x.datum(points.xs[index]),
        y=digits.y.datum(points.ys[index]),
    )


def _target(axes: Axes, name: str, label: str, x: float, y: float) -> Markup:
    left = axes.px(clamped(x, axes.x_domain)) - _TARGET_SIZE / 2
    top = axes.py(clamped(y, axes.y_domain)) - _TARGET_SIZE / 2
    hint = "point-keys" if name == "point" else "handle-keys"
    box = f"{left:.0f} {top:.0f} {_TARGET_SIZE} {_TARGET_SIZE}"
    return html(_TARGET, label=label, name=name, hint=hint, box=box)


def _targets(picture: Picture, description: str, point: Markup = NOTHING) -> Markup:
    axes = picture.axes
    x_domain, y_domain = (f"{low!r} {high!r}" for low, high in (axes.x_domain, axes.y_domain))
    plot = html(
        _PLOT,
        description=description,
        name=picture.name,
        x_domain=x_domain,
        y_domain=y_domain,
        box=" ".join(map(str, axes.box)),
    )
    grips = (
        _target(axes, grip.name, grip.label, grip.x, grip.y) for grip in picture.grips if grip.keys
    )
    return join((plot, point, *grips))


def _point_target(state: State, stage: Stage, axes: Axes) -> Markup:
    points, index = state.data.points, state.plot.selected or 0
    if not stage.rules.may_drag_points:
        return NOTHING
    if not len(points):
        middle = sum(axes.x_domain) / 2, sum(axes.y_domain) / 2
        return _target(axes, "point", words("No points yet."), *middle)
    label = spoken_point(state, stage, index)
    return _target(axes, "point", label, points.xs[index], points.ys[index])


def targets(state: State, stage: Stage, scene: Scene, results: str) -> dict[str, Markup]:
    x_name, y_name = state.data.names
    plotted = words_n(
        "Scatter plot of {y} against {x}, with {count} point.",
        "Scatter plot of {y} against {x}, with {count} points.",
        len(state.data.points),
        x=x_name or "X",
        y=y_name or "Y",
    )
    description = f"{plotted} {results}" if scene.scatter.name == "scatter" else ""
    point = _point_target(state, stage, scene.scatter.axes) if scene.scatter.has_points else NOTHING
    return {
        "targets0": _targets(scene.scatter, description or scene.scatter.description, point),
        "targets1": _targets(scene.side, scene.side.description) if scene.side else NOTHING,
    }
