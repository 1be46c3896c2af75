"""The single-key shortcuts: one table for the keyboard and for the help."""

from app.state.act import Act
from app.state.state import State
from app.text.catalogue import words
from app.views.contract import Shortcut
from app.views.registry import view_named

_ON_THE_PICTURE = {
    "r": Shortcut(words("Residuals"), Act("toggle", key="resid"), "resid"),
    "s": Shortcut(words("Squares"), Act("toggle", key="squares"), "squares"),
    "m": Shortcut(words("Means"), Act("toggle", key="means"), "options"),
    "h": Shortcut(words("Hide or reveal the answer"), Act("toggle", key="mask"), "menu"),
    "0": Shortcut(words("Reset the data"), Act("reset"), "undo"),
}
# These work in a lesson too.
ON_THE_PAGE = {
    "f": Shortcut(words("Full screen"), Act("fullscreen"), "menu"),
    "q": Shortcut(words("QR code of this picture"), Act("sharing", "qr"), "menu"),
    "?": Shortcut(words("This list"), Act("help", "keys"), "menu"),
}


def shortcuts_for(state: State) -> dict[str, Shortcut]:
    return {**view_named(state.plot.view).shortcuts, **_ON_THE_PICTURE, **ON_THE_PAGE}
