"""How each kind of thing is inked. Lengths are in text heights, so a projector scales them all."""

from collections.abc import Sequence
from typing import NamedTuple

from app.drawing.palette import Palette
from app.drawing.shapes import SHAPES


class Style(NamedTuple):
    """static/screen/shapes.js lists these in the same order."""

    stroke: str = ""
    width: float = 0.0
    dash: Sequence[float] = ()
    fill: str = ""
    opacity: float = 1.0  # of the fill
    size: float = 1.0  # of text
    weight: int = 400
    outline: Sequence[float] = ()  # of a dot that is not round
    is_layer: bool = False  # a change to other marks does not have it painted again


STYLES: list[Style] = []
NOTES: set[int] = set()  # of the labels that stand among a plot's marks


def _style(
    stroke: str = "",
    width: float = 0.0,
    dash: tuple[float, ...] = (),
    fill: str = "",
    opacity: float = 1.0,
    size: float = 1.0,
    weight: int = 400,
    shape: int = 0,
    is_layer: bool = False,
) -> int:
    outline = SHAPES[shape][1]
    STYLES.append(Style(stroke, width, dash, fill, opacity, size, weight, outline, is_layer))
    return len(STYLES) - 1


def _label(colour: str, weight: int = 700) -> int:
    """Text with a halo of paper, readable over whatever lies behind it."""
    NOTES.add(len(STYLES))
    return _style("paper", 0.36, fill=colour, weight=weight)


def inked(colours: Palette, unit: float) -> list[Style]:
    """Every style in real colours and pixels."""
    return [
        Style(
            colours.get(stroke, ""),
            round(width * unit, 2),
            [round(length * unit, 2) for length in dash],
            colours.get(fill, ""),
            opacity,
            round(size * unit, 2),
            weight,
            outline,
            is_layer,
        )
        for stroke, width, dash, fill, opacity, size, weight, outline, is_layer in STYLES
    ]


GRID = _style("grid", 0.075)
AXIS = _style("rim", 0.075)
TICK = _style(fill="muted", size=0.92)
AXIS_NAME = _style(fill="muted", size=0.96, weight=500)
SHADE = _style(fill="edge", opacity=0.13)
HALO = _style("paper", 0.5)

POINT = _style("paper", 0.1, fill="ink")
CROWD = _style(fill="muted", opacity=0.42)
FADED_POINT = _style(fill="edge", opacity=0.45)
FADED_CROWD = _style(fill="edge", opacity=0.22)
TIES_NOTE = _label("muted", 500)
RING = _style("muted", 0.09, fill="muted", opacity=0.2)
HINT_RING = _style("ink", 0.09, (0.2, 0.3))
CURSOR = _style("ink", 0.11)
GUIDE = _style("muted", 0.09, (0.3, 0.35))
PLATE = _style("rim", 0.075, fill="paper")
PLATE_PLACE = _style(fill="muted")
PLATE_TEXT = _style(fill="ink", weight=700)
PLATE_AREA = _style(fill="miss", weight=700)
NOTE = _label("ink")

SQUARE = _style("area", 0.085, fill="area", opacity=0.18)
LIT_SQUARE = _style("miss", 0.09, fill="area", opacity=0.5)
MISS = _style("miss", 0.16)
THIN_MISS = _style("miss", 0.07)
COIL = _style("miss", 0.11)
MISS_NOTE = _label("miss")
CURVE = _style("miss", 0.21)
CONTOUR = _style("area", 0.06, fill="area", opacity=0.1)

BEST = _style("best", 0.22)
BEST_BEYOND = _style("best", 0.2, (0.45, 0.55))
BEST_GUIDE = _style("best", 0.07, (0.15, 0.3))
BEST_TRACE = _style("best", 0.09)
BEST_DOT = _style("paper", 0.12, fill="best")
BEST_BAR = _style(fill="best", opacity=0.7)
BEST_NOTE = _label("best")

STEERED = _style("steered", 0.22)
STEERED_GUIDE = _style("steered", 0.1, (0.3, 0.35))
STEERED_HANDLE = _style("steered", 0.2, fill="paper")
STEERED_DOT = _style("paper", 0.12, fill="steered")
STEERED_TRACE = _style("steered", 0.09)
STEERED_HAIR = _style("steered", 0.03)
SETTLED_HAIR = _style("steered", 0.03, is_layer=True)
STEERED_CROWD = _style(fill="steered", opacity=0.45)
STEERED_NOTE = _label("steered")

MEAN = _style("mean", 0.12, (0.05, 0.36))
MEAN_SOLID = _style("mean", 0.2)
MEAN_SQUARE = _style("mean", 0.07, (0.2, 0.25))
MEAN_DOT = _style("paper", 0.1, fill="mean")
MEAN_RING = _style("mean", 0.13)
NEIGHBOUR = _style(fill="mean", opacity=0.6)
MEAN_SHADE = _style(fill="mean", opacity=0.1)
MEAN_NOTE = _label("mean")

OTHER = _style("other", 0.18, (0.8, 0.45))
OTHER_NOTE = _label("other")

LINE_LETTER = _label("other")
POINTED_NOTE = _label("miss")

TRACK = _style(fill="grid")
SHARE = _style(fill="area")
LIT_SHARE = _style(fill="miss")
PARTING = _style("paper", 0.12)
POURED = _style("area", 0.1, fill="area", opacity=0.24)
LAYER = _style("area", 0.05)
FLAT_MARK = _style("mean", 0.16)
LEAST_MARK = _style("best", 0.2)
LEAST_SQUARE = _style("best", 0.12, (0.35, 0.3))
RIGHT_BAR = _style(fill="steered")
LARGE_TEXT = _style(fill="ink", size=1.25, weight=700)
FRAME = _style("rim", 0.075)
CHOSEN_FRAME = _style("ink", 0.13)
CAPTION = _style(fill="muted", size=0.92)
BEST_CAPTION = _style(fill="best", size=0.92, weight=600)
MEAN_CAPTION = _style(fill="mean", size=0.92, weight=600)
MISS_CAPTION = _style(fill="miss", size=0.92, weight=600)
OTHER_CAPTION = _style(fill="other", size=0.92, weight=600)

BEST_BAND = _style(fill="best", opacity=0.2)
PALE_BAR = _style(fill="best", opacity=0.3)
THICK_BEST = _style("best", 0.42)
MISS_BAND = _style(fill="area", opacity=0.2)
PERSON_BAND = _style("area", 0.07, (0.3, 0.3), fill="area", opacity=0.1)
EXPLAINED_SQUARE = _style("best", 0.085, fill="best", opacity=0.14)
FLAT_SQUARE = _style("mean", 0.085, fill="mean", opacity=0.1)
CHANCE = _style("other", 0.17)
TAIL = _style("other", 0.08, fill="other", opacity=0.6)
CHANCE_SHADE = _style(fill="other", opacity=0.1)
OTHER_DOT = _style(fill="other")


class GroupInk(NamedTuple):
    dot: int
    crowd: int
    line: int
    note: int


def _group_ink(shape: int) -> GroupInk:
    colour = f"group{shape + 1}"
    dot, crowd = (
        _style("paper", 0.08, fill=colour, shape=shape),
        _style(fill=colour, opacity=0.55, shape=shape),
    )
    return GroupInk(dot, crowd, _style(colour, 0.22), _label(colour))


GROUPS = [_group_ink(shape) for shape in range(len(SHAPES))]
CROWDS = {CROWD, FADED_CROWD, *(ink.crowd for ink in GROUPS)}
LINES = {BEST, STEERED, MEAN_SOLID, OTHER, *(ink.line for ink in GROUPS)}
# A little way off, these would seem to name something else.
CLINGING = {LINE_LETTER, POINTED_NOTE}
CLINGING_IN_A_CROWD = CLINGING | {ink.note for ink in GROUPS}
ON_A_PLATE = {PLATE_PLACE, PLATE_TEXT, PLATE_AREA}
