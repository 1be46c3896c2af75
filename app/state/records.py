"""The records that every view shares. Each view declares one more of its own."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from app.data.table import MAX_ROWS
from app.state.link_values import MOST_SEED, names, one_of, or_none, some_of, switch, whole, word
from app.state.settings import IN_DATA_UNITS, LASTING, MOMENT, PICTURE, Change, Lifetime, Setting
from app.text.notation import NOTATIONS

CONTROLS = ("data", "undo", "menu", "resid", "squares", "line", "options", "sliders", "tools")
LEVELS = (80, 90, 95, 99)
MOST_STEPS, MOST_PROBLEMS = 10_000, 200
_WHILE_IN_VIEW = Lifetime((Change.STEP, Change.NEW_DATA, Change.VIEW))
_OFFER = Lifetime((*MOMENT.ends_with, Change.EDIT))


def read_point(text: str) -> int | None:
    return whole(1, MAX_ROWS)(text) - 1 if text else None


def write_point(index: object) -> str:
    return str(index + 1) if isinstance(index, int) else ""


def _read_class_code(text: str) -> str:
    return "".join(word(text).split()).upper()


def _read_level(text: str) -> int:
    return int(one_of(*map(str, LEVELS))(text))


class Flight(NamedTuple):
    """The drawn points on their way to other scales, from these shares of the axes."""

    across: Sequence[float]
    up: Sequence[float]
    done: float = 0.0


class Plot(NamedTuple):
    view: Annotated[str, Setting(PICTURE, "view")] = "fit"
    selected: Annotated[int | None, Setting(IN_DATA_UNITS, "point", read_point, write_point)] = None
    resid: Annotated[bool, Setting(PICTURE, "resid", switch)] = True
    squares: Annotated[bool, Setting(PICTURE, "squares", switch)] = True
    means: Annotated[bool, Setting(PICTURE, "means", switch)] = False
    nudge: Annotated[bool, Setting(PICTURE, "nudge", switch)] = False
    # Of every interval, in percent.
    level: Annotated[int, Setting(PICTURE, "level", _read_level)] = 95
    # Whether links hold the names in a student's own table.
    shares_names: Annotated[bool, Setting(IN_DATA_UNITS, "with-names", switch)] = False
    flight: Annotated[Flight | None, Setting(MOMENT)] = None
    # Whether the selected point's fields are open.
    editing: Annotated[bool, Setting(_WHILE_IN_VIEW)] = False
    # Where a tap has offered to add a point.
    offered: Annotated[tuple[float, float] | None, Setting(_OFFER)] = None
    touched: Annotated[bool, Setting(LASTING)] = False


class Page(NamedTuple):
    notation: Annotated[str, Setting(PICTURE, "notation", one_of(*NOTATIONS))] = "a"
    ui: Annotated[str, Setting(LASTING, "ui", one_of("full", "slide", "embed", "figure"))] = "full"
    theme: Annotated[str, Setting(LASTING, "theme", one_of("", "light", "dark"))] = ""
    language: Annotated[str, Setting(LASTING, "lang", word)] = ""  # "": the reader's own
    masked: Annotated[bool, Setting(PICTURE, "mask", switch)] = False
    shortcuts: Annotated[bool, Setting(LASTING, "keys", switch)] = True
    # The tabs to offer. None: all.
    views: Annotated[tuple[str, ...] | None, Setting(LASTING, "views", names)] = None
    controls: Annotated[tuple[str, ...], Setting(LASTING, "controls", some_of(CONTROLS))] = CONTROLS
    class_code: Annotated[str, Setting(LASTING, "class", _read_class_code)] = ""  # one joined
    shows_notes: Annotated[bool, Setting(LASTING, "show-notes", switch)] = False  # a presenter's
    dialog: Annotated[str, Setting(_WHILE_IN_VIEW)] = ""
    alert: Annotated[str, Setting(LASTING)] = ""
    status: Annotated[str, Setting(PICTURE)] = ""
    progress: Annotated[float | None, Setting(MOMENT)] = None

    @property
    def is_projected(self) -> bool:
        return self.ui in ("slide", "figure")


class Lesson(NamedTuple):
    """The place in a lesson, a challenge or practice."""

    name: Annotated[str, Setting(LASTING, "lesson", word)] = ""
    step: Annotated[int, Setting(LASTING, "step", whole(1, MOST_STEPS))] = 1
    answer: Annotated[str, Setting(LASTING, "answer", word)] = ""
    seed: Annotated[int | None, Setting(LASTING, "round-seed", or_none(whole(0, MOST_SEED)))] = None
    # A first try that was wrong, which leaves the question open for a second.
    missed: Annotated[str, Setting(LASTING, "missed", word)] = ""
    # Names the question as it stood when it was answered.
    asked: Annotated[str, Setting(PICTURE, "asked", word)] = ""
    # What is in the answer field, not yet checked.
    typed: Annotated[str, Setting(PICTURE)] = ""
    # How far the picture has moved from the question to its answer.
    revealed: Annotated[float, Setting(MOMENT, glides=True)] = 1.0
    # A lesson that is not the site's, packed, and its presenter's notes on their way in.
    script: Annotated[str, Setting(LASTING, "script")] = ""
    notes: Annotated[str, Setting(PICTURE, "notes")] = ""
    # How many a set of practice problems has. 0: it has no end.
    problems: Annotated[int, Setting(LASTING, "problems", whole(0, MOST_PROBLEMS))] = 0
