"""Choosing a language, what it downloads, and a teacher's own."""

import gzip
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.lab import PHONE, Lab
from lsq_lab.languages.reading import read_translation
from tests.languages.backwards import CODE, LANGUAGES

_LEFT_EDGES = """(selector) => {
    const texts = document.createTreeWalker(document.querySelector(selector), NodeFilter.SHOW_TEXT);
    const [range, edges] = [document.createRange(), []];
    while (texts.nextNode()) {
        for (const { index } of texts.currentNode.data.matchAll(/[0-9=−×+]/g)) {
            range.setStart(texts.currentNode, index);
            range.setEnd(texts.currentNode, index + 1);
            edges.push([texts.currentNode.data[index], range.getBoundingClientRect().left]);
        }
    }
    return edges;
}"""


def said(code, message):
    return read_translation(LANGUAGES / f"{code}.po").messages[message]


def opened(new_page, url, **options):
    page, fetched = new_page(**PHONE, **options), []
    page.on("request", lambda request: fetched.append(request.url))
    return Lab(page).open(url), fetched


@pytest.mark.parametrize(("locale", "code"), [("es-AR", "es"), ("fr-CA", "fr"), ("hi-IN", "hi")])
def test_the_language_follows_the_browser_from_the_first_picture_on(
    new_page, site_url, site_dir, locale, code
):
    page, held, fetched = new_page(**PHONE, locale=locale), [], []
    page.on("request", lambda request: fetched.append(request.url))
    page.route("**/pyscript.*.js", lambda route: held.append(route))
    page.goto(site_url, wait_until="commit")
    expect(page.locator("#readout")).to_contain_text(said(code, "Sum of squared residuals"))
    expect(page.locator("#first-picture")).to_contain_text(said(code, "Score before"))
    assert (
        page.get_attribute("html", "lang") == code
        and page.get_attribute("html", "data-state") == "loading"
    )
    page.unroute_all()
    lab = Lab(page).ready()
    lab.drag(lab.at(13, 30), lab.at(13, 20))
    assert ("," in lab.text("#readout")) == (code != "hi") and "lang" not in lab.fragment
    (own,) = {url.removeprefix(site_url) for url in fetched if url.endswith(".json")}
    assert len(gzip.compress(Path(site_dir, own).read_bytes())) < 30_000
    lab.press(said(code, "Learn"))
    lab.press(said(code, "The line"))
    expect(page.locator(".guide")).to_contain_text(said(code, "A line is two numbers"))


def test_spanish_has_a_decimal_point_where_the_country_writes_one(new_page, site_url):
    lab, _ = opened(new_page, site_url, locale="es-PE")
    assert said("es", "Sum of squared residuals") in lab.text("#readout")
    assert "58.5" in lab.text("#readout")
    lab.go("lesson=real-slope").press(said("es", "Learn"))
    expect(lab.page.locator("#dialog")).to_contain_text(said("es", "The line"))


def test_english_downloads_no_language_and_the_menu_changes_it_without_loss(new_page, site_url):
    lab, fetched = opened(new_page, site_url, locale="de-DE")
    page = lab.page
    page.set_input_files(
        "#file",
        {"name": "me.csv", "mimeType": "text/csv", "buffer": b"kilos,pulse\n61,70\n72.5,81\n90,77"},
    )
    lab.wait_for_stat("n", 3)
    lab.open_view("By hand").press("Menu")
    expect(page.locator("#dialog")).to_contain_text("model-translated, and not yet checked")
    assert not [url for url in fetched if url.endswith(".json")]
    page.select_option("select[name=language]", "fr")
    page.wait_for_selector("html[lang=fr][data-state=ready]")
    cell = page.locator("input.number[data-key=x][data-row='1']")
    expect(cell).to_have_value("72,5")
    cell.fill("72,125")
    cell.press("Enter")
    page.wait_for_function("location.hash.includes('72.125,81')")
    assert "me.csv" in lab.text("#bar") and "lang" not in lab.fragment
    page.evaluate("location.hash = 'data=five&lang=es'")
    page.wait_for_selector("html[lang=es][data-state=ready]")
    assert lab.stat("n") == 5


def test_a_language_that_cannot_be_fetched_leaves_english(new_page, site_url):
    page = new_page(**PHONE)
    page.route("**/*.json", lambda route: route.abort())
    assert "Sum of squared residuals" in Lab(page).open(site_url + "#lang=es").text("#readout")


def test_the_chosen_language_works_offline(new_page, site_url, site_dir):
    page = new_page("allow", **PHONE, locale="es-ES")
    lab, files = (
        Lab(page).open(site_url),
        [f"extras/{path.name}" for path in site_dir.glob("extras/es-[a-z]*.json")],
    )
    page.evaluate(
        """async (files) => {
            for (const file of files) {
                while (!(await caches.match(file, { ignoreVary: true }))) {
                    await new Promise((next) => setTimeout(next, 100));
                }
            }
        }""",
        files,
    )
    page.context.set_offline(True)
    page.reload()
    lab.ready().go("lesson=line")
    expect(page.locator(".guide")).to_contain_text(said("es", "A line is two numbers"))


def test_a_teachers_right_to_left_language_keeps_equations_and_plots_left_to_right(
    new_page, backwards_url
):
    lab, _ = opened(new_page, f"{backwards_url}#lang={CODE}&data=five")
    page = lab.page
    assert page.get_attribute("html", "dir") == "rtl"
    lab.drag(lab.at(13, 14), lab.at(14, 14))
    assert "edits=1:14,14" in lab.fragment
    for link, selector, formula in (
        ("data=five", ".aside", r"=4650−250"),
        ("lesson=line&step=2&answer=shown", ".words", r"2=3\+1"),
    ):
        lab.go(link).at_rest()
        expect(page.locator(selector)).to_contain_text("=")
        edges = page.evaluate(_LEFT_EDGES, selector)
        start, end = re.search(formula, "".join(letter for letter, _ in edges)).span()
        lefts = [left for _, left in edges[start:end]]
        assert lefts == sorted(lefts), link
