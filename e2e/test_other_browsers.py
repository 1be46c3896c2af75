"""The main job and a tour in WebKit and Firefox. Skipped where not installed, except in CI."""

import base64
import io
import os
from contextlib import contextmanager

import pytest
from PIL import Image
from selenium.webdriver.support.wait import WebDriverWait

from bench.engines import NotInstalled, firefox, webkit
from e2e.main_job import PIXELS, STATE, STATS, is_after_drag, is_before_drag

TOUR = {
    "view=sweep&map=1": "Drag a green ring",
    "panels=misses": "Each way to measure",
    "view=split": "67.5%",
    "view=predict&data=penguins": "49.69",
    "view=table&n=539&formulas=1": "26,950",
    "view=samples&drawn=20,10000&from=population": "10,020 samples",
    "lesson=line&step=15": "15 of 30",
    "data=galton&theme=dark": "4,640",
    "springs=1&line=30,-1&resid-plot=1": "The springs hold",
}


def do_main_job(evaluate, perform, screenshot):
    wait = WebDriverWait(None, timeout=120, poll_frequency=0.2)
    wait.until(lambda _: evaluate(STATE) != "loading")
    assert evaluate(STATE) == "ready"
    assert is_before_drag(evaluate(STATS))
    start, end = ({"type": "pointerMove", "x": x, "y": y} for x, y in evaluate(PIXELS))
    press = {"type": "pointerDown", "button": 0}
    perform([{"type": "pointer", "id": "mouse", "actions": [start, press, end]}])
    wait.until(lambda _: is_after_drag(evaluate(STATS)), "the numbers did not follow the drag")

    def is_point_at_end(_):
        picture = Image.open(io.BytesIO(base64.b64decode(screenshot()))).convert("L")
        start, end = (picture.getpixel(tuple(spot)) for spot in evaluate(PIXELS))
        return end < 60 < start

    wait.until(is_point_at_end, "the picture did not follow the drag")
    perform([{"type": "pointer", "id": "mouse", "actions": [{"type": "pointerUp", "button": 0}]}])
    wait.until(lambda _: "edits" in evaluate("location.hash"))
    evaluate("document.querySelector('[data-value=table]').click() ?? 0")
    assert evaluate("document.documentElement.dataset.view") == "table"
    wait.until(is_point_at_end, "the picture did not follow a change of size")

    for link, words in TOUR.items():
        evaluate(f"location.hash = '{link}'")
        wait.until(lambda _, words=words: words in evaluate("document.body.innerText"), link)
        assert screenshot()  # WebKit has crashed in the painting
        assert evaluate("document.getElementById('alert').textContent") == ""


@contextmanager
def needing_programs():
    try:
        yield
    except NotInstalled as error:
        (pytest.fail if "CI" in os.environ else pytest.skip)(str(error))


@pytest.mark.parametrize("engine", [webkit, firefox])
def test_the_main_job(site_url, engine):
    with needing_programs(), engine() as tab:
        tab.open(site_url)
        do_main_job(tab.evaluate, tab.perform, tab.screenshot)
