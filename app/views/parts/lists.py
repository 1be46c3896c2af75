"""A menu's rows. Each has a name, and a line that says what it does."""

from app.state.act import Act
from app.text.markup import NOTHING, Markup, Text, aria, flag, html, join
from app.views.parts.widgets import does, icon


def _row(name: str, about: str, act: Act, picture: Markup, attributes: str, **holes: str) -> Markup:
    return html(
        f'<button type="button" class="item" {does(act)} {attributes} data-value="{{value}}"'
        ' aria-description="{about}">{picture}'
        '<span><b>{name}</b><small aria-hidden="true">{about}</small></span></button>',
        value=act.value,
        name=name,
        about=about,
        picture=picture,
        **holes,
    )


def tile(name: str) -> Markup:
    return html('<span class="tile">{icon}</span>', icon=icon(name))


def item(
    name: str,
    about: str,
    act: Act,
    picture: Markup = NOTHING,
    is_current: bool = False,
    disabled: object = False,
    attributes: str = "",
) -> Markup:
    attributes += ' aria-current="{current}" disabled="{disabled}"'
    return _row(
        name, about, act, picture, attributes, current=aria(is_current), disabled=flag(disabled)
    )


def switch_item(name: str, about: str, act: Act, on: object, control: str = "") -> Markup:
    attributes = f'role="switch" data-control="{control}" aria-checked="{{on}}"'
    return _row(name, about, act, NOTHING, attributes, on=aria(on))


def setting_item(name: str, about: str, key: str, on: object, control: str = "") -> Markup:
    """Turns the setting with this link key on or off."""
    return switch_item(name, about, Act("set", "0" if on else "1", key), on, control)


def option_item(name: str, about: str, act: Act, is_chosen: bool) -> Markup:
    """One of a few."""
    return _row(name, about, act, NOTHING, 'aria-pressed="{on}"', on=aria(is_chosen))


def beside(name: Text, control: Markup) -> Markup:
    """A row that holds a control of its own."""
    return html('<div class="item"><b>{name}</b>{control}</div>', name=name, control=control)


def group(title: Text, *rows: Markup) -> Markup:
    return html(
        '<section class="list"><h3>{title}</h3>{rows}</section>', title=title, rows=join(rows)
    )
