"""Points in a link: listed, packed when there are many, or as edits to a named source."""

from functools import lru_cache

from app.data.dataset import Dataset, Edits, Spot
from app.data.points import Points
from app.data.table import MAX_ROWS
from app.state.link_text import Values
from app.state.link_values import numbers, whole
from app.state.packing import packed, unpacked
from app.text.catalogue import words
from app.text.errors import InputError
from app.text.numbers import exact, grouped

MOST_LISTED = 40
MOST_PACKED = 5000
MOST_PACKED_CHARACTERS = 60_000
_MOST_UNPACKED_BYTES = MAX_ROWS * 52


def _too_many() -> InputError:
    return InputError(words("It holds more than {most} points.", most=grouped(MAX_ROWS)))


def _pair(x: float, y: float) -> str:
    return f"{exact(x)},{exact(y)}"


def _spot(text: str) -> Spot:
    x, y = numbers(text, 2)
    return x, y


def _items(text: str, most: int) -> list[str]:
    items = text.strip().removesuffix(";").split(";") if text.strip() else []
    if len(items) > most:
        raise _too_many()
    return items


def read_listed(text: str) -> Points:
    pairs = [numbers(item, 2) for item in _items(text, MAX_ROWS)]
    return Points.of([pair[0] for pair in pairs], [pair[1] for pair in pairs])


@lru_cache(maxsize=2)  # a lesson's steps often share their points
def read_packed(text: str) -> Points:
    return read_listed(unpacked(text, _MOST_UNPACKED_BYTES))


@lru_cache(maxsize=2)
def carried(points: Points, swapped: bool, can_be_kept: bool) -> Values:
    """`points` as they were before any swap, or nothing if they are better kept with the tab."""
    if can_be_kept and len(points) > MOST_PACKED:
        return {}
    xs, ys = (points.ys, points.xs) if swapped else (points.xs, points.ys)
    listed = ";".join(map(_pair, xs, ys))
    if len(points) <= MOST_LISTED:
        return {"pts": listed}
    text = packed(listed)
    return {} if can_be_kept and len(text) > MOST_PACKED_CHARACTERS else {"packed": text}


def write_edits(edits: Edits) -> str:
    """As "3:" for removed, "3:x,y" for moved and ":x,y" for added."""
    removed = (f"{index + 1}:" for index in edits.removed)
    moved = (f"{index + 1}:{_pair(*spot)}" for index, spot in edits.moved.items())
    added = (f":{_pair(*spot)}" for spot in edits.added)
    return ";".join((*removed, *moved, *added))


def with_edits(data: Dataset, text: str) -> Dataset:
    count, removed, moved, added = len(data.points), set[int](), dict[int, Spot](), list[Spot]()
    for edit in _items(text, 2 * MAX_ROWS):
        place, _, pair = edit.partition(":")
        if edit == "clear":
            if len(removed) < count:
                removed = set(range(count))
        elif not place:
            added.append(_spot(pair))
        elif edit == f"{place}:":
            removed.add(whole(1, count)(place) - 1)
        else:
            index = whole(1, count)(place) - 1
            moved[index] = _spot(pair)
    if count + len(added) - len(removed) > MAX_ROWS:
        raise _too_many()
    return data.edited(Edits(sorted(removed), moved, added))
