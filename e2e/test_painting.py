"""What the painter puts on screen, judged from screenshots."""

import numpy as np
import pytest

from e2e.lab import PHONE, Lab
from e2e.pixels import eventually, image_of

HAS_WORKER = "document.querySelectorAll('#panel0 canvas').length === 1 && window.handedOver"
WATCH_HAND_OVER = """
const transfer = HTMLCanvasElement.prototype.transferControlToOffscreen;
HTMLCanvasElement.prototype.transferControlToOffscreen = function () {
  window.handedOver = true;
  return transfer.call(this);
};"""


@pytest.fixture
def lab(new_page, site_url):
    page = new_page(**PHONE, device_scale_factor=2)
    page.add_init_script(WATCH_HAND_OVER)
    lab = Lab(page).open(site_url)
    page.wait_for_function(f"() => {HAS_WORKER}")
    return lab


def test_the_line_is_unbroken_through_a_crowd(lab):
    lab.go("data=galton").wait_for_stat("n", 928)
    a, b = lab.stat("intercept"), lab.stat("slope")

    def is_blue_all_along():
        screen = image_of(lab.page.screenshot(scale="css")).convert("RGB")
        spots = (lab.at(x, a + b * x) for x in np.arange(64.5, 73, 0.5))
        return all(blue > red + 100 for red, _, blue in map(screen.getpixel, spots))

    eventually(is_blue_all_along)


def is_dark_at(lab, x, y):
    return image_of(lab.page.screenshot(scale="css")).convert("L").getpixel(lab.at(x, y)) < 60


def test_the_page_takes_over_from_a_worker_that_fails(lab, new_page):
    (worker,) = lab.page.workers
    worker.evaluate("() => { OffscreenCanvasRenderingContext2D.prototype.arc = null; }")
    lab.drag(lab.at(13, 30), lab.at(9, 32))
    eventually(lambda: is_dark_at(lab, 9, 32) and not is_dark_at(lab, 13, 30))
    assert lab.page.locator("#panel0 canvas").count() == 1
    new_page.problems.clear()


def test_a_wiped_canvas_is_painted_again(lab):
    (worker,) = lab.page.workers
    worker.evaluate(
        """() => {
          const prototype = OffscreenCanvasRenderingContext2D.prototype, { arc } = prototype;
          prototype.arc = function (...parts) { self.used = this; arc.apply(this, parts); };
        }"""
    )
    lab.drag(lab.at(13, 30), lab.at(9, 32))
    eventually(lambda: is_dark_at(lab, 9, 32))
    eventually(lambda: worker.evaluate("() => used.reset()") or not is_dark_at(lab, 9, 32))
    worker.evaluate("() => used.canvas.dispatchEvent(new Event('contextrestored'))")
    eventually(lambda: is_dark_at(lab, 9, 32))
