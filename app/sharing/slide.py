"""The current picture as a standalone SVG: a 16:9 slide, with the numbers beside the plot."""

import re
from textwrap import wrap
from typing import NamedTuple

from app.drawing.marks import text_width
from app.drawing.palette import palette
from app.drawing.styles import Style
from app.drawing.svg import FONT, label_svg, picture_svg
from app.session.display import still
from app.session.guide import Guide
from app.shell.data_parts import small_print
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import as_label, escaped
from app.views.parts.readout import lead_lines
from app.views.scene import Picture, Room, Scene

WIDTH, HEIGHT = 1280, 720
_MARGIN, _UNIT, _SMALL_PRINT = 28, 22.0, 14.0
_SMALL_PRINT_CHARACTERS, _MOST_NOTE_LINES = 165, 3
_COLOURS = palette(dark=False, strong=True)
# What XML forbids, and the character that static/screen/holes.js takes for a hole.
_UNWRITABLE = re.compile("[\x00-\x1f\ud800-\udfff\ue000\ufffe\uffff]")


class _Row(NamedTuple):
    text: str
    colour: str
    size: float
    weight: int = 400


def _numbers(state: State, scene: Scene) -> list[_Row]:
    shown, notation, scale = scene.readout, state.page.notation, 0.72 if scene.side else 1.0
    title = "".join(wrap(state.data.title, 44, max_lines=1, placeholder="…"))
    rows = [_Row(title, "ink", 26, 700)]
    if lead := shown.lead:
        answers, aside = (as_label(each, notation) for each in lead_lines(shown, notation))
        rows.append(_Row(as_label(lead.caption, notation), "muted", 22, 600))
        rows.append(_Row(answers, lead.colour, 76 * scale, 700))
        if aside:
            rows.append(_Row(aside, lead.aside_colour, 38 * scale, 700))
        if note := as_label(lead.note, notation).strip():
            rows.append(_Row(note, lead.aside_colour, 22))
    rows.append(_Row("", "ink", 0 if scene.side else 16))
    working = scene.working.lines(notation) if scene.working else []
    return rows + [_Row(as_label(each, notation).strip(), "ink", 26 * scale) for each in working]


def _column(rows: list[_Row], left: float, top: float, width: float) -> tuple[str, float]:
    """Rows of text, each shrunk if it would not fit, and the height at which they end."""
    elements = []
    for text, colour, size, weight in rows:
        if text:
            needed = text_width(text, size) * (1.05 if weight > 400 else 0.92)
            fitted = round(size * min(1.0, width / needed), 1)
            style = Style(fill=_COLOURS[colour], size=fitted, weight=weight)
            elements.append(label_svg(style, 0.0, left, top + 0.6 * size, text))
        top += size + min(14, 0.35 * size)
    return "".join(elements), top


def _placed(picture: Picture, left: float, top: float) -> str:
    drawing = picture_svg(picture.plots, _COLOURS, f"slide-{picture.name}")
    return f'<g transform="translate({left:.0f} {top:.0f})">{drawing}</g>'


def slide_svg(state: State, guide: Guide | None = None) -> str:
    # The words decide how much room the pictures get, so the scene is made twice.
    scene, _ = still(state, Room((760, HEIGHT), (760, HEIGHT), _UNIT), guide)
    notes = wrap(small_print(state, scene), _SMALL_PRINT_CHARACTERS, max_lines=_MOST_NOTE_LINES)
    notes += wrap(state.data.credit, _SMALL_PRINT_CHARACTERS)
    floor = HEIGHT - _MARGIN / 2 - max(0.7, len(notes)) * 1.35 * _SMALL_PRINT
    main = (640 if scene.side else 760, floor - _MARGIN)
    left = main[0] + 2 * _MARGIN
    width = WIDTH - _MARGIN - left
    numbers, top = _column(_numbers(state, scene), left, _MARGIN, width)
    rest = (width, max(0.0, floor - top))
    scene, _ = still(state, Room(main, rest, _UNIT, rest), guide)
    second = scene.side or scene.tally
    footer = [_Row(text, "muted", _SMALL_PRINT) for text in notes]
    title = words("Least squares: {title}", title=state.data.title)
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}"'
        f' viewBox="0 0 {WIDTH} {HEIGHT}" font-family="{escaped(FONT)}" role="img">'
        f"<title>{escaped(title)}</title>"
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="{_COLOURS["paper"]}"/>'
        f"{_placed(scene.scatter, _MARGIN, _MARGIN)}{numbers}"
        f"{_placed(second, left, top) if second else ''}"
        f"{_column(footer, _MARGIN, floor + 4, WIDTH - 2 * _MARGIN)[0]}</svg>"
    )
    return _UNWRITABLE.sub("", svg)
