"""Every view under a real finger, on the built site."""

import io
import time

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from e2e.lab import PHONE, Lab, sized

EIGHT = [(13, 30), (11, 20), (8, 16), (10, 26), (12, 27), (8, 16), (12, 22), (10, 23)]


@pytest.fixture
def lab(new_page, site_url):
    return Lab(new_page(**PHONE)).open(site_url)


def assert_fit(lab, pairs):
    xs, ys = np.array(pairs, float).T
    (slope, intercept), (total,), *_ = np.polyfit(xs, ys, 1, full=True)
    shown = [lab.stat(name) for name in ("n", "slope", "intercept", "ss-residual", "r")]
    assert shown == pytest.approx([len(xs), slope, intercept, total, np.corrcoef(xs, ys)[0, 1]])


def wait_for_ink(lab, spot):
    """Look at the screen until a point is there."""
    area = {"x": spot[0] - 1, "y": spot[1] - 1, "width": 2, "height": 2}
    for _ in range(50):
        pixel = Image.open(io.BytesIO(lab.page.screenshot(clip=area))).convert("L").getpixel((0, 0))
        if pixel < 60:
            return
    raise AssertionError(f"No point was painted at {spot}")


def test_a_point_drags_in_every_view_and_has_moved_everywhere(lab):
    pairs = list(EIGHT)
    for view, y in zip(
        ("Fit", "Sweep", "r²", "Predict", "By hand", "Samples"), range(32, 20, -2), strict=True
    ):
        lab.open_view(view)
        readout, end = lab.box("#readout"), lab.at(14, y)
        lab.hold(lab.at(*pairs[0]), end)
        pairs[0] = (14, y)
        assert_fit(lab, pairs)
        wait_for_ink(lab, end)
        assert lab.box("#readout") == readout
        lab.touch("End")
        lab.drag(lab.at(14, y), lab.at(13, 30))
        pairs[0] = (13, 30)
    lab.drag(lab.at(13, 30), lab.at(7, 33))
    assert lab.page.evaluate("scrollY") == 0
    lab.page.reload()
    assert_fit(lab.ready(), [(7, 33), *EIGHT[1:]])


def test_two_fingers_a_cancelled_touch_a_mouse_and_a_pen(lab):
    starts, ends = [lab.at(13, 30), lab.at(8, 16)], [lab.at(14, 15), lab.at(7, 30)]
    lab.touch("Start", *starts)
    lab.touch("Move", *ends)
    lab.touch("Cancel")
    pairs = [(14, 15), *EIGHT[1:5], (7, 30), *EIGHT[6:]]
    assert_fit(lab, pairs)
    for kind, end in (("mouse", (9, 12)), ("pen", (9, 34))):
        steps = (("Pressed", pairs[0]), ("Moved", end), ("Released", end))
        for event, (x, y) in [(event, lab.at(*spot)) for event, spot in steps]:
            details = {"x": x, "y": y, "button": "left", "pointerType": kind, "clickCount": 1}
            lab.cdp.send("Input.dispatchMouseEvent", {"type": f"mouse{event}", **details})
        pairs[0] = end
        assert_fit(lab, pairs)


def test_the_tap_after_a_flick_counts_once(lab):
    def flick_and_tap(start, selector):
        (x, y), control, now = lab.at(*start), lab.middle_of(selector), time.time()
        for step in range(6):  # timed as a flick, however slow this machine is
            lab.touch("Move" if step else "Start", (x - 25 * step, y), when=now + 0.008 * step)
        lab.touch("End", when=now + 0.048)
        assert lab.stat("slope") != slope
        lab.touch("Start", control, when=now + 0.1)
        lab.touch("End", when=now + 0.15)

    lab.drag(lab.at(13, 30), lab.at(14, 32))
    slope = lab.stat("slope")
    flick_and_tap((11, 20), "[data-act=undo]")
    lab.wait_for_stat("slope", slope)
    lab.tap(lab.middle_of("#tabs [data-value=predict]"))
    lab.page.wait_for_selector("html[data-view=predict]")
    assert lab.stat("slope") == slope
    flick_and_tap((14, 32), "#controls input")
    lab.page.wait_for_selector("#controls input:focus")
    lab.go("data=penguins").page.wait_for_selector("#source select")
    slope = lab.stat("slope")
    flick_and_tap((221, 6300), "#source select >> nth=0")
    lab.page.wait_for_selector("#source select:open")


@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_typed_number_is_used_before_the_drag_that_leaves_it(lab, by_mouse):
    lab.go("view=table").page.get_by_label("Y of point 4").fill("18")
    start, end = lab.at(13, 30), lab.at(9, 30)
    if by_mouse:
        mouse = lab.page.mouse
        mouse.move(*start), mouse.down(), mouse.move(*end, steps=3), mouse.up()
    else:
        lab.drag(start, end)
    typed = [*EIGHT[1:3], (10, 18), *EIGHT[4:]]
    assert_fit(lab, [(9, 30), *typed])
    lab.press("Undo")
    assert_fit(lab, [(13, 30), *typed])


def test_a_refused_number_stops_the_press_that_leaves_it(lab):
    slope = lab.go("line=10,1").page.get_by_label("b", exact=True)
    for press in (lambda: lab.press("Squares"), lambda: lab.drag(lab.at(13, 30), lab.at(9, 30))):
        slope.fill("steep")
        press()
        assert "steep" in lab.text("[role=alert]")
        assert slope.input_value() == "1"
        assert_fit(lab, EIGHT)
        lab.press("Dismiss the message")
    assert "squares" not in lab.fragment
    lab.press("Squares")
    lab.page.wait_for_function("() => location.hash.includes('squares=0')")


def test_clear_build_type_remove_undo(lab):
    lab.press("Show")
    lab.press("Clear the plot")
    assert (lab.stat("n"), lab.stat("slope")) == (0, None)
    for spot in ((7, 12), (10, 30), (14, 20)):
        lab.tap(lab.at(*spot))
    assert_fit(lab, [(7, 12), (10, 30), (14, 20)])
    lab.tap(lab.at(10, 30))
    lab.page.get_by_label("Y", exact=True).fill("−2,5")
    lab.page.keyboard.press("Enter")
    assert_fit(lab, [(7, 12), (10, -2.5), (14, 20)])
    lab.press("Remove")
    assert lab.stat("ss-residual") == 0
    lab.press("Undo")
    assert lab.stat("n") == 3


def test_your_line_springs_and_the_cloud(lab):
    lab.press("Try your own line")
    lab.drag(lab.middle_of("[data-target=right]"), lab.at(14, 32))
    a, b = (
        float(lab.page.get_by_label(name, exact=True).input_value().replace("−", "-"))
        for name in "ab"
    )
    assert a + b * 14 == pytest.approx(32, abs=0.2)
    assert lab.stat("ss-line") == pytest.approx(sum((y - a - b * x) ** 2 for x, y in EIGHT))
    lab.go("springs=1").hold(lab.middle_of("[data-target=left]"), lab.at(7, 30))
    assert lab.stat("ss-line") > 200
    lab.touch("End")
    lab.wait_for_stat("ss-line", 58.5)
    slider = lab.go("n=12&r=0&seed=3").box("[data-act='cloud-r']")
    middle = slider["y"] + slider["height"] / 2
    lab.hold((slider["x"] + slider["width"] / 2, middle), (slider["x"] + slider["width"], middle))
    assert lab.stat("r") == pytest.approx(1)
    lab.touch("End")
    lab.page.wait_for_url("**/*r=1&*")


def test_sweep_split_and_predict(lab):
    lab.go("view=sweep").hold(lab.at(0, 100, "sweep"), lab.at(4, 100, "sweep"))
    assert lab.stat("ss-line") == pytest.approx(58.5 + 24 * 1.75**2)
    lab.touch("Move", lab.at(2.28, 100, "sweep"))
    lab.touch("End")
    assert lab.stat("ss-line") == 58.5
    lab.press("Play")
    lab.page.wait_for_function("document.querySelector('[data-stat=ss-line]').dataset.value > 200")
    lab.press("Best slope")
    lab.wait_for_stat("ss-line", 58.5)
    lab.go("view=split").tap(lab.at(13, 30))
    assert "7.500 from the mean" in lab.text("#sentence")
    assert [lab.stat(name) for name in ("r2", "ss-y", "ss-regression")] == [0.675, 180, 121.5]
    cursor = lab.go("view=predict").middle_of("[data-target=at]")
    lab.drag(cursor, (lab.at(12, 0)[0], cursor[1]))
    assert "25.875" in lab.text("#readout") and "22 to 27" in lab.text("#detail")


def test_rows_and_points_highlight_each_other_and_cells_edit(lab):
    lab.go("view=table").tap(lab.at(10, 26))
    assert lab.frame.locator("tr.chosen button").get_attribute("data-row") == "3"
    lab.page.get_by_label("X of point 2").fill("9")
    lab.page.keyboard.press("Tab")
    assert_fit(lab, [EIGHT[0], (9, 20), *EIGHT[2:]])
    assert lab.middle_of("[data-target=point]") == pytest.approx(lab.at(9, 20), abs=1)
    assert lab.page.evaluate("document.activeElement.ariaLabel") == "Y of point 2"


def test_a_redraw_may_take_away_the_field_being_typed_in(lab):
    lab.go("view=table").page.get_by_label("X of point 2").fill("9")
    lab.go("data=five&line=5,1")
    assert (lab.text("[role=alert]"), lab.stat("slope")) == ("", -2.5)


def test_numpy_is_fetched_only_for_ten_thousand_samples(lab):
    requests = []
    lab.page.on("request", lambda request: requests.append(request.url))
    lab.go("view=samples&data=eight&seed=1").press("Draw 100")
    lab.page.locator("#readout", has_text="100 samples").wait_for()
    assert not [url for url in requests if "numpy" in url]
    lab.press("Set up")
    lab.press("Draw 10,000")
    lab.page.locator("#status progress").wait_for()
    lab.page.locator("#readout", has_text="10,100 samples").wait_for()
    assert [url for url in requests if "numpy" in url]


def test_a_new_fragment_wins_over_a_write_that_races_it(lab):
    lab.page.evaluate(
        "location.hash = 'data=five'; document.querySelector('[data-key=squares]').click()"
    )
    lab.wait_for_stat("n", 5)
    assert lab.fragment == "data=five"


def test_many_changes_neither_flood_the_history_nor_lose_the_last(lab):
    lab.page.evaluate(
        """() => {
            const write = history.replaceState.bind(history);
            window.writes = 0;
            history.replaceState = (...parts) => (window.writes++, write(...parts));
        }"""
    )
    length = lab.page.evaluate("history.length")
    lab.page.evaluate(
        "for (let i = 0; i < 201; i++) document.querySelector('[data-key=squares]').click()"
    )
    lab.press("Sweep")
    lab.page.wait_for_url("**/*view=sweep&squares=0*")
    assert lab.page.evaluate("writes") < 100
    assert lab.page.evaluate("history.length") == length


def test_the_projector_switch_stays_in_view_as_the_type_grows(new_page, site_url):
    lab = Lab(new_page(**sized(1366, 768))).open(site_url)
    for name in ("Menu", "Projector"):
        lab.press(name)
    lab.page.wait_for_selector("html[data-ui=slide]")
    expect(lab.page.get_by_role("switch", name="Projector")).to_be_in_viewport()


def test_a_tap_on_a_small_panel_presses_nothing_that_moves_under_it(new_page, site_url):
    lab = Lab(new_page(**sized(360, 640))).open(site_url + "#lines=1,2;3,2;5,1;0,2&panels=lines")
    box = lab.box("[data-plot=panels]")
    lab.page.touchscreen.tap(box["x"] + box["width"] - 30, box["y"] + box["height"] - 4)
    lab.page.wait_for_selector("[data-key=best]")
    lab.at_rest()
    assert "line=0,2" in lab.fragment and "best=0" not in lab.fragment
