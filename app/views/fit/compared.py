"""Other lines to hold against the best one: given ones, and the one fitted without a point."""

import math
from typing import NamedTuple

from app.drawing import styles
from app.drawing.axes import Axes
from app.drawing.marks import Mark
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import Markup, aria, html, join, say
from app.text.notation import equation
from app.views.fit.settings import LETTERS, FitSettings
from app.views.parts.scatter import line_marks, line_name, note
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
            say("{letter}: {equation}, total {total}", letter=letter, equation=text, total=total)
            for letter, text, total, _ in self.given
        ]


def _equation(line: Line, stage: Stage, more: int = 0) -> str:
    digits = stage.digits
    a, b = digits.intercept.short(line.intercept, more), digits.slope.short(line.slope, more)
    return equation(a, b, stage.notation)


def _letter(axes: Axes, line: Line, letter: str, others: list[Mark]) -> list[Mark]:
    """A line's letter, at the first place along it that is clear of the others."""
    span = axes.visible_span(line)
    if span is None:
        return []
    taken = [(other.columns[0][0], other.columns[1][0]) for other in others]
    for percent in range(3, 100, 4):
        x = span[0] + percent / 100 * (span[1] - span[0])
        mark = note(axes, styles.OTHER_NOTE, axes.px(x), axes.py(line.predict(x)), letter)
        (px,), (py,) = mark.columns
        if all(math.dist((px, py), spot) > 1.2 * axes.unit for spot in taken):
            break
    return [mark]


def given_lines(
    state: State, stage: Stage, axes: Axes, steered: Line | None
) -> tuple[list[Mark], GivenLines]:
    settings, fit = state.of(FitSettings), state.data.points.fit
    found: list[Mark] = []
    letters: list[Mark] = []
    given = []
    for letter, line in zip(LETTERS, settings.compared, strict=False):
        if line != steered and not (settings.best and line == fit.line):
            found += line_marks(axes, line, styles.OTHER)
        letters += _letter(axes, line, letter, letters)
        total = stage.digits.total.tidy(fit.total(line))
        given.append(GivenLine(letter, _equation(line, stage, 1), total, line == steered))
    return found + letters, GivenLines(given)


def line_without_point(state: State, stage: Stage, axes: Axes) -> tuple[list[Mark], Markup]:
    points, index = state.data.points, state.plot.selected
    if index is None:
        return [], say("Tap a point to see the line that would be fitted without it.")
    line = points.sums.minus(points.xs[index], points.ys[index]).fit().line
    if line is None:
        return [], say("Without the ringed point, the others give no line.")
    found = line_marks(axes, line, styles.OTHER)
    found += line_name(axes, line, styles.OTHER_NOTE, words("without it"), 0.2)
    return found, say(
        'Without the ringed point, the line would be <b class="other">{equation}</b>.',
        equation=_equation(line, stage),
    )
