"""The By hand view's settings."""

from typing import Annotated, NamedTuple

from app.data.table import MAX_ROWS
from app.state.link_values import one_of, switch, whole
from app.state.settings import IN_DATA_UNITS, PICTURE, Setting


class TableSettings(NamedTuple):
    # "": the notation's own way.
    method: Annotated[str, Setting(PICTURE, "method", one_of("", "deviations", "sums"))] = ""
    # In place of the table, where there is room for only one.
    formulas: Annotated[bool, Setting(PICTURE, "formulas", switch)] = False
    page: Annotated[int, Setting(IN_DATA_UNITS, "page", whole(0, MAX_ROWS))] = 0
    # The blank row becomes a point once it has both.
    new_x: Annotated[float | None, Setting(IN_DATA_UNITS)] = None
    new_y: Annotated[float | None, Setting(IN_DATA_UNITS)] = None
