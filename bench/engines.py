"""WebKitGTK and Firefox, for the benchmark and the browser tests."""

import itertools
import json
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import websocket
from selenium import webdriver


class NotInstalled(Exception):
    pass


class Tab(NamedTuple):
    """Both browsers take the same WebDriver actions, one over HTTP and one over a socket."""

    open: Callable[[str], object]
    evaluate: Callable[[str], Any]  # an expression, whose promise is waited for
    perform: Callable[[list[dict[str, Any]]], object]
    screenshot: Callable[[], str]  # a PNG in base64


def program(*names: str | Path) -> str:
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        raise NotInstalled(f"{names[0]} is not installed")
    return str(found)


@contextmanager
def running(*command: str | Path) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def webkit() -> Iterator[Tab]:
    service_path = program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = program(
        "MiniBrowser", *Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")
    )
    options.add_argument("--automation")
    with running(program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1000x24") as screen:
        assert screen.stdout
        environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
        service = webdriver.WebKitGTKService(service_path, env=environment)
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            yield Tab(
                driver.get,
                lambda expression: driver.execute_script(f"return {expression}"),
                lambda actions: driver.execute("actions", {"actions": actions}),
                driver.get_screenshot_as_base64,
            )


@contextmanager
def _profile(most_frames: int) -> Iterator[str]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        Path(folder, "user.js").write_text(f'user_pref("layout.frame_rate", {most_frames});')
        yield folder


@contextmanager
def firefox(most_frames: int = 60) -> Iterator[Tab]:
    """Debian has no geckodriver, but Firefox speaks WebDriver BiDi by itself."""
    path, numbers = program("firefox-esr", "firefox"), itertools.count(1)
    options = "--headless", "--no-remote", "--remote-debugging-port=0", "--profile"
    with (
        _profile(most_frames) as profile,
        running(path, *options, profile) as process,
    ):
        address = next(
            match[0] for line in process.stderr or () if (match := re.search(r"ws:\S+", line))
        )
        socket = websocket.create_connection(f"{address}/session", 120, suppress_origin=True)

        def send(method: str, **params: object) -> Any:
            socket.send(json.dumps({"id": next(numbers), "method": method, "params": params}))
            reply = json.loads(socket.recv())
            assert reply["type"] == "success", reply
            return reply["result"]

        def evaluate(expression: str) -> Any:
            script = {
                "expression": f"Promise.resolve({expression}).then(JSON.stringify)",
                "awaitPromise": True,
            }
            return json.loads(
                send("script.evaluate", target={"context": tab}, **script)["result"]["value"]
            )

        with closing(socket):
            send("session.new", capabilities={})
            tab = send("browsingContext.create", type="tab")["context"]
            yield Tab(
                lambda url: send("browsingContext.navigate", context=tab, url=url, wait="complete"),
                evaluate,
                lambda actions: send("input.performActions", context=tab, actions=actions),
                lambda: send("browsingContext.captureScreenshot", context=tab)["data"],
            )
