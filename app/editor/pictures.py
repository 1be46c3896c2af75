"""The picture on screen, as a step's link."""

import os.path

from app.data.dataset import Dataset
from app.data.logs import logs_taken, with_logs, without_logs
from app.lessons.files.keys import Table
from app.lessons.files.step_links import PICTURE_DATA, default_text
from app.lessons.play.changes import picture_values
from app.shell.site import Site, entry_named
from app.state.link_data import carries_points, needs_table
from app.state.link_points import MOST_PACKED
from app.state.link_text import Values, pairs_text
from app.state.records import Lesson
from app.state.state import State
from app.text.catalogue import words
from app.text.errors import InputError
from app.text.numbers import grouped

_OF_A_TABLE = ("pts", "packed", "x", "y", "groups", "members", "names", "x-levels", "y-levels")


def _is_on_every_site(data: Dataset, site: Site) -> bool:
    keys = dict(data.source.keys or ())
    entry = entry_named(site["data"], keys.get("data", ""))
    return bool(keys) and (not needs_table(keys) or bool(entry and not entry.get("course")))


def _values(state: State, site: Site) -> Values:
    """Other data travels as a student's own does: only what is plotted, and names if asked for."""
    data = without_logs(state.data)
    if not _is_on_every_site(data, site):
        is_private = bool(data.source.own or data.source.table)
        data = data._replace(source=data.source._replace(keys=None, own="own" * is_private))
    data = with_logs(data, logs_taken(state.data))
    values = picture_values(state._replace(data=data).having(Lesson()))
    if data.source.keys is None and not carries_points(values):
        raise InputError(
            words(
                "A lesson can hold a table of at most {most} points. Use fewer rows,"
                " or add the table to your site with --data.",
                most=grouped(MOST_PACKED),
            )
        )
    return {key: text for key, text in values.items() if key != "with-names"}


def _link(document: Table, values: Values, title: str) -> str:
    """Listed points go into a table of the lesson, so that steps can share them."""
    if not (values.get("pts") or values.get("packed")):
        return pairs_text(values)
    link = pairs_text({key: values[key] for key in _OF_A_TABLE if key in values})
    tables = document.setdefault("table", [])
    table = next((each for each in tables if each.get("link") == link), None)
    if table is None:
        taken = {each.get("id") for each in tables}
        name = next(f"own-{at}" for at in range(1, len(tables) + 2) if f"own-{at}" not in taken)
        tables.append(table := {"id": name, "title": title, "link": link})
    rest = {key: text for key, text in values.items() if key not in _OF_A_TABLE}
    return pairs_text({"data": table["id"], **rest})


def _title(state: State) -> str:
    source = state.data.source
    stem, ending = os.path.splitext(source.title)
    title = stem.replace("_", " ") if source.own and ending[1:].isalpha() else source.title
    return words("Example") if state.data.is_cleared or not title else title


def start_link(document: Table, state: State, site: Site) -> str:
    return _link(document, _values(state, site), _title(state))


def reveal_link(document: Table, start: State, state: State, site: Site) -> str:
    """Only what differs, so that it outlasts a change of the first picture."""
    before, after = _values(start, site), _values(state, site)
    data, data_before = ({key: each.get(key) for key in PICTURE_DATA} for each in (after, before))
    changed = {
        key: after.get(key) if key in after else default_text(key)
        for key in before | after
        if key not in PICTURE_DATA and before.get(key) != after.get(key)
    }
    values = {
        key: text
        for key, text in ((data if data != data_before else {}) | changed).items()
        if text is not None
    }
    if data != data_before and not carries_points(values):
        values.setdefault("data", "cloud")
    return _link(document, values, _title(state))
