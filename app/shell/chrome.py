"""What every view shares: the top bar, the tabs and messages."""

from functools import lru_cache

from app.shell.data_parts import source_controls
from app.state.act import Act
from app.state.history import History
from app.state.records import CONTROLS, Page
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import NOTHING, Markup, Text, aria, flag, html, join
from app.text.users_text import printable
from app.views.parts.widgets import button, does, icon, icon_button
from app.views.registry import VIEWS, tabs_of
from app.views.scene import Scene

_MOST_TABS = 6  # that fit across a small phone


def page_attributes(state: State, scene: Scene, has_card: bool) -> dict[str, str]:
    """The data- attributes of <html>, from which the style sheet lays the page out."""
    page, is_sheet = state.page, scene.working and scene.working.is_large
    return {
        "ui": page.ui,
        "theme": page.theme,
        "view": state.plot.view,
        "layout": "pair" if scene.side else "sheet" if is_sheet else "single",
        "tally": flag(scene.tally),
        "unled": flag(scene.readout.lead is None),
        "dialog": page.dialog,
        "guided": flag(has_card),
        "hide": " ".join(name for name in CONTROLS if name not in page.controls),
    }


@lru_cache(maxsize=8)
def _top_bar(title: str, ui: str, can_undo: bool, can_redo: bool) -> Markup:
    full_size = icon_button("expand", words("Open full size"), Act("sharing", "full-size"))
    return html(
        '<button type="button" class="chooser" data-control="data" data-act="dialog"'
        ' data-value="data" aria-haspopup="dialog"><span class="unseen">{label} </span>'
        "<span>{title}</span>{arrow}</button>"
        '<span class="tools"><span data-control="menu">{learn}</span>'
        '<span data-control="undo">{undo}{redo}</span>{full_size}'
        '<span data-control="menu">{menu}</span></span>',
        label=words("Data:"),
        title=title,
        arrow=icon("down"),
        learn=button(words("Learn"), Act("learn"), "learn", attributes='aria-haspopup="dialog"'),
        undo=icon_button("undo", words("Undo"), Act("undo"), not can_undo),
        redo=icon_button("redo", words("Redo"), Act("redo"), not can_redo),
        full_size=full_size if ui == "embed" else NOTHING,
        menu=icon_button("menu", words("Menu"), Act("dialog", "menu")),
    )


def tabs_and_further(state: State) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Views that have no room for a tab share the last one."""
    names = tabs_of(state)
    count = _MOST_TABS if len(names) <= _MOST_TABS else _MOST_TABS - 1
    return names[:count], names[count:]


def _tab(title: Text, picture: str, act: Act, is_current: bool) -> Markup:
    return html(
        f'<button type="button" {does(act)} aria-current="{{current}}" data-value="{{name}}">'
        "{icon}{title}</button>",
        current=aria(is_current),
        name=act.value,
        icon=icon(picture),
        title=title,
    )


def _tabs(state: State) -> Markup:
    (names, further), view = tabs_and_further(state), state.plot.view
    tabs = [
        _tab(VIEWS[name].title, VIEWS[name].icon, Act("view", name), name == view) for name in names
    ]
    if further:
        title, picture = (
            (VIEWS[view].title, VIEWS[view].icon) if view in further else (words("Further"), "bars")
        )
        more = html(
            '<span>{title}<span class="more">{arrow}</span></span>', title=title, arrow=icon("down")
        )
        tabs.append(_tab(more, picture, Act("dialog", "further"), view in further))
    return join(tabs) if len(tabs) > 1 else NOTHING


def status(page: Page) -> Markup:
    if page.progress is None:
        return html("<span>{status}</span>", status=page.status) if page.status else NOTHING
    return html(
        '<span>{status}</span><progress aria-label="{label}" max="1" value="{share}"></progress>',
        status=page.status or words("Working…"),
        label=words("Progress"),
        share=f"{page.progress:.2f}",
    )


def regions(state: State, history: History) -> dict[str, Markup]:
    page, alert = state.page, state.page.alert
    return {
        "bar": _top_bar(state.data.title, page.ui, history.can_undo, history.can_redo),
        "tabs": _tabs(state),
        "source": source_controls(state),
        "alert": html("{alert}", alert=printable(alert)) if alert else NOTHING,
        "status": status(state.page),
    }
