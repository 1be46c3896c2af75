"""From the first byte to the first drag, on good hosts and bad."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e import hosts
from e2e.main_job import STATS, check_drag, is_before_drag, load_bundle, run_python, wait_for_state

HOSTING_MANUAL = Path(__file__).parents[1] / "docs/hosting.md"
WASM = re.compile(r"/pyodide\.\w+\.wasm")
LOADED_AFTERWARDS = ("assets/rest-", "assets/tracebacks-")
NEVER_FETCH_THE_REST = """{
  const real = fetch;
  window.fetch = (url, options) => (/rest-/.test(url) ? new Promise(() => {}) : real(url, options));
}"""
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1"
)


def test_start_up_is_small_and_leaves_the_extras(new_page, host, site_dir):
    page = new_page()
    page.goto(host.url)
    check_drag(page)
    heavy = "{'asyncio.events', 'dis', 'pathlib', 'tokenize', 'zipfile'}"
    assert run_python(page, f"import sys; result = sys.modules.keys() & {heavy}") == "set()"
    assert not [name for name in host.sent if name.startswith("extras/")]
    waited_for = [name for name in host.sent if not name.startswith(LOADED_AFTERWARDS)]
    copies = [site_dir / f"{name or 'index.html'}.gz" for name in waited_for]
    assert sum(path.stat().st_size for path in copies if path.exists()) < 4_300_000


def test_a_drag_waits_for_no_other_view_and_a_quick_tap_fetches_its_own(new_page, host):
    page = new_page()
    page.add_init_script(NEVER_FETCH_THE_REST)
    page.goto(host.url)
    check_drag(page)
    assert not [name for name in host.sent if "rest-" in name]
    page.get_by_role("button", name="Sweep").click()
    page.wait_for_selector("[data-plot=sweep]")


def test_default_numbers_and_progress_show_before_python(new_page, host):
    host.faults["assets/interpreter-library"] = hosts.stall
    page = new_page()
    page.goto(host.url, wait_until="domcontentloaded")
    page.wait_for_function("() => document.getElementById('progress').value > 0.5")
    assert page.evaluate("document.getElementById('progress').value") < 1
    assert page.get_attribute("html", "data-state") == "loading"
    assert is_before_drag(page.evaluate(STATS))
    expect(page.get_by_text("Each orange square shows")).to_be_visible()
    expect(page.get_by_text("Nearly ready")).to_be_hidden()
    page.mouse.click(200, 300)
    expect(page.get_by_text("Nearly ready")).to_be_visible()


@pytest.mark.parametrize(
    ("link", "ui", "theme", "is_linked"),
    [
        ("?ui=slide&theme=dark", "slide", "dark", False),
        ("?theme=dark&n=12#theme=light", None, "light", True),
        ("?ui=slide&data=five#v=1&theme=dark", None, "dark", False),
        ("?ui=huge#data=five", None, None, True),
    ],
)
def test_link_is_applied_before_python(new_page, site_url, link, ui, theme, is_linked):
    page = new_page()
    page.route(WASM, lambda _: None)
    page.goto(site_url + link, wait_until="domcontentloaded")
    root = page.evaluate("({...document.documentElement.dataset})")
    assert (root.get("ui"), root.get("theme"), "linked" in root) == (ui, theme, is_linked)
    slope = page.locator("[data-stat=slope]").first
    assert (slope.get_attribute("data-value") == slope.text_content() == "") == is_linked


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("assets/pyodide", hosts.cut),
        ("assets/pyscript", hosts.missing),
        ("assets/app-code", hosts.truncate),
    ],
)
def test_failed_download_says_so_and_can_be_retried(new_page, host, name, fault):
    host.faults[name] = fault
    page = new_page()
    page.goto(host.url)
    wait_for_state(page, "failed")
    expect(page.locator("#alert")).to_contain_text("did not finish downloading")
    host.faults.clear()
    page.click("#retry")
    check_drag(page)


def test_stalled_download_says_so(new_page, host):
    host.faults["assets/interpreter-library"] = hosts.stall
    page = new_page()
    page.add_init_script("{const real = setInterval; window.setInterval = (f) => real(f, 20)}")
    page.goto(host.url, wait_until="domcontentloaded")
    expect(page.locator("#alert")).to_contain_text("stalled")
    expect(page.locator("#retry")).to_be_visible(timeout=60_000)


def test_wasm_with_the_wrong_content_type_still_starts(new_page, host):
    host.faults[".wasm"] = hosts.wrong_type
    page = new_page()
    page.goto(host.url)
    check_drag(page)


@pytest.mark.parametrize(
    ("sabotage", "message"),
    [("delete window.WebAssembly", "needs WebAssembly"), ("delete window.ResizeObserver", "start")],
)
def test_browser_that_cannot_start_says_so(new_page, site_url, sabotage, message):
    page = new_page()
    page.add_init_script(sabotage)
    page.goto(site_url)
    wait_for_state(page, "failed")
    expect(page.locator("#alert")).to_contain_text(message)
    new_page.problems[:] = [text for text in new_page.problems if "standard library" not in text]


def test_documented_content_security_policy_is_enough(new_page, host):
    policy = re.search(r"^Content-Security-Policy: (.+)$", HOSTING_MANUAL.read_text("utf-8"), re.M)
    host.headers["Content-Security-Policy"] = policy[1]
    page = new_page()
    page.add_init_script(
        "window.refused = [];"
        "addEventListener('securitypolicyviolation', (e) => refused.push(e.violatedDirective))"
    )
    page.goto(host.url + "#data=galton")
    expect(page.locator("[data-stat=n]").first).to_have_attribute(
        "data-value", re.compile(r"\d{3}"), timeout=60_000
    )
    for name in ("numpy", "workbooks"):
        assert load_bundle(page, name) == ""
    assert page.evaluate("refused") == []


def test_sandboxed_frames_start_only_when_near_the_screen(new_page, host):
    frame = f'<iframe src="{host.url}?ui=embed" sandbox="allow-scripts" width=700 height=600 '
    frame += "frameborder=0></iframe>"
    host.pages["course.html"] = f"<input autofocus>{frame}<div style='height:5000px'></div>{frame}"
    page = new_page()
    requests = []
    page.on("request", lambda request: WASM.search(request.url) and requests.append(request.frame))
    page.goto(host.url.replace("127.0.0.1", "localhost") + "course.html")
    near, far = (handle.content_frame() for handle in page.query_selector_all("iframe"))
    wait_for_state(near)
    assert page.evaluate("document.activeElement.tagName") == "INPUT"
    check_drag(page, near)
    assert requests == [near]
    far.frame_element().scroll_into_view_if_needed()
    wait_for_state(far)


@pytest.mark.parametrize(
    ("allowed", "fault", "message"),
    [("https://example.edu", None, "allow-same-origin"), ("*", hosts.missing, "connection")],
)
def test_sandboxed_frame_that_cannot_load_names_the_cause(new_page, host, allowed, fault, message):
    host.headers["Access-Control-Allow-Origin"] = allowed
    host.faults |= {"assets/pyscript": fault} if fault else {}
    host.pages["week3.html"] = f'<iframe src="{host.url}" sandbox="allow-scripts"></iframe>'
    page = new_page()
    page.goto(host.url + "week3.html")
    frame = page.query_selector("iframe").content_frame()
    wait_for_state(frame, "failed")
    expect(frame.locator("[role=alert]")).to_contain_text(message)


def test_pyodides_path_for_iphones(new_page, site_url):
    """There Pyodide calls Python's C functions through JavaScript, not a small wasm module."""
    count_trampolines = """{
      window.trampolines = 0;
      WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
        construct(Instance, [module, imports]) {
          if (Object.keys(imports?.env ?? {}).join() === "__indirect_function_table,memory") {
            trampolines += 1;
          }
          return new Instance(module, imports);
        },
      });
    }"""
    for options, expected in (({}, 1), ({"user_agent": IPHONE}, 0)):
        page = new_page(**options)
        page.add_init_script(count_trampolines)
        page.goto(site_url)
        check_drag(page)
        assert page.evaluate("trampolines") == expected
    assert [load_bundle(page, name) for name in ("numpy", "workbooks")] == ["", ""]
    code = "import numpy, python_calamine; result = numpy.arange(4.0).sum()"
    assert run_python(page, code) == "6.0"
    page.goto(site_url + "#data=galton")
    page.wait_for_selector("[data-stat=n][data-value='928']", state="attached")


def test_deferred_parts_of_pyodide_and_pyscript_still_work(new_page, site_url):
    page = new_page()
    page.goto(site_url)
    wait_for_state(page)
    code = """
import asyncio, fractions, js
from pyscript import Event, when
heard, event = [], Event()
when(event)(lambda value: heard.append(value))
event.trigger(await js.Promise.resolve(await asyncio.sleep(0, 3)))
result = fractions.Fraction(heard[0], 6)
"""
    assert run_python(page, code, is_async=True) == "1/2"
    assert "standard library" in new_page.problems.pop()
