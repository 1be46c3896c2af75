"""A deck that enlarges its slides with a transform gets a plot with pixels enough for that."""

import numpy as np
import pytest

from e2e.lab import PROJECTOR, Lab
from e2e.main_job import PIXELS
from e2e.pixels import eventually, image_of

SLIDE = """<body style="margin: 0"><div style="transform: scale({scale}); transform-origin: 0 0">
<iframe src="{url}#ui={ui}" width="960" height="540" style="border: 0" {sandbox}></iframe></div>"""
RATIO = """() => {
  const canvas = document.querySelector("canvas");
  return Math.round((10 * canvas.width) / canvas.clientWidth) / 10;
}"""


def open_deck(new_page, host, *, scale, ui="slide", deck_host="127.0.0.1", sandbox=""):
    host.pages["deck.html"] = SLIDE.format(scale=scale, url=host.url, ui=ui, sandbox=sandbox)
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
    lab = open_deck(new_page, host, scale=2, **deck)
    lab.go("ui=slide&resid=0&squares=0")
    lab.frame.wait_for_function(f"() => ({RATIO})() === 2")
    eventually(lambda: 0 < softness(lab) < 0.1)


def test_plot_follows_a_deck_on_the_same_site_as_it_grows(new_page, host):
    lab = open_deck(new_page, host, scale=1)
    lab.frame.wait_for_function(f"() => ({RATIO})() === 1")
    lab.page.evaluate("document.querySelector('div').style.transform = 'scale(1.5)'")
    lab.frame.wait_for_function(f"() => ({RATIO})() === 1.5")


def test_embed_in_another_sites_page_paints_no_more_than_it_shows(new_page, host):
    lab = open_deck(new_page, host, scale=1, ui="embed", deck_host="localhost")
    lab.frame.wait_for_function(f"() => ({RATIO})() === 1")
