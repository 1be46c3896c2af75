"""What the page fetches after it has started: bundles of Python, tables and lessons."""

import pytest
from aiohttp import web

from e2e import hosts
from e2e.main_job import load_bundle, run_python, wait_for_state

FETCH = """(url) => new Promise((done) =>
  lab.fetchBytes(url, (bytes, error) => done(error || new TextDecoder().decode(bytes))))"""


@pytest.fixture
def page(new_page, host):
    page = new_page()
    page.goto(host.url)
    wait_for_state(page)
    return page


@pytest.mark.parametrize(
    ("bundle", "package"),
    [
        ("tracebacks", "app"),
        ("reader", "app.reader"),
        ("numpy", "app.sampling"),
        *(("further", f"app.views.{view}") for view in ("test", "check", "groups", "logs")),
        ("further lessons", "app.lessons"),
        ("further lessons sharing classroom", "app.classroom"),
        ("sharing", "app.sharing"),
        ("help", "app.help"),
    ],
)
def test_bundle_brings_all_that_its_modules_import(page, bundle, package):
    assert not any(load_bundle(page, name) for name in bundle.split())
    code = f"""
import importlib, os
for folder, _, names in os.walk("/lab/{package.replace(".", "/")}"):
    for name in names:
        if name.endswith(".pyc") and name != "__init__.pyc":
            result = importlib.import_module(f"{{folder[5:]}}/{{name[:-4]}}".replace("/", "."))
"""
    assert package in run_python(page, code)


def test_cut_bundle_reports_the_failure_and_loads_on_retry(page, host):
    host.faults["workbooks"] = hosts.cut
    assert "download failed" in load_bundle(page, "workbooks")
    host.faults.clear()
    calls = page.evaluate("""() => new Promise((done) => {
      const calls = [];
      lab.load("workbooks", (fraction) => calls.push(fraction), (error) => done([...calls, error]));
    })""")
    assert calls[-2:] == [1, ""] and calls[:-1] == sorted(calls[:-1])
    assert "Calamine" in run_python(page, "from python_calamine import CalamineWorkbook as result")
    host.sent.clear()
    assert load_bundle(page, "workbooks") == ""
    assert not [name for name in host.sent if "workbooks" in name]


def test_fetching_stays_on_the_site_and_within_the_limit(page, host):
    other_site = host.url.replace("127.0.0.1", "localhost")

    def redirect_to(url):
        async def redirect(_request, _path):
            raise web.HTTPFound(url)

        return redirect

    async def too_large(_request, _path):
        return web.Response(body=bytes(20 * 2**20 + 1))

    host.pages |= {"marks.csv": "x,y", "elsewhere.csv": "x,y"}
    host.faults["moved.csv"] = redirect_to("marks.csv")
    host.faults["away.csv"] = redirect_to(other_site + "elsewhere.csv")
    host.faults["large.csv"] = too_large
    assert page.evaluate(FETCH, "moved.csv") == "x,y"
    assert "404" in page.evaluate(FETCH, "absent.csv")
    assert "same site" in page.evaluate(FETCH, other_site + "elsewhere.csv")
    assert "failed" in page.evaluate(FETCH, "away.csv")
    assert "20 MB" in page.evaluate(FETCH, "large.csv")
    assert "elsewhere.csv" not in host.sent
