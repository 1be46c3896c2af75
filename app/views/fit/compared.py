"""Other lines to hold against the best one: given ones, and the one fitted without a point."""

from typing import NamedTuple

from app.drawing import styles
from app.drawing.axes import Axes
from app.drawing.marks import Mark, label
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import Markup, aria, html, join, say
from app.text.notation import equation
from app.views.fit.settings import LETTERS, FitSettings
from app.views.parts.readout import line_text
from app.views.parts.scatter import line_marks, line_name
from app.views.scene import Stage
from regression_core import Line

_BUTTON = (
    '<button type="button" data-act="try-line" data-value="{letter}" aria-pressed="{on}">'
    '<b class="other">{letter}</b><span>{equation}</span><b>{total}</b></button>'
)


class GivenLine(NamedTuple):
    letter: str
    equation: str
    total: str
    is_tried: bool


class GivenLines(NamedTuple):
    """Each is a button that makes it the student's line."""

    given: list[GivenLine]
    is_large: bool = False

    def markup(self, notation: str) -> Markup:
        buttons = (
            html(_BUTTON, letter=letter, on=aria(is_tried), equation=text, total=total)
            for letter, text, total, is_tried in self.given
        )
        return join(buttons, '<div class="compared">', "</div>")

    def lines(self, notation: str) -> list[Markup]:
        return [
            say("{letter}: {equation}, sum {total}", letter=letter, equation=text, total=total)
            if total
            else html("{letter}: {equation}", letter=letter, equation=text)
            for letter, text, total, _ in self.given
        ]


def _letter(axes: Axes, line: Line, letter: str, lines: tuple[Line, ...]) -> list[Mark]:
    """A line's letter, on it, where it is farthest from the other lines."""
    span = axes.visible_span(line)
    if span is None:
        return []

    def nearest(along: float) -> float:
        x = span[0] + along * (span[1] - span[0])
        gaps = (abs(other.predict(x) - line.predict(x)) for other in lines if other is not line)
        return min(gaps, default=0.0)

    x = span[0] + max((0.05, 0.95, 0.2, 0.8), key=nearest) * (span[1] - span[0])
    return [label(styles.LINE_LETTER, axes.px(x), axes.py(line.predict(x)), letter)]


def given_lines(
    state: State, stage: Stage, axes: Axes, steered: Line | None
) -> tuple[list[Mark], GivenLines]:
    settings, fit = state.of(FitSettings), state.data.points.fit
    found: list[Mark] = []
    given = []
    for letter, line in zip(LETTERS, settings.compared, strict=False):
        if line != steered and not (settings.best and line == fit.line):
            found += line_marks(axes, line, styles.OTHER)
        found += _letter(axes, line, letter, settings.compared)
        total = "" if stage.digits.masked else stage.digits.total.tidy(fit.total(line))
        given.append(GivenLine(letter, line_text(line, stage), total, line == steered))
    return found, GivenLines(given)


def line_without_point(state: State, stage: Stage, axes: Axes) -> tuple[list[Mark], Markup]:
    points, index = state.data.points, state.plot.selected
    if index is None:
        return [], say("Tap a point to see the line that would be fitted without it.")
    line = points.sums.minus(points.xs[index], points.ys[index]).fit().line
    if line is None:
        return [], say("Without the ringed point, the others give no line.")
    found = line_marks(axes, line, styles.OTHER)
    found += line_name(axes, line, styles.OTHER_NOTE, words("without it"), 0.2)
    digits = stage.digits
    if digits.masked:
        return found, say("The dashed line is fitted without the ringed point.")
    a, b = digits.intercept.short(line.intercept), digits.slope.short(line.slope)
    return found, say(
        'Without the ringed point, the line would be <b class="other">{equation}</b>.',
        equation=equation(a, b, stage.notation),
    )
