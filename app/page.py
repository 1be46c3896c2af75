"""The page as it is before Python starts, written at build time by the code that draws it live."""

from app.drawing.palette import CSS_VARIABLES, palette
from app.drawing.svg import FONT, picture_svg
from app.shell import chrome
from app.state.history import History
from app.state.state import CONTROLS, DEFAULT, State
from app.text.markup import rendered
from app.views import fit
from app.views.readout import share, usual_full_bar
from app.views.scene import Stage

# Width, height and text size of each first picture. The style sheet shows the nearest in shape.
FIRST_PICTURES = {
    "tall": (376, 560, 13.5),
    "upright": (346, 380, 13.0),
    "square": (430, 420, 13.0),
    "wide": (520, 335, 13.0),
    "large": (1200, 960, 22.0),
}


def _stage(state: State, name: str) -> Stage:
    width, height, unit = FIRST_PICTURES[name]
    return Stage(state, (width, height), (0, 0), unit)


def first_page(template: str) -> str:
    state = DEFAULT._replace(touched=True)  # nothing asks to be dragged before it can be
    pictures = []
    for name, (width, height, _) in FIRST_PICTURES.items():
        scene = fit.scene(state, _stage(state, name))
        drawing = picture_svg(scene.scatter.frame, scene.scatter.marks, CSS_VARIABLES, name)
        pictures.append(f'<svg class="{name}" viewBox="0 0 {width} {height}">{drawing}</svg>')
    regions = chrome.regions(state, History())
    regions |= {"readout": scene.readout, "sentence": scene.sentence, "controls": scene.controls}
    for name, content in regions.items():
        template = template.replace(f"<!--{name}-->", rendered(content))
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
    filled = share(DEFAULT.data.points.fit.ss_residual, usual_full_bar(_stage(DEFAULT, "tall")))
    rules.append(f'.bar[data-share="{filled}"]{{background-size:{filled}}}')
    return "\n".join([*rules, hidden + "{display:none!important}"])
