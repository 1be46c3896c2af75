"""Sharing and taking results away, as they happen in a browser."""

import io
import re
import zlib
from pathlib import Path
from xml.etree import ElementTree

import zxingcpp
from PIL import Image, ImageColor

from app.drawing.palette import palette
from e2e.lab import PHONE, Lab, sized

AXE = Path(__file__).parent.parent / "node_modules" / "axe-core" / "axe.min.js"
SHEETS = {
    "share": ("Share",),
    "qr": ("Share", "Show a QR code"),
    "export": ("Save or print",),
    "results": ("Save or print", "Results as text"),
    "check": ("Save or print", "Check it yourself"),
}


def open_dialog(lab, name):
    lab.page.keyboard.press("Escape")
    for label in ("Menu", *SHEETS[name]):
        lab.press(label)
    lab.page.wait_for_selector(f"html[data-dialog={name}]", state="attached")


def scanned(lab):
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(lab.page.screenshot())))
    return code.text


def saved(lab, label):
    with lab.page.expect_download() as download:
        lab.press(label)
    return Path(download.value.path()).read_bytes()


def test_the_code_on_a_projector_puts_the_picture_on_a_phone(new_page, site_url):
    lab = Lab(new_page(**sized(1024, 768))).open(f"{site_url}?token=secret&ui=slide&theme=dark")
    lab.drag(lab.at(13, 30), lab.at(14, 15))
    lab.page.keyboard.press("q")
    lab.page.wait_for_selector(".qr")
    link = scanned(lab)
    assert link == lab.text(".address")
    assert "secret" not in link
    assert lab.box(".qr path")["height"] > 768 * 0.6
    assert "Phones cannot reach" in lab.text("#dialog")

    phone = Lab(new_page(**PHONE)).open(link)
    assert phone.stat("slope") == lab.stat("slope") != 2.25
    assert phone.domains() == lab.domains()
    assert phone.page.locator("html").get_attribute("data-ui") == "full"

    points = ";".join(f"{k * 7919 % 1000},{k * k % 977}" for k in range(230))
    open_dialog(lab.go(f"ui=slide&pts={points}"), "qr")
    assert "dense" in lab.text("#dialog")
    assert phone.go(scanned(lab).partition("#")[2]).stat("slope") == lab.stat("slope")


def test_copying_and_saving_need_no_clipboard_api(new_page, site_url):
    page = new_page(color_scheme="dark")
    page.add_init_script("delete Navigator.prototype.clipboard")  # as over plain http
    lab = Lab(page).open(f"{site_url}?token=secret#pts=1,1;2,3;3,3;4,5&x=<b>größe</b>")
    open_dialog(lab, "share")
    lab.press("Copy link")
    assert "Copied" in lab.text("#dialog")
    link = page.input_value("#copy-link")
    assert link.startswith(f"{site_url}#")
    for label in ("Close", "Points from a link", "Paste or type"):
        page.get_by_role("button", name=label).click()
    page.keyboard.press("ControlOrMeta+V")
    assert page.input_value("#pasted") == link

    open_dialog(lab, "export")
    assert saved(lab, "Save CSV").startswith("\ufeff<b>größe</b>,Y,Predicted".encode())
    words = list(ElementTree.fromstring(saved(lab, "Save SVG")).itertext())
    assert {"Ŷ = 0.00 + 1.20X", "X: <b>größe</b>"} <= set(words)
    picture = Image.open(io.BytesIO(saved(lab, "Save PNG"))).convert("RGB")
    counts = {colour: count for count, colour in picture.getcolors(1 << 24)}
    assert picture.size == (3840, 2160)
    assert max(counts, key=counts.get) == (255, 255, 255)
    assert counts[ImageColor.getrgb(palette(dark=False)["best"])] > 20_000


def pdf_colours(pdf):
    """The colours in which a PDF strokes its lines."""
    streams = re.findall(rb"FlateDecode[^>]*>>\s*stream\r?\n(.*?)endstream", pdf, re.DOTALL)
    drawing = b"".join(zlib.decompressobj().decompress(stream) for stream in streams)
    found = re.findall(rb"([\d.]+) ([\d.]+) ([\d.]+) RG", drawing)
    return {"#" + bytes(round(float(part) * 255) for part in colour).hex() for colour in found}


def test_the_browsers_own_print_gives_one_light_page(new_page, site_url):
    lab = Lab(new_page(**PHONE, color_scheme="dark")).open(f"{site_url}#view=sweep&theme=dark")
    box, pdf = lab.box("[data-plot=scatter]"), lab.page.pdf(print_background=True)
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 1
    assert {palette(dark=False)[role] for role in ("steered", "miss")} <= pdf_colours(pdf)
    assert not pdf_colours(pdf) & {palette(dark=True)[role] for role in ("paper", "grid")}
    assert lab.page.locator("#paper").count() == 0
    assert lab.box("[data-plot=scatter]") == box


def test_every_dialog_fits_and_has_no_axe_violation(new_page, site_url):
    lab = Lab(new_page(**sized(320, 568), reduced_motion="reduce")).open(site_url)
    lab.page.evaluate(AXE.read_text(encoding="utf-8"))
    for name in SHEETS:
        open_dialog(lab, name)
        body = lab.page.locator(".dialog-body")
        assert body.evaluate("(body) => body.scrollWidth <= body.clientWidth"), name
        for scheme in ("dark", "light"):
            lab.page.emulate_media(color_scheme=scheme)
            violations = lab.page.evaluate("axe.run('#dialog').then((found) => found.violations)")
            assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == [], name
