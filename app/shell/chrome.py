"""What every view shares: the top bar, the tabs and messages."""

from functools import lru_cache

from app.shell.data_parts import footnote, source_controls
from app.state.act import Act
from app.state.history import History
from app.state.records import CONTROLS, Page
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import NOTHING, Markup, aria, flag, html, join
from app.text.users_text import printable
from app.views.parts.widgets import button, icon, icon_button
from app.views.registry import VIEWS, tabs_of
from app.views.scene import Scene

_TAB = (
    '<button type="button" data-act="view" aria-current="{current}" data-value="{name}">'
    "{title}</button>"
)


def page_attributes(state: State, scene: Scene) -> dict[str, str]:
    """The data- attributes of <html>, from which the style sheet lays the page out."""
    page = state.page
    return {
        "ui": page.ui,
        "theme": page.theme,
        "view": state.plot.view,
        "side": flag(scene.side),
        "dialog": page.dialog,
        "guided": flag(state.lesson.name),
        "hide": " ".join(name for name in CONTROLS if name not in page.controls),
    }


@lru_cache(maxsize=8)
def _top_bar(title: str, ui: str, can_reveal: bool, can_undo: bool, can_redo: bool) -> Markup:
    tools = [
        html(
            '<span data-control="undo">{undo}{redo}</span>',
            undo=icon_button("undo", words("Undo"), Act("undo"), not can_undo),
            redo=icon_button("redo", words("Redo"), Act("redo"), not can_redo),
        )
    ]
    if can_reveal:
        tools.insert(0, button(words("Reveal"), Act("set", "0", "mask"), "primary"))
    if ui == "embed":
        tools.append(icon_button("expand", words("Open full size"), Act("sharing", "full-size")))
    menu = icon_button("menu", words("Menu"), Act("dialog", "menu"))
    return html(
        '<button type="button" class="chooser" data-control="data" data-act="dialog"'
        ' data-value="data" aria-haspopup="dialog"><span class="unseen">{label} </span>'
        "<span>{title}</span>{arrow}</button>"
        '<span class="tools">{tools}<span data-control="menu">{menu}</span></span>',
        label=words("Data:"),
        title=title,
        arrow=icon("down"),
        tools=join(tools),
        menu=menu,
    )


def _tabs(state: State) -> Markup:
    names = tabs_of(state)
    if len(names) < 2:
        return NOTHING
    return join(
        html(_TAB, current=aria(name == state.plot.view), name=name, title=VIEWS[name].title)
        for name in names
    )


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
    can_reveal = page.masked and not state.lesson.name
    return {
        "bar": _top_bar(state.data.title, page.ui, can_reveal, history.can_undo, history.can_redo),
        "tabs": _tabs(state),
        "source": source_controls(state),
        "footnote": footnote(state.data),
        "alert": html("{alert}", alert=printable(alert)) if alert else NOTHING,
        "status": status(state.page),
    }
