"""The lab in another site's frames: the pages of examples/, on 127.0.0.1, framing localhost."""

from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from e2e.lab import Lab, sized
from lsq_lab.server import serving, site_application

EXAMPLES = Path(__file__).parent.parent / "examples"
RECORD = "window.heard = []; addEventListener('message', ({ data }) => heard.push(data));"


@pytest.fixture(scope="module")
def example_url(site_url):
    site = urlsplit(site_url)
    with serving(site_application(EXAMPLES)) as port:
        yield lambda name: f"http://127.0.0.1:{port}/{name}?port={site.port}&path={site.path}"


def framed(page, selector):
    return Lab(page, page.locator(selector).element_handle().content_frame())


def open_host(new_page, example_url, width=390):
    page = new_page(**sized(width, 900))
    page.add_init_script(RECORD)
    page.goto(example_url("host.html"))
    page.wait_for_function("heard.some(({ type }) => type === 'lsq-lab:ready')")
    return page, framed(page, "#first")


def heard(page, kind):
    return [
        each for each in page.evaluate("heard") if kind in (each.get("type"), each.get("subject"))
    ]


def post(page, message):
    page.evaluate("(message) => frames[0].postMessage(message, '*')", message)


def check_touches(lab, point, gap):
    """A drag moves a point and not the page. A swipe moves the page and adds no point."""
    page, count, slope = lab.page, lab.stat("n"), lab.stat("slope")
    scrolled, (x, y) = page.evaluate("scrollY"), lab.at(*point)
    lab.drag((x, y), (x, y + 90))
    assert lab.stat("slope") != slope
    assert page.evaluate("scrollY") == scrolled
    slope, (x, y) = lab.stat("slope"), lab.at(*gap)
    lab.hold((x, y), (x, y + (90 if scrolled else -90)), moves=5)
    page.wait_for_function("(before) => scrollY !== before", arg=scrolled)
    # The page flies on after the finger, as far as the machine's speed makes it.
    page.evaluate("isStill = false; onscrollend = () => (isStill = true); null")
    lab.touch("End")
    page.wait_for_function("isStill")
    assert (lab.stat("n"), lab.stat("slope")) == (count, slope)


def test_a_swipe_over_a_crowd_scrolls_the_page(new_page, example_url):
    page, lab = open_host(new_page, example_url)
    post(page, {"type": "lsq-lab:set", "link": "data=galton"})
    lab.wait_for_stat("n", 928)
    slope, (x, y) = lab.stat("slope"), lab.at(68.5, 68.2)
    lab.hold((x, y), (x, y - 90), moves=9)
    page.wait_for_function("scrollY > 0")
    lab.touch("End")
    assert lab.stat("slope") == slope


def test_several_frames_start_when_near_and_share_touches_with_the_page(new_page, example_url):
    page, first = open_host(new_page, example_url)
    second = framed(page, "#second")
    downloads = "performance.getEntriesByType('resource').some(({ name }) => /\\.wasm/.test(name))"
    assert first.frame.evaluate(downloads)
    assert not second.frame.evaluate(downloads)
    assert not first.frame.evaluate("document.hasFocus()")
    assert page.evaluate("scrollY") == 0
    check_touches(first, (13, 30), (14, 14))

    page.get_by_role("button", name="Four points").focus()
    page.locator("#second").scroll_into_view_if_needed()
    second.ready()
    assert page.evaluate("document.activeElement.textContent") == "Four points"
    assert second.frame.locator("#tabs button").all_inner_texts() == ["Fit", "Sweep"]
    expect(second.frame.get_by_role("button", name="Menu")).to_be_hidden()
    check_touches(second, (4, 5), (0.7, 5))

    page.locator("#second").evaluate("(frame) => frame.scrollIntoView()")
    second.press("Open full size")
    expect(second.frame.locator("#dialog")).to_contain_text("may not open a new tab")
    link = second.frame.input_value("#copy-link")
    assert "edits=" in link
    assert "ui=" not in link
    second.press("Copy link")
    expect(second.frame.locator("#dialog")).to_contain_text("Copied")
    second.press("Close")

    # A message from a neighbouring frame arrives, but is not obeyed.
    second.frame.evaluate("parent.frames[0].postMessage({type: 'lsq-lab:set', link: 'pts='}, '*')")
    # On a timer, since a frame that is out of sight gets no animation frames.
    first.frame.wait_for_function("heard.some(({ link }) => link === 'pts=')", polling=50)
    assert first.stat("n") == 8

    second.go("ui=embed")
    for label in ("Menu", "Save or print", "Save PNG"):
        second.press(label)
    expect(second.frame.locator("#dialog")).to_contain_text("If no file arrives")


def test_the_host_sets_and_hears_the_state_but_not_a_students_data(new_page, example_url):
    page, lab = open_host(new_page, example_url, width=1100)
    output = page.locator("output")
    page.get_by_role("button", name="Four points").click()
    expect(output).to_contain_text("4 points, slope 1.20")
    assert lab.stat("ss-line") == pytest.approx(2.375)
    post(page, {"type": "lsq-lab:set", "link": 4})
    expect(output).to_contain_text("must be text")

    with page.context.expect_page() as tab:
        lab.press("Open full size")
    assert tab.value.url.endswith("#v=1&data=four&line=1.5,0.75&end=1")
    tab.value.close()

    table = {
        "name": "me.csv",
        "mimeType": "text/csv",
        "buffer": b"kilos,pulse\n61,70\n72,81\n90,77",
    }
    lab.frame.set_input_files("input[type=file]", table)
    expect(output).to_contain_text("cannot see")
    post(page, {"type": "lsq-lab:get"})
    page.get_by_role("button", name="A tight cloud").click()
    expect(output).to_contain_text("12 points")
    assert heard(page, "lsq-lab:state")[0]["private"]
    assert "kilos" not in str(page.evaluate("heard"))
    for label in ("Dismiss the message", "Undo", "Menu", "Share", "Send my data to that page"):
        lab.press(label)
    expect(output).to_contain_text("3 points")
    assert "kilos" in heard(page, "lsq-lab:sent")[0]["link"]

    (wide,) = heard(page, "lti.frameResize")
    assert lab.frame.evaluate("innerHeight") == wide["height"] != 600
    page.set_viewport_size({"width": 390, "height": 900})
    lab.frame.wait_for_function("(before) => innerHeight > before", arg=wide["height"])
    assert len(heard(page, "lsq-lab:resize")) == 2
    assert lab.frame.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_a_decks_keys_work_after_each_kind_of_click(new_page, example_url):
    page = new_page(**sized(1024, 768))
    page.add_init_script(RECORD)
    page.goto(example_url("deck.html"))
    lab = framed(page, "iframe").ready()
    assert round(lab.stat("ss-residual")) == 2252
    assert lab.frame.evaluate("document.documentElement.scrollHeight") == 495

    def show_and_close_a_code():
        for label in ("Menu", "Share", "Show a QR code", "Close"):
            lab.press(label)

    clicks = [
        lambda: page.mouse.click(*lab.at(10, 90)),
        lambda: lab.press("Squares"),
        lambda: lab.press("Sweep"),
        lambda: lab.frame.get_by_role("slider", name="Slope").click(),
        lambda: lab.tap(lab.middle_of("[data-plot=sweep]")),
        show_and_close_a_code,
    ]
    for done, click in enumerate(clicks, start=1):
        click()
        page.wait_for_function("document.activeElement === document.body")
        page.keyboard.press("ArrowRight")
        page.keyboard.press("PageDown")
        expect(page.locator("output")).to_have_text(str(1 + 2 * done))
    assert heard(page, "lsq-lab:ready")
    assert not heard(page, "lti.frameResize")
