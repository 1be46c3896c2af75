"""Lines, or ways to measure, side by side: the same points in a small panel for each."""

from functools import partial
from typing import NamedTuple

from app.data.domain import Domain
from app.drawing import marks, styles
from app.drawing.axes import Axes, Box, pixel_axes
from app.drawing.backdrop import on_equal_scales
from app.drawing.marks import END, START, Mark, text_width
from app.state.act import Act
from app.state.state import State
from app.text.catalogue import words
from app.views.fit.actions import ACTIONS
from app.views.fit.controls import MISS_NAMES
from app.views.fit.misses import best_by, distance_marks
from app.views.fit.settings import LETTERS, MISSES, FitSettings
from app.views.parts.readout import line_text
from app.views.parts.scatter import line_marks, over_the_crowd, point_radius, point_style
from app.views.scene import Picture, Stage
from regression_core import Line

_DESCRIPTION = words("The same points in several small plots, each with another line.")


class _Panel(NamedTuple):
    title: str
    more: str  # for the title, where there is room
    total: str
    line: Line | None
    misses: str
    is_chosen: bool
    act: Act  # shows it in the large plot


def _of_lines(state: State, stage: Stage) -> list[_Panel]:
    settings, fit = state.of(FitSettings), state.data.points.fit
    return [
        _Panel(
            letter,
            line_text(line, stage),
            stage.digits.total.tidy(fit.total(line)),
            line,
            "vertical",
            line == settings.line,
            Act("try-line", letter),
        )
        for letter, line in zip(LETTERS, settings.compared, strict=False)
    ]


def _of_misses(state: State, stage: Stage) -> list[_Panel]:
    panels, shown = [], state.of(FitSettings).misses_shown
    for kind in MISSES:
        line = best_by(kind, state.data.points, stage)[0]
        more = line_text(line, stage, 0) if line and not stage.digits.masked else ""
        act = Act("misses", kind)
        # No sums: each is in other units, so a smaller one would not mean a better line.
        panels.append(_Panel(MISS_NAMES[kind][0], more, "", line, kind, kind == shown, act))
    return panels


def _cells(count: int, stage: Stage) -> list[Box]:
    """In as many columns as make them nearest to square."""
    (width, height), gap = stage.side, 0.6 * stage.unit
    columns = max(
        range(1, count + 1),
        key=lambda across: min(width / across, 1.5 * height / -(-count // across)),
    )
    across, down = (width + gap) / columns, (height + gap) / -(-count // columns)
    return [
        (place % columns * across, place // columns * down, across - gap, down - gap)
        for place in range(count)
    ]


def _inset(state: State, stage: Stage, panel: _Panel, cell: Box) -> tuple[Axes, list[Mark]]:
    unit, data, drawn = stage.unit, stage.rest.data, state.data.points.drawn
    left, top, width, height = cell
    box = left + 2, top + 1.4 * unit, max(1, width - 4), max(1, height - 1.4 * unit - 2)
    domains: tuple[Domain, Domain] = data.x_domain, data.y_domain
    if panel.misses == "perpendicular":
        domains = on_equal_scales(*domains, box)
    axes = Axes(pixel_axes(stage.side, unit).size, box, 0.75 * unit, *domains)
    is_best = (
        panel.line == state.data.points.fit.line
        and state.of(FitSettings).best
        and not stage.digits.masked
    )
    found = [
        marks.plate(styles.CHOSEN_FRAME if panel.is_chosen else styles.FRAME, *box, 0.4 * unit)
    ]
    if panel.line:
        found += distance_marks(state, stage, axes, panel.misses, panel.line)
        found += line_marks(axes, panel.line, styles.BEST if is_best else styles.OTHER)
    count = len(drawn.xs)
    found.append(marks.dots(point_style(count), drawn.xs, drawn.ys, point_radius(count, axes)))
    total, title = (
        "" if stage.digits.masked else panel.total,
        ": ".join(filter(None, (panel.title, panel.more))),
    )
    style, middle = styles.BEST_CAPTION if is_best else styles.OTHER_CAPTION, top + 0.7 * unit
    found.append(marks.label(style, left + 2, middle, title, START))
    found.append(marks.label(styles.MISS_CAPTION, left + width - 2, middle, total, END))
    return axes, over_the_crowd(found)


def _tapped(targets: list[tuple[Box, Act]], state: State, x: float, y: float) -> State:
    for (left, top, width, height), act in targets:
        if left <= x <= left + width and top <= y <= top + height:
            return ACTIONS[act.name](state, act)
    return state


def small_panels(state: State, stage: Stage, subject: str) -> Picture:
    panels = _of_lines(state, stage) if subject == "lines" else _of_misses(state, stage)
    cells = _cells(len(panels), stage)
    longest = max(len(f"{each.title}: {each.more} {each.total}") for each in panels)
    if text_width("0" * longest, 0.88 * stage.unit) > cells[0][2]:
        panels = [each._replace(more="") for each in panels]
    pairs = list(zip(panels, cells, strict=True))
    return Picture(
        "panels",
        pixel_axes(stage.side, stage.unit),
        [],
        tap=partial(_tapped, [(cell, panel.act) for panel, cell in pairs]),
        description=_DESCRIPTION,
        insets=[_inset(state, stage, panel, cell) for panel, cell in pairs],
    )
