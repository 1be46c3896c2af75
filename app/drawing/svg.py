"""Marks as SVG: the picture shown before Python starts, and exports."""

from collections.abc import Sequence

from app.drawing import marks as kinds
from app.drawing.axes import Axes
from app.drawing.marks import Mark
from app.drawing.palette import Palette
from app.drawing.styles import Style, inked
from app.text.markup import escaped
from app.text.notation import SUBSCRIPT

FONT = '-apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, "Liberation Sans", Arial, sans-serif'
_ANCHORS = {kinds.START: "start", kinds.MIDDLE: "middle", kinds.END: "end"}


def _ink(style: Style, opacity: float = 1.0) -> str:
    stroke, width, dash, fill, fill_opacity, *_ = style
    text = f'fill="{fill or "none"}"'
    if fill and fill_opacity * opacity < 1:
        text += f' fill-opacity="{fill_opacity * opacity:.3f}"'
    if stroke:
        text += f' stroke="{stroke}" stroke-width="{width}"'
        text += f' stroke-opacity="{opacity:.3f}"' if opacity < 1 else ""
        text += f' stroke-dasharray="{" ".join(map(str, dash))}"' if dash else ""
    return text


def label_svg(style: Style, anchor: float, x: float, y: float, text: str) -> str:
    halo, width, _, fill, _, size, weight, *_ = style
    runs = escaped(text).split(SUBSCRIPT)
    body, drop = runs[0], round(size * 0.25, 1)
    shifts = f'dy="{drop}" font-size="{size * 0.72:.1f}"', f'dy="{-drop}"'
    for index, run in enumerate(runs[1:]):
        body += f"<tspan {shifts[index % 2]}>{run}</tspan>"
    start = (
        f'<text x="{x:.1f}" y="{y + size * 0.35:.1f}" font-size="{size}" font-weight="{weight}"'
        f' text-anchor="{_ANCHORS[anchor]}" fill="{fill}"'
    )
    # Two elements, since slide programs ignore paint-order.
    behind = f'{start} stroke="{halo}" stroke-width="{width}">{body}</text>' if halo else ""
    return f"{behind}{start}>{body}</text>"


def _square(x: float, y: float, to_x: float, to_y: float) -> str:
    across, down = y - to_y, to_x - x
    far_side = f"{to_x + across:.1f} {to_y + down:.1f} {x + across:.1f} {y + down:.1f}"
    return f"M{x:.1f} {y:.1f}L{to_x:.1f} {to_y:.1f} {far_side}z"


def _shape(x: float, y: float, radius: float, outline: Sequence[float]) -> str:
    corners = (f"{(x, y)[at % 2] + radius * offset:.1f}" for at, offset in enumerate(outline))
    return f'<polygon points="{" ".join(corners)}"/>'


def _element(mark: Mark, styles: list[Style], axes: Axes) -> str:
    kind, style_index, setting, columns, text = mark
    style = styles[style_index]
    if kind == kinds.LABEL:
        return label_svg(style, setting, columns[0][0], columns[1][0], text)
    if kind == kinds.PLATE:
        x, y, width, height = (column[0] for column in columns)
        box = f'x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}"'
        return f'<rect {box} rx="{setting:.1f}" {_ink(style)}/>'
    if kind != kinds.RULES:
        columns = tuple(
            list(map(axes.py if index % 2 else axes.px, column))
            for index, column in enumerate(columns)
        )
    rows = list(zip(*columns, strict=True))
    if kind == kinds.DOTS and style.outline:
        return (
            f"<g {_ink(style)}>{''.join(_shape(x, y, setting, style.outline) for x, y in rows)}</g>"
        )
    if kind == kinds.DOTS:
        circles = (f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{setting:.1f}"/>' for x, y in rows)
        return f"<g {_ink(style)}>{''.join(circles)}</g>"
    if kind == kinds.SQUARES:
        outlines = [_square(*row) for row in rows]
    elif kind in (kinds.SEGMENTS, kinds.RULES, kinds.BOXES):
        shape = "M{0:.1f} {1:.1f}L{2:.1f} {3:.1f}"
        if kind == kinds.BOXES:
            shape = "M{0:.1f} {1:.1f}H{2:.1f}V{3:.1f}H{0:.1f}z"
        outlines = [shape.format(*row) for row in rows]
        if setting == 1 and kind != kinds.BOXES:  # others stay apart, to darken where they cross
            outlines = ["".join(outlines)]
    else:
        first, *rest = [f"{x:.1f} {y:.1f}" for x, y in rows]
        outlines = [f"M{first}{'Q' if kind == kinds.CURVES else 'L'}{' '.join(rest)}"]
    paths = "".join(f'<path d="{outline}"/>' for outline in outlines)
    is_straight = kind != kinds.CURVES and (kind != kinds.PATH or len(rows) == 2)
    ends = ' stroke-linecap="butt" stroke-linejoin="miter"' * (is_straight and not style[2])
    return f"<g {_ink(style, setting)}{ends}>{paths}</g>"


def picture_svg(plots: Sequence[tuple[Axes, list[Mark]]], colours: Palette, name: str) -> str:
    """The elements of a whole picture. `name` must differ between the pictures of one document."""
    styles = inked(colours, plots[0][0].unit)
    return "".join(_plot(*plot, styles, f"{name}-{place}") for place, plot in enumerate(plots))


def _plot(axes: Axes, marks: list[Mark], styles: list[Style], name: str) -> str:
    left, top, width, height = axes.box
    area = f'<rect x="{left}" y="{top}" width="{width}" height="{height}"/>'
    elements = [f'<clipPath id="{name}">{area}</clipPath>']
    for mark in (*axes.backdrop, *marks):
        element = _element(mark, styles, axes)
        cut_off = mark.kind < kinds.DOTS
        elements.append(f'<g clip-path="url(#{name})">{element}</g>' if cut_off else element)
    return f'<g stroke-linecap="round" stroke-linejoin="round">{"".join(elements)}</g>'
