"""The built site, a server for it and a browser, shared by all the browser tests."""

import os
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from bench.chromium import chromium_path
from e2e.hosts import hosting
from lsq_lab.cli import build, main
from lsq_lab.server import serving, site_application
from tests.languages.backwards import write_backwards

SUB_PATH = "/course/lab/"
LOOPBACK = ("127.0.0.1", "localhost")  # two names, so that a test can frame the site cross-origin
PATIENCE_MILLISECONDS = 60_000
# Playwright's own way of doing this throws in a sandboxed frame.
BLOCK_SERVICE_WORKERS = "delete Navigator.prototype.serviceWorker"
# Most tests end before the optimising of wasm or JavaScript has paid for itself.
OPTIMISE_LESS = "--js-flags=--wasm-tiering-budget=2000000000 --no-opt"

expect.set_options(timeout=PATIENCE_MILLISECONDS)


def built_once(tmp_path_factory, name, make):
    shared = tmp_path_factory.getbasetemp()
    folder = (shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared) / name
    with FileLock(f"{folder}.lock"):
        if not (folder / "index.html").exists():
            make(folder)
    return folder


@pytest.fixture(scope="session")
def site_dir(tmp_path_factory):
    """The built site. Set LSQ_SITE to reuse one."""
    if "LSQ_SITE" in os.environ:
        return Path(os.environ["LSQ_SITE"]).resolve()
    return built_once(tmp_path_factory, "site", build)


@pytest.fixture(scope="session")
def backwards_url(tmp_path_factory):
    """A site with the right-to-left test language, added as a teacher would add one."""

    def make(folder):
        main(["build", str(folder), "--language", str(write_backwards(f"{folder}.po"))])

    with serving(site_application(built_once(tmp_path_factory, "backwards", make))) as port:
        yield f"http://127.0.0.1:{port}/"


@pytest.fixture(scope="session")
def site_url(site_dir):
    with serving(site_application(site_dir, SUB_PATH)) as port:
        yield f"http://127.0.0.1:{port}{SUB_PATH}"


@pytest.fixture
def host(site_dir):
    """A server of the test's own, which can add pages and headers or send files wrongly."""
    with hosting(site_dir) as host:
        yield host


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        # The same engine without the browser's own windows, which cost as much as a page to open.
        path = chromium_path(playwright, "chromium-headless-shell")
        yield playwright.chromium.launch(executable_path=path, args=[OPTIMISE_LESS])


@pytest.fixture
def new_page(browser):
    """Open a page in a new context. Pass `service_workers="allow"` to test offline use.

    The test fails on an uncaught error, a request to another host, or an import that the trimmed
    build lacks. A test that expects one of these clears `new_page.problems`.
    """
    contexts, problems = [], []

    def check_request(request):
        address = urlsplit(request.url)
        if address.scheme.startswith("http") and address.hostname not in LOOPBACK:
            problems.append(f"Request to another host: {request.url}")

    def check_console(message):
        if message.text.startswith("Fetching the rest of the standard library"):
            problems.append(f"{message.text}: name it in lsq_lab/builder/bundles.py")

    def open_page(service_workers="block", **options):
        context = browser.new_context(**options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MILLISECONDS)
        context.on("request", check_request)
        context.on("console", check_console)
        context.on("weberror", lambda event: problems.append(f"Page error: {event.error}"))
        context.add_init_script(path=Path(__file__).with_name("at_rest.js"))
        if service_workers == "block":
            context.add_init_script(BLOCK_SERVICE_WORKERS)
        return context.new_page()

    open_page.problems = problems
    yield open_page
    for context in contexts:
        context.close()
    assert not problems, "\n".join(problems)
