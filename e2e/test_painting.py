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


def picture(lab, selector):
    return image_of(lab.page.screenshot(clip=lab.box(selector)))


def test_hundreds_of_overlapping_squares_are_still_orange(lab):
    lab.go("data=galton&resid=0").wait_for_stat("n", 928)

    def hues():
        pixels = np.array(picture(lab, "[data-plot=scatter]").convert("HSV")).reshape(-1, 3)
        strong = pixels[(pixels[:, 1] > 90) & (pixels[:, 2] > 230)]
        return strong[:, 0] * (360 / 255)

    eventually(lambda: len(hues()) > 20_000)
    low, high = np.percentile(hues(), (5, 95))
    assert 24 < low <= high < 32  # #f97f16 is at 28°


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
