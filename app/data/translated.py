"""The names in the project's own data, in the reader's language. Links keep the English."""

from app.data.dataset import Dataset
from app.data.logs import logs_taken, with_logs, without_logs
from app.data.table import Table
from app.data.tags import Tags
from app.text.catalogue import translated


def _each(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map(translated, names))


def translated_table(table: Table, labels: dict[str, str]) -> tuple[Table, dict[str, str]]:
    """With what to call each column, since links name a column as its file does."""
    names = (*(each.name for each in table.columns), *(each.column for each in table.groupings))
    table = table._replace(
        columns=tuple(each._replace(levels=_each(each.levels)) for each in table.columns),
        groupings=tuple(each._replace(groups=_each(each.groups)) for each in table.groupings),
        names=_each(table.names),
    )
    return table, {name: translated(labels.get(name, name)) for name in names}


def _tags(tags: Tags) -> Tags:
    groupings = tuple(each._replace(groups=_each(each.groups)) for each in tags.groupings)
    return tags._replace(groupings=groupings)


def translated_list(logged: Dataset) -> Dataset:
    """Points that a built-in lesson lists."""
    data = without_logs(logged)
    source, (x_levels, y_levels) = data.source, data.source.levels
    names = [source.x_name, source.y_name, *x_levels, *y_levels]
    names += (name for each in data.tags.groupings for name in (each.column, *each.groups))
    labels = {name: translated(name) for name in names if translated(name) != name}
    if source.labels or not labels:
        return logged
    source = source._replace(
        x_name=translated(source.x_name),
        y_name=translated(source.y_name),
        levels=(_each(x_levels), _each(y_levels)),
        tags=_tags(source.tags),
        labels=labels,
    )
    return with_logs(data._replace(source=source, tags=_tags(data.tags)), logs_taken(logged))
