"""The address and the tab's history, when the browser is awkward about them."""

from playwright.sync_api import expect

from e2e.lab import PHONE, Lab

REFUSE_WRITES = """() => {
    history.replaceState = () => { throw new DOMException("Too many", "SecurityError"); };
}"""


def open_large_table(lab, count):
    rows = "".join(f"{row % 89},{row * row % 97}\n" for row in range(count))
    file = {"name": "large.csv", "mimeType": "text/csv", "buffer": f"x,y\n{rows}".encode()}
    lab.page.set_input_files("#file", file)
    lab.wait_for_stat("n", count)


def test_back_and_forward_each_find_their_own_large_table(new_page, site_url):
    lab = Lab(new_page(**PHONE)).open(site_url)
    open_large_table(lab, 5001)
    open_large_table(lab.go("data=five"), 5002)
    lab.page.go_back()
    lab.wait_for_stat("n", 5001)
    lab.page.go_forward()
    lab.wait_for_stat("n", 5002)


def test_a_refused_write_loses_nothing_and_is_tried_again(new_page, site_url):
    lab = Lab(new_page(**PHONE)).open(site_url)
    lab.page.evaluate(REFUSE_WRITES)
    lab.drag(lab.at(13, 30), lab.at(14, 20))
    expect(lab.page.locator("#alert")).to_be_empty()
    lab.page.evaluate("delete history.replaceState")
    lab.page.wait_for_function("location.hash.includes('edits=1:14,20')")
