"""The current picture as a standalone SVG: a 16:9 slide, with the numbers beside the plot."""

import re
from textwrap import wrap

from app.drawing.marks import text_width
from app.drawing.palette import palette
from app.drawing.svg import FONT, label_svg, picture_svg
from app.session.display import still_scene
from app.sharing.results import TOTAL, summaries, why_no_equation
from app.sharing.still import GAP, label_lines, rival_name, shown_equation, shown_stats
from app.shell.chrome import footnote
from app.state.state import State
from app.text.markup import escaped
from app.text.notation import SUBSCRIPT, in_label
from app.views.scene import Picture, Scene

WIDTH, HEIGHT = 1280, 720
_MARGIN, _UNIT, _SMALL_PRINT = 28, 22.0, 14.0
_COLOURS = palette(dark=False, strong=True)
# What XML forbids, and the character that static/screen/screen.js takes for a hole.
_UNWRITABLE = re.compile("[\x00-\x1f\ud800-\udfff\ue000\ufffe\uffff]")

Row = tuple[str, str, float, int]  # text, colour, size, weight


def _working(state: State, scene: Scene) -> list[str]:
    if state.view == "table":
        return [in_label(text, state.course) for text in summaries(state.data, state.masked)]
    lines = label_lines(scene.detail, state.course)
    if state.view == "fit" and state.compared:
        # On screen, type sets each line's total apart from its equation. Here a word must.
        return [", total ".join(line.rsplit(GAP, 1)) for line in lines]
    return lines


def _numbers(state: State, scene: Scene, scale: float) -> list[Row]:
    stats, course = shown_stats(scene), state.course
    rows: list[Row] = [
        ("".join(wrap(state.data.title, 44, max_lines=1, placeholder="…")), "ink", 26, 700)
    ]
    if "ss-residual" in stats:
        rows.append((TOTAL, "muted", 22, 600))
    if "ss-line" in stats:
        rows.append((f"{rival_name(scene)}: {stats['ss-line']}", "own", 42 * scale, 700))
        rows.append((f"Best line: {stats.get('ss-residual', '')}", "best", 42 * scale, 700))
    elif "ss-residual" in stats:
        rows.append((stats["ss-residual"], "ink", 76 * scale, 700))
    if line := shown_equation(stats, course):
        rows.append((line, "best", 38 * scale, 700))
    else:
        rows.append((in_label(why_no_equation(state.data.points.fit), course), "muted", 26, 600))
    counts = f",{GAP}".join(f"{name} = {stats[name]}" for name in ("r", "n") if name in stats)
    rows.append((counts, "ink", 28 * scale, 400))
    rows.append(("", "ink", 0 if scene.side else 16, 400))
    return rows + [(text, "ink", 26 * scale, 400) for text in _working(state, scene)]


def _column(rows: list[Row], left: float, top: float, width: float) -> tuple[str, float]:
    """Rows of text, each shrunk if it would not fit, and the height at which they end."""
    elements = []
    for text, colour, size, weight in rows:
        if text:
            needed = text_width(text.replace(SUBSCRIPT, ""), size) * (
                1.05 if weight > 400 else 0.92
            )
            fitted = round(size * min(1.0, width / needed), 1)
            style = ("", 0.0, list[float](), _COLOURS[colour], 1.0, fitted, weight)
            elements.append(label_svg(style, 0.0, left, top + 0.6 * size, text))
        top += size + min(14, 0.35 * size)
    return "".join(elements), top


def _placed(picture: Picture, left: float, top: float) -> str:
    drawing = picture_svg(picture.frame, picture.marks, _COLOURS, f"slide-{picture.name}")
    return f'<g transform="translate({left:.0f} {top:.0f})">{drawing}</g>'


def slide_svg(state: State) -> str:
    small_print = wrap(" ".join(label_lines(footnote(state.data), state.course)), 165)[:4]
    floor = HEIGHT - _MARGIN / 2 - max(0.7, len(small_print)) * 1.35 * _SMALL_PRINT
    main = (760, floor - _MARGIN)
    scene = still_scene(state, main, main, _UNIT)
    if scene.side:
        main = (640, main[1])
    left = main[0] + 2 * _MARGIN
    width = WIDTH - _MARGIN - left
    numbers, top = _column(_numbers(state, scene, 0.72 if scene.side else 1), left, _MARGIN, width)
    if scene.side:
        # Only now is it known how much room the numbers leave for the second picture.
        scene = still_scene(state, main, (width, floor - top), _UNIT)
    footer: list[Row] = [(text, "muted", _SMALL_PRINT, 400) for text in small_print]
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}"'
        f' viewBox="0 0 {WIDTH} {HEIGHT}" font-family="{escaped(FONT)}" role="img">'
        f"<title>Least squares: {escaped(state.data.title)}</title>"
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="{_COLOURS["paper"]}"/>'
        f"{_placed(scene.scatter, _MARGIN, _MARGIN)}{numbers}"
        f"{_placed(scene.side, left, top) if scene.side else ''}"
        f"{_column(footer, _MARGIN, floor + 4, WIDTH - 2 * _MARGIN)[0]}</svg>"
    )
    return _UNWRITABLE.sub("", svg)
