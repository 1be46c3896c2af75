"""The page as it is before Python starts, written at build time by the code that draws it live."""

from app.drawing.palette import CSS_VARIABLES, palette
from app.drawing.svg import FONT, picture_svg
from app.shell import chrome
from app.state.history import History
from app.state.records import CONTROLS
from app.state.state import DEFAULT
from app.text.markup import as_html
from app.views.parts.readout import readout_markup, share
from app.views.registry import view_named
from app.views.scene import Room, Scene, Stage

# Width, height and text size of each first picture. The style sheet shows the nearest in shape.
FIRST_PICTURES = {
    "tall": (376, 560, 13.5),
    "upright": (346, 380, 13.0),
    "square": (430, 420, 13.0),
    "wide": (520, 335, 13.0),
    "large": (1200, 960, 22.0),
}
_STATE = DEFAULT.touched()  # nothing asks to be dragged before it can be


def _staged(name: str) -> tuple[Scene, Stage]:
    width, height, unit = FIRST_PICTURES[name]
    stage = Stage(_STATE, Room((width, height), (0, 0), unit))
    return view_named(_STATE.plot.view).scene(_STATE, stage), stage


def first_page(template: str) -> str:
    pictures = []
    for name, (width, height, _) in FIRST_PICTURES.items():
        scene, stage = _staged(name)
        drawing = picture_svg(scene.scatter.axes, scene.scatter.marks, CSS_VARIABLES, name)
        pictures.append(f'<svg class="{name}" viewBox="0 0 {width} {height}">{drawing}</svg>')
    regions = chrome.regions(_STATE, History()) | {
        "readout": readout_markup(scene.readout, stage),
        "sentence": scene.sentence,
        "controls": scene.controls,
    }
    for name, content in regions.items():
        template = template.replace(f"<!--{name}-->", as_html(content))
    return template.replace("<!--first-picture-->", "".join(pictures))


def _variables(dark: bool, strong: bool) -> str:
    colours = "".join(f"--{role}:{colour};" for role, colour in palette(dark, strong).items())
    return f"{{color-scheme:{'dark' if dark else 'light'};{colours}}}"


def palette_css() -> str:
    """The style sheet's part that follows from Python: colours, the font, and hidden controls."""
    rules = [f":root{{--font:{FONT}}}"]
    for root, strong in ((":root", False), (":root[data-ui=slide]", True)):
        dark = _variables(True, strong)
        rules += [
            root + _variables(False, strong),
            f"{root}[data-theme=dark]{dark}",
            f"@media(prefers-color-scheme:dark){{{root}:not([data-theme=light]){dark}}}",
        ]
    hidden = ",".join(f"[data-hide~={name}] [data-control={name}]" for name in CONTROLS)
    # The first picture's bar: a strict content security policy allows no style attribute.
    shown = _staged("tall")[0].readout
    filled = share(shown.fit.ss_residual, shown.full_bar)
    rules.append(f'.bar[data-share="{filled}"]{{background-size:{filled}}}')
    return "\n".join([*rules, hidden + "{display:none!important}"])
