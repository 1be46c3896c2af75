"""Controls as markup."""

from collections.abc import Mapping

from app.state.act import Act
from app.text.markup import Markup, Text, aria, flag, html, join
from app.text.numbers import as_typed, exact

_ICONS = {
    "undo": "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
    "redo": "m15 14 5-5-5-5m5 5H10a6 6 0 0 0 0 12h3",
    "menu": "M4.5 12h1M11.5 12h1M18.5 12h1M5 11.5v1M12 11.5v1M19 11.5v1",
    "down": "m7 10 5 5 5-5",
    "add": "M12 5v14M5 12h14",
    "close": "M6 6l12 12M18 6 6 18",
    "copy": "M9 9h11v11H9zM5 15H4V4h11v1",
    "play": "M8 5v14l11-7z",
    "pause": "M9 5v14M15 5v14",
    "back": "m14 6-6 6 6 6",
    "next": "m10 6 6 6-6 6",
    "shuffle": "M20 11a8 8 0 1 0-2.3 6.5M20 4v7h-7",
    "expand": "M14 4h6v6m0-6-9 9M10 6H5v13h13v-5",
    "remove": "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
    "squares": "M3 20 21 4M4 5h6v6H4zM14 14h6v6h-6z",
    "bowl": "M4 4q8 30 16 0",
    "nested": "M4 4h16v16H4zM4 11h9v9",
    "cursor": "M3 18 21 6M13 11.5V21M3 11.5h10",
    "grid": "M4 5h16v14H4zM4 10h16M4 14.5h16M11 5v14",
    "bars": "M5 20v-5M10 20V5M15 20V9M20 20v-3",
    "bell": "M2 19c6 0 6-14 10-14s4 14 10 14M17.5 19v-3",
    "misses": "M3 12h18M6 12V7M10 12v6M14 12V5M18 12v4",
    "rails": "M3 13 21 4M3 20l18-9",
    "bend": "M4 20C5 9 10 5 21 4",
    "cloud": "M5 18h.1M9 13h.1M12 17h.1M13 10h.1M17 12h.1M19 6h.1M8 8h.1",
    "book": "M12 7v13M12 7Q8 4 3 5v13q5-1 9 2 4-3 9-2V5q-5-1-9 2",
    "list": "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
    "pencil": "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
    "tick": "m5 13 5 5 9-12",
    "up": "m7 14 5-5 5 5",
    "file": "M6 3h8l4 4v14H6zM14 3v4h4",
}
# A text keyboard, since the iPhone's decimal keypad has no minus.
NUMBER_INPUT = (
    'type="text" class="number" autocomplete="off" autocapitalize="off" spellcheck="false"'
)


def does(act: Act) -> str:
    """An act's name and key are the project's own text. Its value may not be, and needs a hole."""
    key = f' data-key="{act.key}"' if act.key else ""
    return f'data-act="{act.name}"{key}'


def icon(name: str) -> Markup:
    return Markup(
        f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{_ICONS[name]}"/></svg>'
    )


def with_icon(name: str, label: Text) -> Markup:
    return html("{icon}{label}", icon=icon(name), label=label)


def button(
    label: Text, act: Act, kind: str = "", disabled: object = False, attributes: str = ""
) -> Markup:
    return html(
        f'<button type="button" class="{kind}" {does(act)} {attributes}'
        ' data-value="{value}" disabled="{disabled}">{label}</button>',
        value=act.value,
        disabled=flag(disabled),
        label=label,
    )


def icon_button(
    name: str, label: str, act: Act, disabled: object = False, attributes: str = ""
) -> Markup:
    unseen = html('<span class="unseen">{label}</span>', label=label)
    return button(with_icon(name, unseen), act, "plain", disabled, attributes)


def toggle(label: Text, act: Act, on: object, control: str = "") -> Markup:
    return html(
        f'<button type="button" data-control="{control}" {does(act)}'
        ' data-value="{value}" aria-pressed="{on}">{label}</button>',
        value=act.value,
        on=aria(on),
        label=label,
    )


def switch_for(label: Text, key: str, on: object, control: str = "") -> Markup:
    """Turns the setting with this link key on or off."""
    return toggle(label, Act("set", "0" if on else "1", key), on, control)


def choice(label: str, act: Act, current: str, options: Mapping[str, Text]) -> Markup:
    """One of a few, as a row of joined buttons."""
    buttons = join(
        toggle(text, act._replace(value=value), value == current) for value, text in options.items()
    )
    template = '<div class="choice" role="group" aria-label="{label}">{buttons}</div>'
    return html(template, label=label, buttons=buttons)


def select(label: Text, name: str, act: Act, current: str, options: Mapping[str, str]) -> Markup:
    option = '<option value="{value}" selected="{selected}">{text}</option>'
    return html(
        '<label class="field"><span>{label}</span>'
        f'<select name="{name}" {does(act)}>'
        "{options}</select></label>",
        label=label,
        options=join(
            html(option, value=value, selected=flag(value == current), text=text)
            for value, text in options.items()
        ),
    )


def field(label: Text, act: Act, value: float | None, step: float) -> Markup:
    """A typed number, or None to leave it blank. The up and down arrows change it by `step`."""
    return html(
        '<label class="field"><span>{label}</span>'
        f'<input {NUMBER_INPUT} enterkeyhint="done" {does(act)}'
        ' data-row="{row}" value="{value}" data-step="{step}"></label>',
        label=label,
        row=str(act.row),
        value="" if value is None else as_typed(value, 12),
        step=exact(step),
    )


def slider(
    label: Text, act: Act, value: float, reach: tuple[float, float], step: float, shown: str
) -> Markup:
    return html(
        '<label class="slider"><span>{label} <b aria-hidden="true">{shown}</b></span>'
        f'<input type="range" {does(act)}'
        ' min="{low}" max="{high}" step="{step}" value="{value}" aria-valuetext="{shown}"></label>',
        label=label,
        shown=shown,
        low=repr(reach[0]),
        high=repr(reach[1]),
        step=repr(step),
        value=repr(value),
    )


def row(*parts: Markup, control: str = "tools", kind: str = "") -> Markup:
    return join(parts, f'<div class="row {kind}" data-control="{control}">', "</div>")


def small(text: Text) -> Markup:
    return html('<p class="small">{text}</p>', text=text)
