"""The Fit view's settings."""

from typing import Annotated, NamedTuple

from app.state.link_values import names, one_of, or_none, straight_line, switch
from app.state.records import read_point, write_point
from app.state.settings import IN_DATA_UNITS, MOMENT, PICTURE, WORK, Setting
from app.text.catalogue import words
from app.text.errors import InputError
from app.text.numbers import grouped
from regression_core import Line

LETTERS = "ABCDEF"  # of the lines that can be compared
MISSES = ("vertical", "horizontal", "perpendicular", "absolute")
MOST_POINTED = 3
_UNDONE = PICTURE._replace(is_work=True)


def _lines(text: str) -> tuple[Line, ...]:
    if text.count(";") >= len(LETTERS):
        most = grouped(len(LETTERS))
        raise InputError(words("At most {most} lines can be compared.", most=most))
    return tuple(map(straight_line, filter(None, text.split(";"))))


def _read_pointed(text: str) -> tuple[int | None, ...]:
    if len(names(text)) > MOST_POINTED:
        most = grouped(MOST_POINTED)
        raise InputError(words("At most {most} residuals can be pointed out.", most=most))
    return tuple(dict.fromkeys(map(read_point, names(text))))


def _write_pointed(indices: object) -> str:
    return ",".join(map(write_point, indices)) if isinstance(indices, tuple) else ""


_POINTED = Setting(IN_DATA_UNITS, "point-out", _read_pointed, _write_pointed)


class FitSettings(NamedTuple):
    best: Annotated[bool, Setting(PICTURE, "best", switch)] = True
    line: Annotated[Line | None, Setting(WORK, "line", or_none(straight_line), glides=True)] = None
    springs: Annotated[bool, Setting(_UNDONE, "springs", switch)] = False
    misses: Annotated[str, Setting(PICTURE, "misses", one_of(*MISSES))] = "vertical"
    compared: Annotated[tuple[Line, ...], Setting(WORK, "lines", _lines)] = ()
    residual_plot: Annotated[bool, Setting(PICTURE, "resid-plot", switch)] = False
    without: Annotated[bool, Setting(PICTURE, "without", switch)] = False
    pointed: Annotated[tuple[int, ...], _POINTED] = ()
    panels: Annotated[str, Setting(PICTURE, "panels", one_of("", "lines", "misses"))] = ""
    # The springs move a line of their own, so that the student's is still there afterwards.
    sprung: Annotated[Line | None, Setting(MOMENT)] = None
    has_been_let_go: Annotated[bool, Setting(PICTURE)] = False

    @property
    def is_let_go(self) -> bool:
        """Springs would find the best line, so while that is hidden they only pull."""
        return self.springs and self.best

    @property
    def panels_shown(self) -> str:
        """There must be lines to compare, or a best line that is no secret."""
        return self.panels if (self.compared if self.panels == "lines" else self.best) else ""

    @property
    def misses_shown(self) -> str:
        """Other misses are a contest with the best line, and have no place for a third."""
        return "vertical" if self.line or self.springs or not self.best else self.misses
