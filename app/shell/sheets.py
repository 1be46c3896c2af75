"""Sheets: what is one tap away from the plot. An on-demand bundle may add its own to SHEETS."""

from collections.abc import Callable
from typing import Any

from app.data.presets import CLOUD_TITLE, PRESETS
from app.shell.chrome import column_choosers
from app.shell.shortcuts import SHORTCUTS
from app.state.state import State
from app.text.markup import NOTHING, Html, join, nest, printable, say
from app.views import view_module
from app.views.scene import Stage
from app.views.widgets import button, choice, icon_button, section, toggle

Site = dict[str, list[dict[str, Any]]]
Sheet = Callable[[State, Stage, Site], Html]

_LESSONS = {
    "line": "The whole idea, step by step",
    "course-b": "A short lesson with exercises",
    "beat-the-line": "Beat the line",
    "guess-r": "Guess r",
    "practice": "Practice problems",
}


def _entry(act: str, name: str, title: str, current: bool = False) -> Html:
    start = f'<button type="button" data-act="{act}" data-value="{{}}" aria-current="{{}}">'
    return say(start + "{}</button>", name, str(current).lower(), printable(title))


def _data(state: State, _: Stage, site: Site) -> Html:
    source = state.data.source

    def entries(titles: dict[str, str]) -> list[Html]:
        return [
            _entry("data", name, title, title == source.title) for name, title in titles.items()
        ]

    def listed(course: bool) -> dict[str, str]:
        return {item["id"]: item["title"] for item in site["data"] if item["course"] == course}

    about = f"{source.notice} {source.credit and f'Source: {source.credit}.'} {source.report}"
    small = {name: preset.title for name, preset in PRESETS.items()} | {"cloud": CLOUD_TITLE}
    return join(
        (
            say('<p class="small about">{}</p>', about),
            column_choosers(state.data, source.table, "other-") if source.table else NOTHING,
            section("This course", *entries(listed(True))) if listed(True) else NOTHING,
            section("To start with", *entries(small)),
            section(
                "Your own",
                *(_entry("own-data", "", own["title"], bool(source.own)) for own in site["own"]),
                button("Open a file", "choose-file"),
                button("Paste or type", "sheet", "paste"),
                button("Clear the plot", "clear"),
            ),
            section("More data", *entries(listed(False))),
        )
    )


def _paste(state: State, _: Stage, __: Site) -> Html:
    return say(
        '<label for="pasted" class="small">Paste cells from a spreadsheet, or type one pair to a'
        " line. Nothing is uploaded.</label>"
        '<textarea id="pasted" rows="7" spellcheck="false" autocapitalize="off"'
        ' placeholder="hours, score&#10;2, 61&#10;5, 74&#10;8, 83"></textarea>'
        '<div class="row"><button type="button" class="primary" data-act="paste"'
        ' data-value-of="pasted">Plot it</button></div>'
    )


def _menu(state: State, _: Stage, site: Site) -> Html:
    lessons = {item["id"]: item["title"] for item in site["lessons"]} | _LESSONS
    notations = {"a": "Ŷ = a + bX", "b": "ŷ = b₁x + b₀"}
    themes = {"": "Auto", "light": "Light", "dark": "Dark"}
    other_ui = "full" if state.ui == "slide" else "slide"
    return join(
        (
            section("Learn", *(_entry("lesson", name, title) for name, title in lessons.items())),
            section(
                "This picture",
                button("Share", "sharing", "share"),
                button("Save or print", "sharing", "export"),
                button("Reset", "reset"),
                toggle("Hide the numbers", "toggle", "mask", state.masked, ""),
            ),
            section(
                "Display",
                choice("Notation", "set:notation", state.course, notations),
                choice("Theme", "set:theme", state.theme, themes),
                toggle("Projector", "set:ui", other_ui, state.ui == "slide", ""),
                button("Full screen", "fullscreen", kind="needs-fullscreen"),
            ),
            section(
                "More",
                button("Help and keys", "sheet", "help"),
                button("Get ready for no wifi", "prefetch"),
                say('<a href="licences.html" target="_blank">Sources and licences</a>'),
            ),
        )
    )


def _help(state: State, _: Stage, __: Site) -> Html:
    def keys(items: dict[str, str]) -> Html:
        rows = "".join(
            f"<div><dt><kbd>{key}</kbd></dt><dd>{does}</dd></div>" for key, does in items.items()
        )
        return say(f'<dl class="keys">{rows}</dl>')

    on_point = {
        "Tab": "Reach a point or a handle",
        "Arrows": "Move it (with Shift, further)",
        "N, P": "Next or previous point",
        "+": "Add a point",
        "Delete": "Remove the point",
        "Ctrl+Z": "Undo (with Shift, redo)",
    }
    touch = say(
        '<p class="small">Drag a point to move it. In Fit, tap a point to type its place or remove'
        " it, and tap a gap to add one.</p>"
    )
    shortcuts = keys({key.upper(): shortcut.does for key, shortcut in SHORTCUTS.items()})
    switch = toggle("Single-key shortcuts", "toggle", "keys", state.shortcuts, "")
    return join((touch, section("Points", keys(on_point)), section("Shortcuts", shortcuts, switch)))


def _options(state: State, stage: Stage, _: Site) -> Html:
    view = view_module(state.view)
    content: Html = view.options(state, stage) if hasattr(view, "options") else NOTHING
    return content


SHEETS: dict[str, tuple[str, Sheet]] = {
    "data": ("Data", _data),
    "paste": ("Paste or type data", _paste),
    "menu": ("Least Squares Lab", _menu),
    "help": ("Help and keys", _help),
    "options": ("More to see", _options),
}


def sheet(state: State, stage: Stage, site: Site) -> Html:
    if not state.sheet:
        return NOTHING
    title, content = SHEETS[state.sheet]
    return nest(
        '<div class="sheet-top"><h2 id="sheet-title">{}</h2>{}</div>'
        '<div class="sheet-body" tabindex="0" role="group" aria-labelledby="sheet-title">{}</div>',
        title,
        icon_button("close", "Close", "sheet"),
        content(state, stage, site),
    )
