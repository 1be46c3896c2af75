"""What a view is given, and what it gives back."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from app.drawing.axes import Axes, Size
from app.drawing.labels import Labeller
from app.drawing.marks import Mark
from app.state.act import Act
from app.state.state import State
from app.text.markup import NOTHING, Markup
from app.text.numbers import MASK
from app.views.digits import Digits, digits_for
from regression_core import Fit, Line

Move = Callable[[State, float, float], State]  # to a place in data units


class Room(NamedTuple):
    main: Size
    side: Size
    unit: float  # the height of text in a plot, in pixels
    tally: Size = (0, 0)


class Rules(NamedTuple):
    """What a lesson's step, or a printed page, takes away."""

    may_drag_points: bool = True
    may_edit_points: bool = True  # type a point's place, remove it or add another
    hides_working: bool = False  # a point's own numbers would give the answer away
    hides_givens: bool = False  # the mask covers them too, since a step may ask for any number
    is_still: bool = False  # on paper or in a file


NO_RULES = Rules()


class Stage:
    """Where a State is shown: the panels' sizes, and what fingers are holding."""

    def __init__(self, rest: State, room: Room, rules: Rules = NO_RULES) -> None:
        self.rest = rest  # the State when the drag began; axes and digits come from it
        self.main, self.side, self.unit, self.tally = room
        self.rules, self.notation = rules, rest.page.notation
        self.digits = digits_for(rest.data, rest.page.masked)
        self.unmasked = digits_for(rest.data, False)
        self.givens = self.digits if rules.hides_givens else self.unmasked  # what a view works from
        self.labeller = Labeller()
        self.axes: Axes | None = None  # the scatter plot's, which hold still with `rest`
        self.held_points: Sequence[int] = ()
        self.held_grips: Mapping[str, tuple[float, float]] = {}  # where each is, in data units

    @property
    def may_add_points(self) -> bool:
        """Not where it could not be undone."""
        return self.rules.may_edit_points and "undo" in self.rest.page.controls

    def in_hand(self, state: State) -> Sequence[int]:
        """The points that are held, or else the one that is selected."""
        return self.held_points or (() if state.plot.selected is None else (state.plot.selected,))

    def is_point_moving(self, state: State) -> bool:
        return bool(self.held_points) and state.data is not self.rest.data


class Grip(NamedTuple):
    """Something other than a point that a finger or the arrow keys can move."""

    name: str
    label: str
    x: float
    y: float
    drag: Move
    # Besides the spot itself: "column" is any height at its X, "panel" is anywhere in the picture.
    reach: str = "spot"
    along: Line | None = None  # a line that can be held anywhere along its length
    keys: str = "xy"  # the axes along which arrow keys move it; "": it takes no focus


class Picture(NamedTuple):
    name: str  # its data-plot
    axes: Axes
    marks: list[Mark]
    grips: Sequence[Grip] = ()
    tap: Move | None = None  # what a tap on a gap does
    edits_points: bool = False  # a tap on a point opens its fields, and one on a gap offers another
    description: str = ""  # of a second picture, for a screen reader
    has_points: bool = True  # the data's, to be dragged
    tap_point: Callable[[State, int], State] | None = None  # what a tap on one does
    insets: Sequence[tuple[Axes, list[Mark]]] = ()  # small plots within it

    @property
    def plots(self) -> list[tuple[Axes, list[Mark]]]:
        return [(self.axes, self.marks), *self.insets]


class Rival(NamedTuple):
    """Another line's total, to stand against the best line's."""

    name: str
    total: float | None
    text: str


class Answer(NamedTuple):
    text: str
    stat: str = ""  # its data-stat, if it has one
    value: float | None = None
    name: Markup = NOTHING  # such as "b = "


class Lead(NamedTuple):
    """What a view leads with. Colours are roles of the palette."""

    caption: Markup
    answers: tuple[Answer, ...]  # none while they are hidden
    colour: str = "ink"
    aside: Markup = NOTHING  # a plain message: the line that is drawn, or the arithmetic
    shows_best_line: bool = False  # as its aside
    note: Markup = NOTHING  # on the aside
    aside_colour: str = "best"
    reveal: Act | None = None


class Readout(NamedTuple):
    """The lead, and the best line's numbers as they may be shown: a hidden one is masked."""

    fit: Fit
    digits: Digits
    lead: Lead | None
    is_best_hidden: bool = False
    rival: Rival | None = None
    also: Mapping[str, float | None] = {}  # the view's other statistics, by data-stat

    @property
    def is_withheld(self) -> bool:
        return self.is_best_hidden or self.digits.masked

    @property
    def total(self) -> str:
        return MASK if self.is_withheld else self.digits.least_total(self.fit)

    @property
    def intercept(self) -> str:
        return MASK if self.is_withheld else self.digits.intercept.of(self.fit.intercept)

    @property
    def slope(self) -> str:
        return MASK if self.is_withheld else self.digits.slope.of(self.fit.slope)

    @property
    def r(self) -> str:
        return MASK if self.is_withheld else self.digits.ratio(self.fit.r)


class Working(Protocol):
    """A view's facts beyond the readout, already masked, which it can give in two forms."""

    @property
    def is_large(self) -> bool:
        """Whether it is too costly to lay out on every frame, and needs room on paper."""

    def markup(self, notation: str) -> Markup: ...

    def lines(self, notation: str) -> list[Markup]:
        """Plain messages, for a slide."""


class Scene(NamedTuple):
    scatter: Picture
    readout: Readout
    sentence: Markup  # a plain message, which is also spoken
    controls: Markup = NOTHING
    side: Picture | None = None
    working: Working | None = None
    editor: Markup = NOTHING  # in place of the sentence, while a point is being typed or added
    tally: Picture | None = None  # a small picture that goes with the lead: the sum as an area, say
