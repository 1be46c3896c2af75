"""Retake the pictures in the README and the manual: python -m scripts.screenshot"""

import io
import tempfile
from base64 import b64encode
from pathlib import Path
from random import Random

from PIL import Image
from playwright.sync_api import sync_playwright

from bench.chromium import launch_chromium
from bench.class_server import ClassServer
from e2e.lab import Lab, sized
from tests.fake_host import Driver
from tests.teaching.week import hand_in

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
STYLE = """<style>
body { display: flex; gap: 24px; margin: 24px; background: #cfd4de }
img { height: 588px; border-radius: 16px }
</style>"""


def save(page, name):
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(128, Image.Quantize.FASTOCTREE).save(PICTURES / f"{name}.png", optimize=True)


def first_screens(browser, url):
    phone = Lab(browser.new_page(**sized(360, 680), device_scale_factor=2)).open(url)
    phone.hold(phone.at(10, 26), phone.at(10, 27))
    projector = Lab(browser.new_page(**sized(1920, 1080))).open(url + "#ui=slide&line=12,1")
    shots = (b64encode(lab.page.screenshot()).decode() for lab in (phone, projector))
    both = browser.new_page(**sized(1440, 636))
    both.set_content(STYLE + "".join(f'<img src="data:image/png;base64,{s}">' for s in shots))
    both.screenshot(path=PICTURES / "first-screens.png")


def opened(browser, url, *buttons):
    lab = Lab(browser.new_page(**sized(1100, 620), reduced_motion="reduce")).open(url)
    for name in buttons:
        lab.press(name)
    return lab


def share(browser, url):
    """Under an example's address, since this computer's would get a warning."""
    page, example = (
        browser.new_page(**sized(1100, 620), reduced_motion="reduce"),
        "https://example.edu/lab/",
    )
    page.route(
        f"{example}**",
        lambda route: route.fulfill(
            response=route.fetch(url=route.request.url.replace(example, url))
        ),
    )
    lab = Lab(page).open(f"{example}#view=sweep")
    for name in ("Menu", "Share"):
        lab.press(name)
    page.wait_for_selector("#copy-link")
    save(page, "share")


def vote(browser, server):
    link = f"{server.url}#present={server.key}&ui=slide&lesson=line&step=6"
    presenter = opened(browser, link, "Start a class", "Close")
    for letter in "ABBCB":
        phone = opened(browser, f"{server.url}#class={presenter.text('[data-class=code]')}")
        phone.page.click(f"[data-option={letter}]")
    presenter.wait_for_stat("answered", 5)
    presenter.press("Show the votes")
    save(presenter.page, "vote")


def simulated_hand_in(chance):
    student = Driver("lesson=checks")
    for step in range(1, 10):
        student.act("go-to", str(step))
        for letter in chance.sample("AB", 2):
            student.act("answer", f"{step}{letter}")
    return hand_in(student.act("summary"))


def marking(browser, url):
    lab, chance = opened(browser, url, "Learn", "Mark hand-ins"), Random(1)
    lab.page.fill("#pasted-hand-ins", "\n".join(simulated_hand_in(chance) for _ in range(24)))
    lab.press("Add pasted text")
    lab.page.locator(".going-on").scroll_into_view_if_needed()
    save(lab.page, "marking")


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser, server = launch_chromium(playwright), ClassServer(Path(folder))
        try:
            for take in (first_screens, share, marking):
                take(browser, server.url)
            vote(browser, server)
        finally:
            server.kill()


if __name__ == "__main__":
    main()
