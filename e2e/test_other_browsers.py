"""The main job and a tour in WebKit and Firefox. Skipped where not installed, except in CI."""

import base64
import io
import itertools
import json
import os
import re
import shutil
import subprocess
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
import websocket
from PIL import Image
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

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


def require(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        (pytest.fail if "CI" in os.environ else pytest.skip)(f"{names[0]} is not installed")
    return found


@contextmanager
def running(*command):
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


def do_main_job(evaluate, perform, screenshot):
    """Both browsers take the same WebDriver actions, one over HTTP and one over a socket."""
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


def test_webkit(site_url):
    service_path = require("WebKitWebDriver")
    browser_path = require("MiniBrowser", *Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    with running(require("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1000x24") as screen:
        environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(browser_path)
        options.add_argument("--automation")
        service = webdriver.WebKitGTKService(service_path, env=environment)
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            driver.get(site_url)
            do_main_job(
                lambda expression: driver.execute_script(f"return {expression}"),
                lambda actions: driver.execute("actions", {"actions": actions}),
                driver.get_screenshot_as_base64,
            )


def test_firefox(site_url, tmp_path):
    # Debian has no geckodriver, but Firefox speaks WebDriver BiDi by itself.
    options = ("--headless", "--no-remote", "--profile", tmp_path, "--remote-debugging-port=0")
    with running(require("firefox-esr", "firefox"), *options) as firefox:
        address = next(match[0] for line in firefox.stderr if (match := re.search(r"ws:\S+", line)))
        socket = websocket.create_connection(f"{address}/session", 120, suppress_origin=True)
        numbers = itertools.count(1)

        def send(method, **params):
            socket.send(json.dumps({"id": next(numbers), "method": method, "params": params}))
            reply = json.loads(socket.recv())
            assert reply["type"] == "success", reply
            return reply["result"]

        def evaluate(expression):
            script = {"expression": f"JSON.stringify({expression})", "awaitPromise": False}
            reply = send("script.evaluate", target={"context": tab}, **script)
            return json.loads(reply["result"]["value"])

        with closing(socket):
            send("session.new", capabilities={})
            tab = send("browsingContext.create", type="tab")["context"]
            send("browsingContext.navigate", context=tab, url=site_url, wait="complete")
            do_main_job(
                evaluate,
                lambda actions: send("input.performActions", context=tab, actions=actions),
                lambda: send("browsingContext.captureScreenshot", context=tab)["data"],
            )
