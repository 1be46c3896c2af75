"""The help dialogs."""

from collections.abc import Mapping
from functools import partial

from app.help.glossary import TERMS, Term
from app.shell.dialog import Dialog
from app.shell.shortcuts import shortcuts_for
from app.state.act import Act
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import Markup, Text, html, join, say
from app.text.numbers import grouped
from app.views.parts.lists import group, item, setting_item
from app.views.parts.widgets import button, row
from app.views.registry import tabs_of

_GESTURES = {
    words("Drag a point"): words("The line and the numbers follow it."),
    words("Drag a green ring"): words("It moves your line, or the place to predict at."),
    words("Tap a point"): words("In Fit, you can then type its place or remove it."),
    words("Tap a gap"): words("In Fit, you can then add a point there."),
    words("Tap a dotted word"): words("It is explained."),
    words("On a course page"): words("If the page scrolls instead, tap the point first."),
}
# What each looks like is in the style sheet.
_COLOURS = {
    "point": say("<b>Dots</b> are the data."),
    "best": say("<b>Blue</b> is the best line."),
    "miss": say("<b>Orange</b> is a residual, and its square."),
    "steered": say("<b>Green</b> with rings is yours to move."),
    "mean": say("<b>Purple</b> dotted lines are means. The level one is the flat line."),
    "other": say("<b>Pink</b> dashed lines are other lines, to compare with."),
}
_ON_A_POINT = {
    words("Tab"): words("Reach a point or a ring"),
    words("Arrows"): words("Move it (with Shift, further)"),
    "N, P": words("Next or previous point"),
    words("Enter"): words("The same as a tap on the point"),
    "+": words("Add a point"),
    words("Delete"): words("Remove the point"),
    "Ctrl+Z": words("Undo (with Shift, redo)"),
}


def _definitions(meanings: Mapping[str, Text], kind: str = "meanings") -> Markup:
    template = "<div><dt>{name}</dt><dd>{meaning}</dd></div>"
    rows = (html(template, name=name, meaning=meaning) for name, meaning in meanings.items())
    return join(rows, f'<dl class="{kind}">', "</dl>")


def _help(_: State) -> Markup:
    swatch = '<p class="legend"><span class="{kind}"></span><span>{meaning}</span></p>'
    colours = (html(swatch, kind=f"swatch {name}", meaning=text) for name, text in _COLOURS.items())
    keys = item(words("Keyboard"), words("Keys and shortcuts"), Act("help", "keys"))
    return join(
        (
            group(words("Touch"), _definitions(_GESTURES)),
            group(words("Colours"), *colours),
            group(words("Words"), _definitions(dict(TERMS.values()))),
            group(words("More"), keys),
        )
    )


def _keys(state: State) -> Markup:
    shortcuts = {f"1–{grouped(min(9, max(1, len(tabs_of(state)))))}": words("Choose a view")}
    shortcuts |= {key.upper(): shortcut.does for key, shortcut in shortcuts_for(state).items()}
    allowed = setting_item(
        words("Single-key shortcuts"),
        words("Turn them off if they get in your way"),
        "keys",
        state.page.shortcuts,
    )
    return join(
        (
            group(words("Points"), _definitions(_ON_A_POINT, "keys")),
            group(words("Shortcuts"), _definitions(shortcuts, "keys"), allowed),
        )
    )


def _term(term: Term, _: State) -> Markup:
    more = row(button(words("All the words and colours"), Act("help")), control="")
    return html('<p class="meaning">{meaning}</p>{more}', meaning=term.meaning, more=more)


DIALOGS = {
    "help": Dialog(words("Help"), _help),
    "help-keys": Dialog(words("Keyboard"), _keys),
    **{f"help-{name}": Dialog(term.name, partial(_term, term)) for name, term in TERMS.items()},
}
