"""Keyboards, screen readers and axe."""

from pathlib import Path

import pytest

from e2e.lab import PHONE, Lab

AXE = Path(__file__).parent.parent / "node_modules" / "axe-core" / "axe.min.js"
LINKS = [
    "line=10,1&lines=0,2",
    "n=12&resid-plot=1",
    "view=sweep&map=1",
    "view=split",
    "view=predict&at2=12",
    "view=table&point=2",
    "view=table&formulas=1",
    "view=samples&from=population",
    *("view=test&part=tables&cell=f", "view=check&point=1", "view=groups&regroup=:1:2"),
    "view=pie&ui=slide&mask=1",
    "panels=misses&ui=figure",
    "view=table&mask=1",
]


def violations(lab):
    found = lab.page.evaluate(
        "axe.run({ iframes: false, rules: { 'target-size': { enabled: true } } })"
    )
    return [
        f"{lab.fragment}: {each['id']} at {node['target']}"
        for each in found["violations"]
        for node in each["nodes"]
    ]


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing(new_page, site_url, theme):
    lab = Lab(new_page(**PHONE, color_scheme=theme, reduced_motion="reduce")).open(site_url)
    lab.page.evaluate(AXE.read_text(encoding="utf-8"))
    found = [fault for link in LINKS for fault in violations(lab.go(link).at_rest())]
    for buttons in (
        ["Show"],
        ["Learn", "Contents of The line"],
        ["Menu", "Help", "Keyboard"],
        ["Data: Five students", "Paste or type"],
    ):
        lab.go("data=five")
        for name in buttons:
            lab.press(name)
            lab.page.wait_for_selector("html[data-dialog]")
            found += violations(lab.at_rest())
        lab.page.keyboard.press("Escape")
    assert not found, "\n".join(found)


def test_forced_colours_keep_the_plot_and_show_what_is_pressed(new_page, site_url):
    page = new_page(**PHONE, forced_colors="active", color_scheme="dark")
    lab = Lab(page).open(site_url + "#squares=0&line=10,1")

    def style(selector, name):
        return page.locator(selector).evaluate(f"(each) => getComputedStyle(each).{name}")

    assert style("[data-key=best]", "outlineStyle") != style("[data-key=squares]", "outlineStyle")
    lab.go("view=split")
    assert style(".parts", "color") != style(".parts", "backgroundColor")
    assert "gradient" in style(".parts", "backgroundImage")
    lab.drag(lab.at(13, 30), lab.at(13, 20))
    assert lab.stat("slope") == pytest.approx(29 / 24)


def tab_to(lab, selector):
    for _ in range(40):
        lab.page.keyboard.press("Tab")
        if lab.page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return
    raise AssertionError(f"Tab never reaches {selector}")


def test_the_keyboard_alone_does_the_main_job(new_page, site_url):
    lab = Lab(new_page()).open(site_url + "#data=four")
    press = lab.page.keyboard.press
    tab_to(lab, "[data-target=point]")
    press("n")
    press("Shift+ArrowDown")
    assert lab.stat("slope") == pytest.approx(1.25)
    assert "X 2, Y 2.5" in lab.page.text_content("#announcement")
    assert "4 points" in lab.page.get_by_role("img").get_attribute("aria-label")
    press("Delete")
    press("+")
    press("+")
    assert lab.stat("n") == 5
    tab_to(lab, "[data-act=your-line]")
    press("Enter")
    assert lab.page.evaluate("document.activeElement.textContent") == "Your line"
    for selector in ("[data-target=right]", "[data-key=b]"):
        total = lab.stat("ss-line")
        tab_to(lab, selector)
        press("ArrowUp")
        assert lab.stat("ss-line") != total
    tab_to(lab, "[data-value=menu]")
    press("Enter")
    press("Escape")
    assert lab.page.evaluate("document.activeElement.textContent") == "Menu"
    press("2")
    press("h")
    assert "Reveal" in lab.text("#readout")
    assert "view=sweep" in lab.fragment
    press("?")
    lab.page.get_by_role("dialog", name="Keyboard").wait_for()
