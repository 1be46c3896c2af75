"""What the painter puts on screen, judged from screenshots."""

import numpy as np
import pytest

from e2e.lab import PHONE, Lab
from e2e.pixels import eventually, image_of


@pytest.fixture
def lab(new_page, site_url):
    return Lab(new_page(**PHONE, device_scale_factor=2)).open(site_url)


def test_the_line_is_unbroken_through_a_crowd(lab):
    lab.go("data=galton").wait_for_stat("n", 928)
    a, b = lab.stat("intercept"), lab.stat("slope")

    def is_blue_all_along():
        screen = image_of(lab.page.screenshot(scale="css")).convert("RGB")
        spots = (lab.at(x, a + b * x) for x in np.arange(64.5, 73, 0.5))
        return all(blue > red + 100 for red, _, blue in map(screen.getpixel, spots))

    eventually(is_blue_all_along)


WATCH = """() => {
  window.touched = new Set();
  new MutationObserver((changes) => changes.forEach(({ target }) => touched.add(target))).observe(
    document.querySelector("#panel0 .picture"),
    { subtree: true, attributes: true, childList: true, characterData: true },
  );
}"""


def test_a_drag_in_a_crowd_touches_only_what_moves(lab):
    lab.go("n=539").wait_for_stat("n", 539)
    x, y = lab.middle_of("[data-target=point]")
    lab.hold((x, y), (x + 20, y))
    lab.page.evaluate(WATCH)
    lab.touch("Move", (x + 40, y + 30))
    assert 0 < lab.page.evaluate("touched.size") < 60
    assert lab.page.locator("#panel0 .picture circle").count() > 539


DOT_HEIGHTS = """[...document.querySelectorAll("#panel0 g:has(> :nth-child(539)) > circle")]
  .map((dot) => +dot.getAttribute("cy"))"""


def test_a_crowd_that_creeps_is_never_left_behind(lab):
    """In SD units each move shifts every dot, by too little to be drawn."""
    lab.go("n=539&view=predict&sd=1").wait_for_stat("n", 539)
    x, y = lab.middle_of("[data-target=point]")
    before = np.array(lab.page.evaluate(DOT_HEIGHTS))
    lab.hold((x, y), (x, lab.box("[data-plot=scatter]")["y"] + 20), moves=30)
    lab.touch("End")
    crept, link = np.array(lab.page.evaluate(DOT_HEIGHTS)), lab.fragment
    lab.go("data=five").go(link).at_rest()
    afresh = np.array(lab.page.evaluate(DOT_HEIGHTS))
    assert (abs(afresh - before) > 0.3).sum() > 100
    assert abs(afresh - crept).max() < 0.25
