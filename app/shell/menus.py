"""The dialogs that need no download."""

from collections.abc import Callable
from functools import partial

from app.shell.chrome import tabs_and_further
from app.shell.data_menu import data_menu, how_it_was_read, paste_box
from app.shell.dialog import Dialog
from app.shell.site import Site
from app.state.act import Act
from app.state.history import History
from app.state.records import Page
from app.state.state import State
from app.text import catalogue
from app.text.catalogue import words
from app.text.markup import NOTHING, Markup, html, join
from app.text.notation import NOTATIONS
from app.views.parts.lists import beside, group, item, setting_item, switch_item, tile
from app.views.parts.log_scales import log_items
from app.views.parts.widgets import choice, row, select, small
from app.views.registry import VIEWS, view_named


def _this_picture(history: History, state: State) -> Markup:
    redo = item(words("Redo"), words("Bring back what Undo took away"), Act("redo"))
    hide = setting_item(
        words("Hide the answer"), words("Guess first, then press Reveal"), "mask", state.page.masked
    )
    return group(
        words("This picture"),
        redo if history.can_redo and "undo" in state.page.controls else NOTHING,
        item(
            words("Share"),
            words("A link, a QR code, or code for a course page"),
            Act("sharing", "share"),
        ),
        item(
            words("Save or print"),
            words("The picture, the data or the results"),
            Act("sharing", "export"),
        ),
        NOTHING if state.lesson.name else hide,
        item(words("Reset"), words("Put every point back where it began"), Act("reset")),
        item(
            words("Fit the axes"), words("Zoom so that the points fill the plot"), Act("fit-axes")
        ),
        item(words("Add as a step"), words("In a lesson of your own"), Act("editor", key="add")),
    )


def _display(page: Page) -> Markup:
    themes = {"": words("Auto"), "light": words("Light"), "dark": words("Dark")}
    notation, theme = words("Notation"), words("Theme")
    return group(
        words("Display"),
        switch_item(
            words("Projector"),
            words("Large type and strong lines, for a hall"),
            Act("set", "full" if page.is_projected else "slide", "ui"),
            page.is_projected,
        ),
        item(
            words("Full screen"),
            words("Hide the browser’s bars"),
            Act("fullscreen"),
            attributes="data-needs-fullscreen",
        ),
        beside(notation, choice(notation, Act("set", key="notation"), page.notation, NOTATIONS)),
        beside(theme, choice(theme, Act("set", key="theme"), page.theme, themes)),
    )


def _language(site: Site) -> Markup:
    languages = {each["code"]: each for each in site["languages"]}
    code = catalogue.in_use.code
    names = {each: language["name"] for each, language in languages.items()}
    by_models = ", ".join(each["name"] for each in site["languages"] if each.get("is_by_model"))
    unchecked = words(
        "{languages}: model-translated, and not yet checked by a speaker.", languages=by_models
    )
    menu = select(words("Language"), "language", Act("language"), code, names)
    return join((row(menu, control="", kind="last"), small(unchecked) if by_models else NOTHING))


def _menu(site: Site, history: History, state: State) -> Markup:
    about = group(
        "Least Squares Lab",
        item(words("Help"), words("Gestures, colours and words"), Act("help")),
        item(
            words("Get ready for no wifi"),
            words("Save everything in this browser"),
            Act("prefetch"),
        ),
        html(
            '<a class="item" href="licences.html" target="_blank">'
            "<span><b>{name}</b><small>{about}</small></span></a>",
            name=words("Sources and licences"),
            about=words("Where the data and the code come from"),
        ),
    )
    scales = (
        log_items(state.data)
        if "data" in state.page.controls and not state.lesson.name
        else NOTHING
    )
    return join(
        (_this_picture(history, state), scales, _display(state.page), _language(site), about)
    )


def _further(state: State) -> Markup:
    listings = ((name, VIEWS[name]) for name in tabs_and_further(state)[1])
    return join(
        item(each.title, each.about, Act("view", name), tile(each.icon), name == state.plot.view)
        for name, each in listings
    )


def _options(state: State) -> Markup:
    options = view_named(state.plot.view).options
    return options(state) if options else NOTHING


def menus(site: Site, history: History, own_title: Callable[[], str]) -> dict[str, Dialog]:
    """`own_title` names the student's latest table, which the Data dialog offers again."""
    return {
        "data": Dialog(words("Data"), partial(data_menu, site, own_title)),
        "reading": Dialog(words("How the table was read"), how_it_was_read),
        "paste": Dialog(words("Paste or type data"), paste_box),
        "menu": Dialog(words("Menu"), partial(_menu, site, history)),
        "further": Dialog(words("Further"), _further),
        "options": Dialog(
            lambda state: view_named(state.plot.view).options_name, _options, closes_on_choice=True
        ),
    }
