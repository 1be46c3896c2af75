"""The dialogs that need no download."""

from collections.abc import Callable, Mapping
from functools import partial

from app.data.presets import CLOUD_TITLE, PRESETS
from app.shell.data_parts import column_choosers, details_button, reading_notes, rows_used, table_of
from app.shell.dialog import Dialog
from app.shell.shortcuts import shortcuts_for
from app.shell.site import BUILT_IN_LESSONS, Site
from app.state.act import Act
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import NOTHING, Markup, aria, html, join
from app.text.numbers import grouped
from app.text.users_text import printable
from app.views.parts.widgets import button, choice, row, section, small, switch_for, toggle
from app.views.registry import tabs_of, view_named


def _entries(act: str, titles: Mapping[str, str], current: str = "") -> list[Markup]:
    template = (
        f'<button type="button" data-act="{act}"'
        ' data-value="{name}" aria-current="{is_current}">{title}</button>'
    )
    return [
        html(template, name=name, is_current=aria(title == current), title=printable(title))
        for name, title in titles.items()
    ]


def _data(site: Site, own_title: Callable[[], str], state: State) -> Markup:
    data, table = state.data, table_of(state.data)
    shown = "" if data.is_cleared else data.source.title
    notice = "" if state.page.masked or state.lesson.name else data.notice
    about = " ".join(filter(None, (notice, rows_used(data), data.credit)))
    starters = {name: preset.title for name, preset in PRESETS.items()} | {"cloud": CLOUD_TITLE}
    teachers = {entry["id"]: entry["title"] for entry in site["data"] if entry.get("course")}
    others = {entry["id"]: entry["title"] for entry in site["data"] if not entry.get("course")}
    start_typing = button(
        words("Start an empty table"), Act("empty-table"), attributes="data-to-blank-row"
    )
    latest = {"": title} if (title := own_title()) else {}
    return join(
        (
            html('<p class="small about">{about}</p>', about=about),
            column_choosers(data, table, "other-") if table else NOTHING,
            details_button(data, "about"),
            section(words("This course"), *_entries("data", teachers, shown))
            if teachers
            else NOTHING,
            section(words("To start with"), *_entries("data", starters, shown)),
            section(
                words("Your own"),
                *_entries("own-data", latest, shown),
                button(words("Open a file"), Act("choose-file")),
                button(words("Paste or type"), Act("dialog", "paste")),
                start_typing if "table" in tabs_of(state) else NOTHING,
                button(words("Clear the plot"), Act("clear")),
            ),
            section(words("More data"), *_entries("data", others, shown)),
        )
    )


def _reading(state: State) -> Markup:
    return join((small(rows_used(state.data)), *reading_notes(state.data)))


def _paste(_: State) -> Markup:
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


def _menu(site: Site, state: State) -> Markup:
    page, is_guided = state.page, bool(state.lesson.name)
    lessons = {entry["id"]: entry["title"] for entry in site["lessons"]} | BUILT_IN_LESSONS
    notations = {"a": "Ŷ = a + bX", "b": "ŷ = b₁x + b₀"}
    themes = {"": words("Auto"), "light": words("Light"), "dark": words("Dark")}
    other_ui = Act("set", "full" if page.ui == "slide" else "slide", "ui")
    licences = words("Sources and licences")
    return join(
        (
            section(words("Learn"), *_entries("lesson", lessons)),
            section(
                words("This picture"),
                button(words("Share"), Act("sharing", "share")),
                button(words("Save or print"), Act("sharing", "export")),
                button(words("Reset"), Act("reset")),
                button(words("Fit the axes"), Act("fit-axes")),
                NOTHING
                if is_guided
                else switch_for(words("Hide the numbers"), "mask", page.masked),
            ),
            section(
                words("Display"),
                choice(words("Notation"), Act("set", key="notation"), page.notation, notations),
                choice(words("Theme"), Act("set", key="theme"), page.theme, themes),
                toggle(words("Projector"), other_ui, page.ui == "slide"),
                button(words("Full screen"), Act("fullscreen"), "needs-fullscreen"),
            ),
            section(
                words("More"),
                button(words("Help and keys"), Act("dialog", "help")),
                button(words("Get ready for no wifi"), Act("prefetch")),
                html('<a href="licences.html" target="_blank">{name}</a>', name=licences),
            ),
        )
    )


def _keys(items: Mapping[str, str]) -> Markup:
    template = "<div><dt><kbd>{key}</kbd></dt><dd>{does}</dd></div>"
    rows = (html(template, key=key, does=does) for key, does in items.items())
    return join(rows, '<dl class="keys">', "</dl>")


def _help(state: State) -> Markup:
    on_point = {
        words("Tab"): words("Reach a point or a handle"),
        words("Arrows"): words("Move it (with Shift, further)"),
        "N, P": words("Next or previous point"),
        "+": words("Add a point"),
        words("Delete"): words("Remove the point"),
        "Ctrl+Z": words("Undo (with Shift, redo)"),
    }
    shortcuts = {f"1–{grouped(max(1, len(tabs_of(state))))}": words("Choose a view")}
    shortcuts |= {key.upper(): shortcut.does for key, shortcut in shortcuts_for(state).items()}
    touch = words(
        "Drag a point to move it. In Fit, tap a point to type its place or remove it, and tap a gap"
        " to add one. Inside another page, tap a point in a crowd before you drag it up or down."
    )
    allowed = switch_for(words("Single-key shortcuts"), "keys", state.page.shortcuts)
    return join(
        (
            small(touch),
            section(words("Points"), _keys(on_point)),
            section(words("Shortcuts"), _keys(shortcuts), allowed),
        )
    )


def _options(state: State) -> Markup:
    options = view_named(state.plot.view).options
    return options(state) if options else NOTHING


def menus(site: Site, own_title: Callable[[], str]) -> dict[str, Dialog]:
    """`own_title` names the student's latest table, which the Data dialog offers again."""
    return {
        "data": Dialog(words("Data"), partial(_data, site, own_title)),
        "reading": Dialog(words("How the table was read"), _reading),
        "paste": Dialog(words("Paste or type data"), _paste),
        "menu": Dialog("Least Squares Lab", partial(_menu, site)),
        "help": Dialog(words("Help and keys"), _help),
        "options": Dialog(words("More to see"), _options, closes_on_choice=True),
    }
