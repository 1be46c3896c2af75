"""What a student sees, and the SVG that is printed and exported, show one picture."""

import numpy as np
from PIL import ImageFilter

from app.drawing.palette import palette
from app.drawing.svg import FONT, picture_svg
from e2e.lab import Lab
from e2e.pixels import image_of
from tests.fake_host import Driver, FakeHost

# Between them, these hold every kind of mark, few and crowded.
LINKS = (
    "means=1&point=3",
    "data=five&line=30,-1&resid-plot=1",
    "data=four&misses=perpendicular",
    "n=70&r=0.6",
    "data=four&panels=misses",
    "view=sweep&slope=1",
    "view=sweep&map=1&data=four",
    "view=split&point=5",
    "view=predict&zero=1&at=10",
    "view=predict&sd=1&notation=b",
    "view=samples&data=eight&seed=1&drawn=20",
    "view=groups&pts=1,1;2,3;3,2;4,6;5,5;6,9&groups=A,B,C&members=112233",
    "view=test&shuffles=0&data=five",
)
MEASURE = """() => {
  const panels = [...document.querySelectorAll(".panel")];
  const unit = parseFloat(getComputedStyle(panels[0]).fontSize);
  return [...panels.map((panel) => [panel.clientWidth, panel.clientHeight]), unit];
}"""
# Alone in the corner, since a screenshot is shifted wherever it starts between two pixels.
ALONE = """(picture) => {
  const copy = picture.cloneNode(true);
  const { clientWidth, clientHeight } = picture.parentElement;
  const [width, height] = [`${clientWidth}px`, `${clientHeight}px`];
  Object.assign(copy.style, { position: "fixed", zIndex: 99, background: "white", width, height });
  document.getElementById("alone")?.remove();
  copy.id = "alone";
  document.body.append(copy);
}"""
SCREEN = {"viewport": {"width": 1000, "height": 700}, "device_scale_factor": 2}
MOST_STRAY_PIXELS = 20


def svg_drawings(link, main, side, tally, unit):
    """All that this test knows of the app: each panel's SVG elements, for panels of these sizes."""
    host = FakeHost(tuple(main), tuple(side), round(unit, 1), tuple(tally))
    scene = Driver(link, host=host).scene
    pictures = enumerate((scene.scatter, scene.side, scene.tally))
    return {at: picture_svg(each.plots, palette(False), each.name) for at, each in pictures if each}


def rendered(page, drawing, width, height):
    page.set_content(
        f"<body style='margin: 0; font-family: {FONT}'>"
        f"<svg width={width} height={height} style='display: block'>{drawing}</svg>"
    )
    return image_of(page.locator("svg").screenshot())


def stray_pixels(first, second):
    """How many pixels of either picture have a colour unlike any close by in the other."""
    size = tuple(map(min, first.size, second.size))
    pair = [each.crop((0, 0, *size)) for each in (first, second)]
    count = 0
    for one, other in (pair, pair[::-1]):
        colours = np.array(one.filter(ImageFilter.BoxBlur(1)), int)
        near = other.filter(ImageFilter.BoxBlur(1))
        low, high = (np.array(near.filter(ImageFilter.RankFilter(3, n)), int) for n in (0, 8))
        count += ((colours < low - 32) | (colours > high + 32)).any(axis=2).sum()
    return count


def test_the_screen_and_exports_agree(new_page, site_url):
    page, paper = new_page(**SCREEN), new_page(**SCREEN)
    lab = Lab(page).open(f"{site_url}#view=logs")  # which fetches the further views
    for link in LINKS:
        *sizes, unit = lab.go(link).at_rest().page.evaluate(MEASURE)
        for index, drawing in svg_drawings(link, *sizes, unit).items():
            expected = rendered(paper, drawing, *sizes[index])
            page.locator(".panel > .picture").nth(index).evaluate(ALONE)
            painted = image_of(page.locator("#alone").screenshot())
            assert stray_pixels(painted, expected) <= MOST_STRAY_PIXELS, f"panel {index} of {link}"


def test_comparison_sees_one_point_out_of_place(new_page):
    paper, size = new_page(**SCREEN), (500, 400)
    links = (
        f"pts=1,1;2,3;3,3;4,5;2.5,{y}&axes=0,5,0,6&resid=0&squares=0&best=0" for y in (4, 4.05)
    )
    drawings = (svg_drawings(link, size, size, size, 13)[0] for link in links)
    assert stray_pixels(*(rendered(paper, each, *size) for each in drawings)) > MOST_STRAY_PIXELS
