"""The Data dialog, and those that it leads to."""

from collections.abc import Callable
from functools import cache

from app.data.presets import CLOUD_TITLE, PRESETS, Cloud, cloud_source
from app.data.source import Source
from app.drawing.thumbnail import SIZE, thumbnail
from app.shell.data_parts import column_choosers, details_button, reading_notes, rows_used, table_of
from app.shell.site import Entry, Site
from app.state.act import Act
from app.state.state import State
from app.text.catalogue import words, words_n
from app.text.markup import NOTHING, Markup, escaped, html, join
from app.text.users_text import printable
from app.views.parts.lists import group, item, tile
from app.views.parts.widgets import button, row, small
from app.views.registry import tabs_of

_SMALL = 400  # characters of a thumbnail's path, under which its dots can be large


def _miniature(path: str) -> Markup:
    kind = "tile few" if len(path) < _SMALL else "tile many"
    return Markup(
        f'<svg class="{kind}" viewBox="0 0 {SIZE} {SIZE}" aria-hidden="true">'
        f'<path d="{escaped(path)}"/></svg>'
    )


def _axes_named(x: str, y: str) -> str:
    return printable(words("{y} against {x}", y=y, x=x))


def _starter(name: str, source: Source) -> Entry:
    about = source.notice or _axes_named(source.x_name, source.y_name)
    return Entry(
        id=name, title=source.title, url="", notice=about, thumbnail=thumbnail(source.points)
    )


@cache
def _starters() -> list[Entry]:
    cloud = _starter("cloud", cloud_source(Cloud(30, 0.6, 1)))
    cloud.update(
        {"title": CLOUD_TITLE, "notice": words("You choose how many points, and how close.")}
    )
    return [*(_starter(name, source) for name, source in PRESETS.items()), cloud]


def _sets(title: str, entries: list[Entry], state: State) -> Markup:
    data, keeps_secrets = state.data, state.page.masked or state.lesson.name
    rows = []
    for entry in entries:
        about = entry.get("notice") or _axes_named(entry.get("x", ""), entry.get("y", ""))
        is_shown = entry["title"] == data.source.title and not data.is_cleared
        if is_shown and (keeps_secrets or data.notice != data.source.notice):
            about = words_n("{count} point", "{count} points", len(data.points))
        picture = _miniature(entry.get("thumbnail", ""))
        rows.append(
            item(printable(entry["title"]), about, Act("data", entry["id"]), picture, is_shown)
        )
    return group(title, *rows) if rows else NOTHING


def _your_own(latest: str, state: State) -> Markup:
    is_shown = latest == state.data.source.title and not state.data.is_cleared
    again = item(
        printable(latest), words("Your latest table"), Act("own-data"), tile("grid"), is_shown
    )
    typing = item(
        words("Start an empty table"),
        words("Type the numbers row by row"),
        Act("empty-table"),
        tile("grid"),
        attributes="data-to-blank-row",
    )
    return group(
        words("Your own"),
        again if latest else NOTHING,
        item(
            words("Open a file"),
            words("CSV or Excel. It is not uploaded"),
            Act("choose-file"),
            tile("file"),
        ),
        item(
            words("Paste or type"),
            words("Two columns, from anywhere"),
            Act("dialog", "paste"),
            tile("copy"),
        ),
        typing if "table" in tabs_of(state) else NOTHING,
        item(
            words("Clear the plot"),
            words("Then tap to place your own points"),
            Act("clear"),
            tile("add"),
        ),
    )


def data_menu(site: Site, own_title: Callable[[], str], state: State) -> Markup:
    data, table = state.data, table_of(state.data)
    about = " ".join(filter(None, (rows_used(data), data.credit)))
    return join(
        (
            html('<p class="small about">{about}</p>', about=about),
            column_choosers(data, table, "other-") if table else NOTHING,
            details_button(data, "about"),
            _sets(
                words("This course"), [each for each in site["data"] if each.get("course")], state
            ),
            _sets(words("To start with"), _starters(), state),
            _your_own(own_title(), state),
            _sets(
                words("More data"), [each for each in site["data"] if not each.get("course")], state
            ),
        )
    )


def how_it_was_read(state: State) -> Markup:
    return join((small(rows_used(state.data)), *reading_notes(state.data)))


def paste_box(_: State) -> Markup:
    return html(
        '<label for="pasted" class="small">{how}</label>'
        '<textarea id="pasted" rows="7" spellcheck="false" autocapitalize="off"'
        ' placeholder="{example}"></textarea>{plot}',
        how=words(
            "Paste cells from a spreadsheet, or type one pair to a line. Nothing is uploaded."
        ),
        example=words("hours, score\n2, 61\n5, 74\n8, 83"),
        plot=row(
            button(words("Plot it"), Act("paste"), "primary", attributes='data-value-of="pasted"'),
            control="",
        ),
    )
