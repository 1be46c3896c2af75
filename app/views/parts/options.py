"""What several views offer under Show."""

from app.state.act import Act
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import Markup, html
from app.views.parts.lists import setting_item
from app.views.parts.widgets import button, icon


def dialog_button(label: str, dialog: str = "options") -> Markup:
    return button(
        html("{label}{icon}", label=label, icon=icon("down")),
        Act("dialog", dialog),
        attributes=f'data-control="{dialog}" aria-haspopup="dialog"',
    )


SHOW = dialog_button(words("Show"))


def residuals_item(state: State) -> Markup:
    about = words("How far each point is above or below the line")
    return setting_item(words("Residuals"), about, "resid", state.plot.resid, "resid")


def squares_item(state: State) -> Markup:
    about = words("A square on each residual")
    return setting_item(words("Squares"), about, "squares", state.plot.squares, "squares")


def means_item(state: State) -> Markup:
    about = words("The best line passes through the point where they cross")
    return setting_item(words("Means"), about, "means", state.plot.means)


def nudge_item(state: State) -> Markup:
    about = words("Points in the same place are drawn a little apart. No number changes")
    return setting_item(words("Spread out ties"), about, "nudge", state.plot.nudge)
