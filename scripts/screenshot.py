"""Retake the README's picture: python -m scripts.screenshot"""

import tempfile
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import sync_playwright

from bench.chromium import launch_chromium
from e2e.lab import Lab, sized
from lsq_lab.cli import build
from lsq_lab.server import serving, site_application

STYLE = """<style>
body { display: flex; gap: 24px; margin: 24px; background: #cfd4de }
img { height: 588px; border-radius: 16px }
</style>"""


def main() -> None:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        site = Path(name, "site")
        build(site)
        with serving(site_application(site, "/")) as port:
            browser, url = launch_chromium(playwright), f"http://127.0.0.1:{port}/"
            phone = Lab(browser.new_page(**sized(360, 680), device_scale_factor=2)).open(url)
            phone.hold(phone.at(10, 26), phone.at(10, 27))
            projector = Lab(browser.new_page(**sized(1920, 1080))).open(url + "#ui=slide&line=12,1")
            shots = (b64encode(lab.page.screenshot()).decode() for lab in (phone, projector))
            both = browser.new_page(**sized(1440, 636))
            both.set_content(
                STYLE + "".join(f'<img src="data:image/png;base64,{s}">' for s in shots)
            )
            both.screenshot(path=Path(__file__).parent.parent / "docs" / "screenshot.png")


if __name__ == "__main__":
    main()
