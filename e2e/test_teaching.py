"""A teacher writes a lesson with each kind of step, a phone plays it, and the hand-in is marked."""

import csv
import io
import zipfile

import pytest
from playwright.sync_api import expect

from e2e.lab import PHONE, Lab, sized
from e2e.test_access import AXE, violations
from e2e.test_layout import SCREENS, Inspection
from tests.teaching.week import WEEK, link_to


def field(lab, label):
    return lab.page.get_by_role("textbox", name=label, exact=True)


def add_step(lab, kind, text):
    lab.press("+ Picture")
    lab.press("Add as a step")
    field(lab, "Words").fill(text)
    lab.page.get_by_label("It asks for").select_option(kind)


def write_lesson(lab):
    page = lab.page
    for name in ("Learn", "Write a lesson"):
        lab.press(name)
    field(lab, "Lesson title").press_sequentially("Week 3")
    lab.press("+ Words alone")
    page.keyboard.type("Hello <b>class</b>")
    field(lab, "Presenter’s notes").fill("Smile")

    add_step(lab, "choice", "The slope is 1.20. Which way?")
    page.get_by_label("Students can").select_option("drag")
    expect(page.locator(".field-note.advice").first).to_contain_text("false for other points")
    lab.press("Make it live")
    expect(field(lab, "Words")).to_have_value("The slope is {b}. Which way?")
    field(lab, "Option A").fill("Up")
    field(lab, "Option B").fill("Down")
    lab.press("Set up a second picture")
    lab.press("Squares")
    lab.press("Use this picture")

    add_step(lab, "number", "Predict at 10.")
    page.get_by_role("button", name="+ Live number : Right answer").press("Enter")
    page.get_by_role("button", name="The prediction at X = 10").press("Enter")
    expect(field(lab, "Right answer")).to_be_focused()

    add_step(lab, "written", "Why square?")
    field(lab, "Model answer").fill("So that misses do not cancel.")
    add_step(lab, "poll", "How was it?")
    field(lab, "Option A").fill("Easy")
    field(lab, "Option B").fill("Hard")
    add_step(lab, "goal", "Make r negative.")
    field(lab, "Goal").fill("r < 0")


def play(phone):
    page = phone.page
    expect(page.locator(".words")).to_have_text("Hello <b>class</b>")
    expect(page.locator("#footnote")).to_contain_text("not part of this site")
    page.keyboard.press("PageDown")
    page.tap("[data-option=B]")
    page.tap("[data-option=A]")
    page.keyboard.press("PageDown")
    field(phone, "Answer").fill("12")
    phone.press("Check")
    page.keyboard.press("PageDown")
    field(phone, "Your answer").press_sequentially("They cancel")
    page.reload()
    expect(field(phone.ready(), "Your answer")).to_have_value("They cancel")
    for _ in range(2):
        page.keyboard.press("PageDown")
    page.tap("[data-option=B]")
    page.keyboard.press("PageDown")
    phone.drag(phone.at(4, 5), phone.at(4, 2))
    phone.drag(phone.at(1, 1), phone.at(1, 5))
    expect(page.locator(".words")).to_contain_text("You did it")
    phone.press("Finish")
    expect(page.locator("#dialog")).to_contain_text("2 of 3 right at the first try")
    phone.press("Hand it in")
    field(phone, "Your name").fill("Ada")
    return page.input_value("#copy-hand-in")


def test_a_lesson_is_written_played_and_marked(new_page, site_url):
    page = new_page(viewport={"width": 1366, "height": 768})
    page.add_init_script(path=AXE)
    lab = Lab(page).open(site_url + "#data=four")
    write_lesson(lab)
    page.reload()
    expect(field(lab.ready(), "Goal")).to_have_value("r < 0")
    preview = page.wait_for_selector("#lsq-lab-preview").content_frame()
    expect(preview.locator(".words")).to_contain_text("Make r negative.")
    lab.press("Projector")
    preview.wait_for_selector("html[data-ui=slide]")
    assert preview.evaluate("innerWidth") == 1920 and not violations(lab)
    page.get_by_role("button", name="Predict at 10.").click()
    expect(preview.locator(".words")).to_contain_text("Predict at 10.")
    lab.press("Give it out")
    link = page.input_value("#copy-link")
    with page.expect_download() as download:
        lab.press("Save as a file")
    lesson_file = download.value.path().read_bytes()

    hand_in = play(Lab(new_page(**PHONE)).open(link))

    with zipfile.ZipFile(export := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("Ada L_7/onlinetext.html", hand_in.replace("\n", "<br>"))
        archive.writestr("Bo M_8/onlinetext.html", hand_in[:-20])
    for name in ("Close", "Learn", "Mark hand-ins"):
        lab.press(name)
    page.wait_for_selector("html[data-dialog=marking]")
    page.set_input_files(
        "#file", {"name": "all.zip", "mimeType": "application/zip", "buffer": export.getvalue()}
    )
    expect(page.locator(".question").nth(2)).to_contain_text("They cancel")
    assert not violations(lab)
    with page.expect_download() as download:
        lab.press("Save the gradebook")
    ada, bo = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert (ada["From"], ada["Marks"], ada["Out of"]) == ("Ada L_7", "2", "3")
    assert "cut short" in bo["Status"]

    other = Lab(new_page(**sized(700, 495))).open(site_url).page
    other.set_input_files(
        "#file", {"name": "w.toml", "mimeType": "text/plain", "buffer": lesson_file}
    )
    expect(other.locator(".words")).to_contain_text("Hello <b>class</b> Show my notes")


def test_a_linked_lesson_fetches_nothing_from_another_host(new_page, site_url):
    text = 'title = "x"\n[[step]]\nlink = "csv=https://elsewhere.invalid/a.csv"\ntext = "x"'
    page = Lab(new_page()).open(f"{site_url}#{link_to(text)}").page
    expect(page.locator("#alert")).to_contain_text("cannot be opened")


@pytest.mark.parametrize("screen", SCREENS, ids=str)
def test_each_kind_of_step_fits(new_page, site_url, screen):
    page = Inspection(new_page, site_url, *screen)
    for step in range(1, 7):
        for answer in ("", "&answer=shown"):
            page.go(f"{link_to(WEEK)}&step={step}{answer}")
            page.lab.page.wait_for_selector(".guide")
            page.look(f"step {step}{answer}")
    assert not page.faults, "\n".join(page.faults)
