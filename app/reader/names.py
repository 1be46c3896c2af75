"""Give every column a name that no other has."""

from collections.abc import Iterable

from app.reader.grid import Row


def unique_names(given: Row, places: Iterable[int]) -> dict[int, str]:
    """The earlier a column comes in `places`, the plainer its name."""
    if not any(given) and len(given) == 2:
        given = ["X", "Y"]
    names: dict[int, str] = {}
    taken, copies = set(given), dict.fromkeys(given, 0)
    for place in places:
        # Not translated: links hold these names.
        name = stem = given[place] or f"Column {place + 1}"
        if not given[place] or copies[stem]:
            while name in taken:
                copies[stem] = max(1, copies.get(stem, 0)) + 1
                name = f"{stem} ({copies[stem]})"
        copies[stem] = copies.get(stem) or 1
        taken.add(name)
        names[place] = name
    return names
