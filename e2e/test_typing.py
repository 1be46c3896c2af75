"""The By hand table under a keyboard and a finger: it types like a spreadsheet."""

from playwright.sync_api import expect

from e2e.lab import PHONE, PROJECTOR, Lab

STOP_TIMERS = """() => {
  const [real, held] = [setTimeout, []];
  window.setTimeout = (...timer) => held.push(timer);
  window.startTimers = () => {
    window.setTimeout = real;
    for (const timer of held) real(...timer);
  };
}"""


def cell(lab, axis, row):
    return lab.page.locator(f"tr:not([hidden]) [data-act=cell][data-key={axis}][data-row='{row}']")


def type_keys(lab, *pieces):
    for piece in pieces:
        (lab.page.keyboard.type if piece[0].isdigit() else lab.page.keyboard.press)(piece)


def test_a_table_is_typed_from_nothing_across_its_pages(new_page, site_url):
    lab = Lab(new_page(**PHONE)).open(site_url)
    lab.page.locator(".chooser").tap()
    lab.press("Start an empty table")
    for year in range(2016, 2030):
        type_keys(lab, str(year), "Tab", str(3 * (year - 2000)), "Tab" if year % 2 else "Enter")
    assert (lab.stat("n"), lab.stat("slope")) == (14, 3)
    expect(cell(lab, "x", 14)).to_be_focused()
    assert lab.domains()[0][0] > 2000
    type_keys(lab, "ArrowUp", "ArrowUp", "ArrowUp")
    expect(cell(lab, "x", 11)).to_be_focused()
    expect(cell(lab, "x", 11)).to_have_value("2027")
    lab.press("Show")
    lab.press("Copy the working")
    assert "\n14\t2029\t87\t" in lab.page.locator("#copy-working").input_value()


def test_a_tap_selects_a_cells_number_so_that_typing_replaces_it(new_page, site_url):
    lab = Lab(new_page(**PHONE)).open(f"{site_url}#data=five&view=table")
    cell(lab, "x", 0).tap()
    type_keys(lab, "2.5")
    cell(lab, "y", 1).tap()
    type_keys(lab, "7", "Enter")
    assert "edits=1:2.5,14;2:10,7" in lab.fragment


def test_a_refusal_stays_and_undo_takes_back_the_cell_being_typed(new_page, site_url):
    lab = Lab(new_page(**PROJECTOR)).open(f"{site_url}#data=five&view=table")
    cell(lab, "x", 0).click()
    type_keys(lab, "12", "ArrowDown", "1x", "Tab")
    expect(lab.page.locator("#alert")).to_contain_text("“1x” is not a number")
    expect(cell(lab, "x", 1)).to_be_focused()
    type_keys(lab, "Control+z")
    assert [cell(lab, "x", row).input_value() for row in (0, 1)] == ["12", "10"]
    type_keys(lab, "Control+z")
    expect(cell(lab, "x", 0)).to_have_value("13")


def test_the_table_follows_a_point_that_is_still_held(new_page, site_url):
    lab = Lab(new_page(**PHONE)).open(f"{site_url}#data=five&view=table")
    lab.hold(lab.at(13, 14), lab.at(14, 20))
    expect(cell(lab, "x", 0)).to_have_value("14")


def test_cells_pasted_into_the_blank_row_are_added(new_page, site_url):
    lab = Lab(new_page(**PHONE)).open(f"{site_url}#data=five&view=table")
    cell(lab, "x", 5).tap()
    lab.page.evaluate("""() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "20\\t3\\n21\\t4\\n");
      const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true });
      document.activeElement.dispatchEvent(paste);
    }""")
    assert lab.stat("n") == 7
    assert [cell(lab, "x", row).input_value() for row in (0, 5, 6)] == ["13", "20", "21"]


def test_a_double_tap_does_not_reach_what_its_first_tap_uncovered(new_page, site_url):
    lab = Lab(new_page(**PHONE)).open(f"{site_url}#data=five")
    lab.page.locator(".chooser").tap()
    clear = lab.page.get_by_role("button", name="Clear the plot")
    clear.tap(trial=True)  # waits until it is still, and may scroll it anywhere
    expect(lab.page.locator("#shield")).to_be_hidden()
    clear.evaluate("(button) => button.scrollIntoView({ block: 'start' })")
    lab.next_frame()
    box, plot = clear.bounding_box(), lab.box("#panel0")
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    assert plot["y"] < y < plot["y"] + plot["height"]
    lab.page.evaluate(STOP_TIMERS)  # so that the taps are a double one, however slow this machine
    for _ in range(2):
        lab.page.touchscreen.tap(x, y)
    lab.page.evaluate("startTimers()")
    expect(lab.page.locator("#shield")).to_be_hidden()
    assert lab.stat("n") == 0
    lab.page.touchscreen.tap(x, y)
    lab.wait_for_stat("n", 1)
