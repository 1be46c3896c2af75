"""What static/screen does with a region's template and values, with no Python behind it."""

import re

import pytest


@pytest.fixture
def page(new_page, site_url):
    page = new_page()
    page.route(re.compile(r"/pyodide\.\w+\.wasm"), lambda _: None)
    page.goto(site_url, wait_until="domcontentloaded")
    page.wait_for_function("() => window.lab")
    return page


def show(page, template, *values):
    """An empty template keeps the one that is there."""
    record = "\x1f".join(["controls", template and f"={template}", *values])
    page.evaluate("(text) => lab.screen.show(text, 0)", f"{record}\x1e")


def test_selected_and_disabled_are_switched_on_and_off(page):
    options = '<option selected="{}">a</option><option selected="{}">b</option>'
    state = """(region) => [
      region.querySelector("select").value,
      [...region.querySelectorAll("[selected]")].map((option) => option.value),
      region.querySelector("input").disabled,
    ]"""
    show(page, f'<select>{options}</select><input disabled="{{}}">', "", "1", "")
    assert page.locator("#controls").evaluate(state) == ["b", ["b"], False]
    show(page, "", "1", "", "1")
    assert page.locator("#controls").evaluate(state) == ["a", ["a"], True]


@pytest.mark.parametrize("name", ["act", "key", "row", "target"])
def test_focus_stays_on_the_same_control_when_its_region_is_rebuilt(page, name):
    shared = "" if name == "act" else 'data-act="set"'
    controls = "".join(f'<button {shared} data-{name}="{n}">{n}</button>' for n in "123")
    show(page, controls)
    page.evaluate("document.querySelector('#controls').children[1].focus()")
    show(page, f"<p>{controls}</p>")
    assert page.evaluate("document.activeElement.textContent") == "2"
