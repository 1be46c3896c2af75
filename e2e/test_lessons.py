"""Lessons, challenges and practice, played to their end in a browser."""

import re
import time

import pytest
from playwright.sync_api import expect

from e2e.lab import PHONE, PROJECTOR, Lab, sized
from e2e.test_access import AXE, violations
from lsq_lab.cli import main
from lsq_lab.server import serving, site_application

# What is wrong with the layout, as a list of words.
FAULTS = """() => {
    const box = (selector) => document.querySelector(selector).getBoundingClientRect();
    const meets = (a, b) =>
        Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
    const [card, plot] = [box(".guide"), box("[data-plot=scatter]")];
    const texts = [...document.querySelectorAll(".words, .options span:not(.unseen)")];
    return Object.entries({
        "covers the plot": meets(card, plot),
        "covers the total": meets(card, box("[data-stat=ss-residual]")),
        "leaves a gap at its side": card.right < 0.95 * innerWidth,
        "is off the screen": box(".forward").bottom > innerHeight || card.right > innerWidth,
        "cuts its words off": texts.some((text) => text.scrollHeight > text.clientHeight + 4),
        "leaves the plot small": plot.height < 0.12 * innerHeight,
        "shows an alert": document.querySelector("#alert").textContent,
    }).filter(([, found]) => found).map(([fault]) => fault);
}"""
DENY_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Denied", "SecurityError"); } })"""


def open_guide(new_page, url, **options):
    lab = Lab(new_page(**options)).open(url)
    lab.page.wait_for_selector(".guide")
    return lab


def tap_forward(lab):
    """Late enough not to be the second half of a double tap."""
    lab.page.wait_for_function("performance.now() - (window.tappedAt ?? 0) > 400")
    lab.page.touchscreen.tap(*lab.middle_of(".forward"))
    lab.page.evaluate("window.tappedAt = performance.now()")


def play(lab, use_clicker):
    """Go to the last card, by clicker or by tapping first options. Returns steps and faults."""
    page, steps, faults = lab.page, [], []
    while True:
        page.wait_for_function("!document.querySelector('.words').innerText.includes('its way')")
        place = re.search(r"(\d+) of", lab.text("#guide-title"))
        step = int(place[1]) if place else steps[-1] + 1  # a score card has no number
        steps.append(step)
        faults += [f"step {step} {fault}" for fault in page.evaluate(FAULTS)]
        if lab.text(".forward") == "Finish":
            return sorted(set(steps)), faults
        unanswered = page.locator(".options [aria-disabled=false]")
        if use_clicker:
            page.keyboard.press("PageDown")
        elif unanswered.count():
            page.touchscreen.tap(*lab.middle_of(".options [aria-disabled=false] >> nth=0"))
        else:
            tap_forward(lab)
        lab.next_frame()


@pytest.mark.parametrize(
    ("screen", "ui"), [(sized(360, 640), "full"), (sized(640, 360), "embed"), (PROJECTOR, "slide")]
)
def test_each_lesson_plays_to_its_end(new_page, site_url, screen, ui):
    lab = open_guide(new_page, f"{site_url}#lesson=guess-r", reduced_motion="reduce", **screen)
    for name, length in (("line", 30), ("course-b", 14), ("beat-the-line", 6), ("guess-r", 6)):
        lab.go(f"lesson={name}&ui={ui}")
        assert play(lab, use_clicker=ui != "full") == (list(range(1, length + 1)), [])
    lab.press("Leave")
    expect(lab.page.locator("#guide")).to_be_hidden()
    lab.page.wait_for_function("!location.hash.includes('lesson')")


def test_a_double_tap_on_next_gives_no_answer_away(new_page, site_url):
    lab = open_guide(new_page, f"{site_url}#lesson=line&step=6&answer=shown", **PHONE)
    spot, now = lab.middle_of(".forward"), time.time()
    for delay, kind in enumerate(("Start", "End", "Start", "End")):
        lab.touch(kind, *[spot] * (kind == "Start"), when=now + 0.06 * delay)
    expect(lab.page.locator("#guide-title")).to_contain_text("7 of 30")
    assert lab.text(".forward") == "Show answer"


def test_show_answer_checks_what_is_typed(new_page, site_url):
    lab = open_guide(new_page, f"{site_url}#lesson=practice&seed=7&step=3", **PHONE)
    lab.page.locator("#typed-answer").press_sequentially(str(lab.stat("slope")))
    tap_forward(lab)
    expect(lab.page.locator(".words")).to_contain_text("Right.")


def test_a_hall_can_read_the_question(new_page, site_url):
    lab = open_guide(new_page, f"{site_url}#lesson=line&step=17&ui=slide", **PROJECTOR)
    sizes = lab.page.locator(".words, .options button").evaluate_all(
        "(all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize))"
    )
    assert len(sizes) == 4 and min(sizes) >= 40


def test_words_follow_a_drag_while_the_page_holds_still(new_page, site_url):
    lab = open_guide(new_page, f"{site_url}#lesson=line&step=19", **PHONE)
    boxes = lab.box(".guide"), lab.box("[data-plot=scatter]")
    lab.hold(lab.at(11, 24), lab.at(12, 28))
    expect(lab.page.locator(".words")).to_contain_text("(12, 28)")
    assert (lab.box(".guide"), lab.box("[data-plot=scatter]")) == boxes
    lab.touch("End")
    lab.page.keyboard.press("PageDown")
    expect(lab.page.locator("#announcement")).to_contain_text("The answer is B.")
    words, slope = lab.text(".words"), lab.stat("slope")
    lab.page.reload()
    expect(lab.ready().page.locator(".words")).to_have_text(words)
    assert lab.stat("slope") == slope


def test_practice_by_keyboard_where_storage_is_denied(new_page, site_url):
    page = new_page(**PHONE)
    page.add_init_script(DENY_STORAGE)
    lab = Lab(page).open(f"{site_url}#lesson=practice&seed=7&step=2")
    page.get_by_label("Residual =").fill("123")
    page.keyboard.press("Enter")
    expect(page.locator(".words .verdict")).to_have_text("123 is not right. Try again.")
    page.get_by_label("Residual =").fill("124")
    page.keyboard.press("Enter")
    expect(page.locator(".words .verdict")).to_have_text("124 is not right.")
    expect(page.locator(".forward")).to_be_focused()
    page.keyboard.press("Enter")
    assert "step=3" in lab.fragment
    page.locator("#typed-answer").fill(repr(lab.stat("slope")))
    lab.press("Check")
    expect(page.locator("#guide-title")).to_contain_text("1 right of 2")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_in_a_guide(new_page, site_url, theme):
    options = {"color_scheme": theme, "reduced_motion": "reduce", **PHONE}
    lab = open_guide(new_page, f"{site_url}#lesson=line", **options)
    lab.page.evaluate(AXE.read_text(encoding="utf-8"))
    links = ("line&step=15&answer=15A", "course-b&step=3", "guess-r", "practice")
    assert [fault for link in links for fault in violations(lab.go(f"lesson={link}"))] == []


def test_a_teachers_lesson_is_built_and_played(new_page, tmp_path):
    file = tmp_path / "week 3.toml"
    file.write_text(
        'title = "Week 3"\n[[step]]\nlink = "https://example.edu/#v=1&data=five&end=1"\n'
        'text = "<i>The slope</i> is **{b}**."\n',
        encoding="utf-8",
    )
    main(["build", str(tmp_path / "site"), "--lesson", str(file)])
    with serving(site_application(tmp_path / "site", "/")) as port:
        lab = open_guide(new_page, f"http://127.0.0.1:{port}/#lesson=week-3", **PHONE)
        assert lab.text(".words") == "<i>The slope</i> is −2.5."
