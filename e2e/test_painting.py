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
