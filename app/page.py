"""The page as it is before Python starts, written at build time by the code that draws it live."""

import re

from app.drawing.palette import CSS_VARIABLES, palette
from app.drawing.svg import FONT, picture_svg
from app.session.display import still
from app.shell import chrome
from app.shell.data_parts import footnote
from app.state.history import History
from app.state.records import CONTROLS
from app.state.state import DEFAULT
from app.text.catalogue import translated
from app.text.markup import as_html, escaped, say
from app.views.parts.readout import readout_markup
from app.views.scene import Picture, Room

# The sizes of each first picture and its tally. The style sheet shows the nearest in shape.
FIRST_PICTURES = {
    "tall": Room((362, 550), (0, 0), 13.5, (362, 37)),
    "upright": Room((336, 350), (0, 0), 13.2, (336, 36)),
    "square": Room((430, 420), (0, 0), 13.2, (290, 36)),
    "wide": Room((520, 335), (0, 0), 13.2, (290, 36)),
    "large": Room((1200, 960), (0, 0), 22.0, (600, 60)),
}
MARKED_IN_THE_PAGE = re.compile(r"\[\[(.+?)\]\]")  # a message in index.html
_WHILE_LOADING = say(
    "Each orange square shows how far a point is from the line. Soon you can drag the points."
)


def _svg(picture: Picture, kind: str) -> str:
    drawing = picture_svg(picture.plots, CSS_VARIABLES, f"{picture.name}-{kind}")
    return '<svg class="{}" viewBox="0 0 {} {}">{}</svg>'.format(kind, *picture.axes.size, drawing)


def first_page(template: str) -> str:
    staged = {name: still(DEFAULT, room) for name, room in FIRST_PICTURES.items()}
    scene, stage = staged["upright"]
    regions = chrome.regions(DEFAULT, History()) | {
        "readout": readout_markup(scene.readout, stage),
        "sentence": _WHILE_LOADING,
        "controls": scene.controls,
        "footnote": footnote(DEFAULT, scene),
    }
    parts = {name: as_html(content) for name, content in regions.items()}
    parts["first-picture"] = "".join(_svg(each.scatter, name) for name, (each, _) in staged.items())
    parts["first-tally"] = _svg(scene.tally, "upright") if scene.tally else ""
    template = MARKED_IN_THE_PAGE.sub(lambda found: escaped(translated(found[1])), template)
    for name, part in parts.items():
        template = template.replace(f"<!--{name}-->", part)
    return template


def _variables(dark: bool, strong: bool) -> str:
    colours = "".join(f"--{role}:{colour};" for role, colour in palette(dark, strong).items())
    return f"{{color-scheme:{'dark' if dark else 'light'};{colours}}}"


def palette_css() -> str:
    """The style sheet's part that follows from Python: colours, the font, and hidden controls."""
    rules = [f":root{{--font:{FONT}}}"]
    for root, strong in ((":root", False), (":root:is([data-ui=slide],[data-ui=figure])", True)):
        dark = _variables(True, strong)
        rules += [
            root + _variables(False, strong),
            f"{root}[data-theme=dark]{dark}",
            f"@media(prefers-color-scheme:dark){{{root}:not([data-theme=light]){dark}}}",
        ]
    hidden = ",".join(f"[data-hide~={name}] [data-control={name}]" for name in CONTROLS)
    return "\n".join([*rules, hidden + "{display:none!important}"])
