"""The Test view's settings."""

from typing import Annotated, NamedTuple

from app.state.link_values import one_of, whole
from app.state.settings import OF_THESE_POINTS, PICTURE, Setting

PARTS = ("s", "t", "interval", "tables")
CELLS = (
    *("a", "se-a", "t-a", "p-a", "b", "se-b", "t", "p", "s", "r2", "f"),
    *(f"{column}-{row}" for column in ("df", "ss") for row in ("regression", "residual", "total")),
    *("ms-regression", "ms-residual"),
)
MOST_SHUFFLES = 5000


class Shuffled(NamedTuple):
    """The t of each shuffle so far."""

    of: object  # the points
    ts: tuple[float, ...] = ()


class TestSettings(NamedTuple):
    part: Annotated[str, Setting(PICTURE, "part", one_of(*PARTS))] = "t"
    lit: Annotated[str, Setting(PICTURE, "cell", one_of("", *CELLS))] = ""
    shuffles: Annotated[int, Setting(PICTURE, "shuffles", whole(0, MOST_SHUFFLES))] = 200
    shuffled: Annotated[Shuffled | None, Setting(OF_THESE_POINTS)] = None
