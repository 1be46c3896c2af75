"""A deck that enlarges its slides with a transform gets a sharp plot."""

import numpy as np
import pytest

from e2e.lab import PROJECTOR, Lab
from e2e.main_job import PIXELS
from e2e.pixels import eventually, image_of

SLIDE = """<body style="margin: 0"><div style="transform: scale(2); transform-origin: 0 0">
<iframe src="{url}#ui=slide" width="960" height="540" style="border: 0" {sandbox}></iframe></div>"""


def open_deck(new_page, host, *, deck_host="127.0.0.1", sandbox=""):
    host.pages["deck.html"] = SLIDE.format(url=host.url, sandbox=sandbox)
    page = new_page(**PROJECTOR, screen=PROJECTOR["viewport"])
    page.goto(host.url.replace("127.0.0.1", deck_host) + "deck.html")
    return Lab(page, page.query_selector("iframe").content_frame()).ready()


def softness(lab):
    """Pixels that are partly dark for each that is wholly so, round one point of the plot."""
    x, y = (2 * length for length in lab.frame.evaluate(PIXELS)[0])
    clip = {"x": x - 25, "y": y - 25, "width": 50, "height": 50}
    grey = np.array(image_of(lab.page.screenshot(clip=clip)).convert("L"))
    return ((grey > 60) & (grey < 200)).sum() / max(1, (grey <= 60).sum())


@pytest.mark.parametrize(
    "deck",
    [{}, {"deck_host": "localhost"}, {"sandbox": 'sandbox="allow-scripts"'}],
    ids=["same site", "another site", "sandboxed"],
)
def test_plot_is_sharp_in_a_slide_at_twice_its_size(new_page, host, deck):
    lab = open_deck(new_page, host, **deck)
    lab.go("ui=slide&resid=0&squares=0")
    eventually(lambda: 0 < softness(lab) < 0.1)
