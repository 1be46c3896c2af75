"""The part of a link that says which points are plotted, and on which axes."""

from app.data.dataset import Dataset
from app.data.logs import logs_taken, without_logs
from app.data.presets import CLOUD_DEFAULTS, PRESETS, Cloud, cloud_source
from app.data.source import EMPTY, Source
from app.data.table import MAX_ROWS
from app.state import link_points, link_tags
from app.state.link_text import Values
from app.state.link_values import (
    MOST_SEED,
    coefficient,
    number_within,
    numbers,
    value_at,
    whole,
    written,
)
from app.text.catalogue import words
from app.text.errors import InputError
from app.text.users_text import printable

_LONGEST_OWN = 16


def carries_points(values: Values) -> bool:
    return "pts" in values or "packed" in values


def needs_table(values: Values) -> bool:
    """Whether the link's data is a file on the site, which must be fetched first."""
    if carries_points(values) or "own" in values:
        return False
    return "csv" in values or values.get("data", "eight") not in (*PRESETS, "cloud")


def _carried_source(values: Values) -> Source:
    if "pts" in values:
        points = value_at(values, "pts", link_points.read_listed)
    else:
        points = value_at(values, "packed", link_points.read_packed)
    x_name, y_name = (printable(values.get(axis, "")) for axis in "xy")
    own = printable(values.get("own", ""))[:_LONGEST_OWN]
    title = words("Your data") if own else words("Points from a link")
    source = Source(points, title if len(points) else EMPTY.title, None, x_name, y_name, own=own)
    return link_tags.with_carried_tags(source, values)


def read_source(values: Values) -> Source:
    """The source of a link whose data needs no download."""
    if carries_points(values):
        return _carried_source(values)
    if "own" in values:
        raise InputError(
            words(
                "This link’s data (“own”) was too large to travel in it."
                " Ask for the file and open it."
            )
        )
    if values.get("data") in PRESETS:
        return PRESETS[values["data"]]
    if "data" not in values and values.keys().isdisjoint(CLOUD_DEFAULTS):
        return PRESETS["eight"]
    values = CLOUD_DEFAULTS | values
    return cloud_source(
        Cloud(
            value_at(values, "n", whole(3, MAX_ROWS)),
            value_at(values, "r", number_within(-1, 1)),
            value_at(values, "seed", whole(0, MOST_SEED)),
        )
    )


def with_axes(data: Dataset, text: str) -> Dataset:
    x_low, x_high, y_low, y_high = numbers(text, 4, coefficient)
    for low, high in ((x_low, x_high), (y_low, y_high)):
        if not max(1e-62, abs(low) * 1e-11) <= high - low <= 1e52:
            raise InputError(words("Each axis must run from a lower number to a higher one."))
    return data._replace(x_domain=(x_low, x_high), y_domain=(y_low, y_high)).showing_all()


def _points_in_view(data: Dataset, shares_names: bool = False) -> Values:
    """Only what is on screen, so that nothing removed or corrected travels on."""
    source = data.source
    can_be_kept = bool(source.own and source.table) and not data.is_cleared
    values = dict(link_points.carried(data.points, data.swapped, can_be_kept))
    if values:
        values |= link_tags.carried_tags(data, shares_names or not source.own)
    if source.own:
        values["own"] = source.own
    names = () if data.is_cleared else (("x", source.x_name), ("y", source.y_name))
    return values | {key: source.in_link(name) for key, name in names if name}


def original_and_edits(data: Dataset) -> Values:
    """For listed points, what `data_values` leaves out so that it does not travel."""
    source = data.source
    if source.keys is not None or source.table or not (len(source.points) and data.is_edited):
        return {}
    return _points_in_view(Dataset.of(source).grouped_by(data.tags.by)) | _by(data) | _changes(data)


def _by(data: Dataset) -> Values:
    return {"by": data.tags.by} if data.tags.by and data.tags.column(data.tags.by) else {}


def _changes(data: Dataset) -> Values:
    edits = link_points.write_edits(data.edits()) if data.has_other_points else ""
    changes = {"edits": edits, "regroup": link_tags.write_moves(data.regroupings())}
    return {key: text for key, text in changes.items() if text}


def _named_and_edited(data: Dataset) -> Values:
    source, table = data.source, data.source.table
    values = dict(source.keys or ())
    if table and source.columns != (table.x, table.y):
        values["x"], values["y"] = (printable(table.columns[at].name) for at in source.columns)
    if table and table.reversed_keys:
        values["reread"] = written(table.reversed_keys)
    return values | _changes(data)


def data_values(data: Dataset, is_in_lesson: bool, shares_names: bool) -> Values:
    """Points with no keys at all follow from a game's seed, for as long as it is being played."""
    keys = data.source.keys
    is_named = bool(keys or (keys == () and is_in_lesson)) and not data.is_cleared
    plain = without_logs(data)
    values = _named_and_edited(plain) if is_named else _points_in_view(plain, shares_names)
    values |= _by(data)
    if data.swapped:
        values["swap"] = "1"
    if data.logs:
        values["log"] = logs_taken(data)
    # Written whenever they could differ, so that a link keeps its picture whatever the defaults.
    has_lost_its_axes = bool(data.source.domains) and not is_named
    is_usual = (data.x_domain, data.y_domain) == data.natural_domains()
    if data.is_edited or has_lost_its_axes or not is_usual:
        values["axes"] = written(tuple(map(float, (*data.x_domain, *data.y_domain))))
    return values
