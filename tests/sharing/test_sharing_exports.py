import csv
import io
import re
from xml.etree import ElementTree

import pytest

from app.sharing import recipes
from app.sharing.further_recipes import further_recipes
from app.sharing.results import results_text
from app.sharing.slide import slide_svg
from app.sharing.spreadsheet import csv_text, file_name
from app.views.registry import VIEWS
from tests.sharing.fake_outlet import opened, with_rows

UNDEFINED_FITS = ["pts=", "pts=1,1", "pts=1,1;1,2", "pts=1,2;3,2"]
MARKUP = "<img src=x>{}`a`&\uffff"
SHEETS = ["share", "qr", "export", "results", "check"]


def slide_texts(lab):
    root = ElementTree.fromstring(slide_svg(lab.state))
    return ["".join(text.itertext()) for text in root.iterfind(".//{*}text")]


def results(lab):
    return results_text(lab.state, lab.scene)


def saved_rows(lab):
    text = lab.act("sharing", "export").act("save", "csv").host.saved[file_name(lab.state.data)]
    assert text[0] == "\ufeff"
    return list(csv.reader(io.StringIO(text[1:])))


LEADS = {
    "fit": {"58.5", "Ŷ = −1.125 + 2.25X", "All 8 squares, joined into one"},
    "sweep": {"180.0", "Ŷ = 22.5 + 0X"},
    "split": {"0.675", "= 1 − 58.5 / 180.0"},
    "predict": {"21.375", "= −1.125 + 2.25 × 10"},
    "table": {"b = 2.25, a = −1.125"},
    "samples": {"No samples yet"},
    "test": {"0.012", "t = 2.25 / 0.637 = 3.53"},
    "check": {"3.12"},
    "groups": {"58.5", "common slope 2.25"},
    "logs": {"2.25", "r² = 0.675"},
}


@pytest.mark.parametrize("view", VIEWS)
def test_every_slide_stands_alone_with_its_answer_and_credit(view):
    lab = opened(f"view={view}&theme=dark&at=10")
    texts, svg = slide_texts(lab), slide_svg(lab.state)
    assert LEADS[view] <= set(texts)
    assert any("Muralidharan" in text for text in texts)
    assert svg.count("<clipPath") == 1 + bool(lab.scene.side or lab.scene.tally)
    assert "var(" not in svg
    assert "drag me" not in texts
    assert svg == slide_svg(lab.set("theme", "light").state)


@pytest.mark.parametrize("fragment", [*(f"mask=1&view={view}" for view in VIEWS), "best=0"])
def test_what_the_screen_withholds_is_withheld(fragment):
    lab = opened(fragment)
    answers = r"0\.822|0\.675|21\.375|= 54"
    if lab["view"] in ("fit", "sweep", "table"):  # the others are given these to work from
        answers += r"|58\.5|2\.25|1\.125"
    assert not re.search(answers, " ".join((*slide_texts(lab), results(lab))))


def test_a_slide_names_each_line_with_its_total():
    texts = slide_texts(opened("data=four&notation=b&line=0.5,1&lines=1.5,0.75"))
    assert {"1.000", "ŷ = x + 0.5", "least: 0.800", "best: ŷ = 1.20x + 0.00"} <= set(texts)
    assert any(text.endswith("ŷ = 0.75x + 1.5, sum 2.375") for text in texts)


@pytest.mark.parametrize("fragment", UNDEFINED_FITS)
@pytest.mark.parametrize("view", VIEWS)
def test_an_undefined_fit_exports_without_made_up_numbers(fragment, view):
    lab = opened(f"{fragment}&view={view}")
    words = " ".join((*slide_texts(lab), *(lab.act("sharing", s).text("dialog") for s in SHEETS)))
    assert not re.search(r"\b(None|nan|inf)\b", words)
    assert ("r is undefined" if lab.fit.line else "No line") in results(lab)
    assert all((row[2] == "") == (lab.fit.line is None) for row in saved_rows(lab)[1:])


def test_markup_in_a_name_stays_text():
    lab = with_rows(5, header=f"{MARKUP},b")
    assert f"X: {MARKUP[:-1]}" in slide_texts(lab)
    assert f"X: {MARKUP}" in results(lab)
    assert not any("<img" in lab.act("sharing", sheet).html("dialog") for sheet in SHEETS)


def test_results_use_the_course_notation():
    course_a, course_b = results(opened()), results(opened("data=four&notation=b"))
    for figure in ("SP = 54", "SS_X = 24", "σ̂_Y = 5.07", "r² = 0.675", "SS_residual = 58.5"):
        assert figure in course_a
    for figure in ("S_xy = 6", "x̄ = 2.5", "SSR = 7.2", "SSE = 0.8", "ŷ = 1.20x"):
        assert figure in course_b


def test_the_csv_works_out_each_point():
    header, *rows = saved_rows(opened("data=five"))
    assert header[1:] == ["Score after", "Predicted", "Residual", "Squared residual"]
    assert rows[2:4] == [["11", "24", "19", "5", "25"], ["11", "14", "19", "-5", "25"]]


@pytest.mark.parametrize("name", ["=1+1", "+1+A1", "-A1", "@SUM(A1)", " =A1", "a;=A1", '"=A1'])
def test_no_name_becomes_a_formula(name):
    lab = opened("pts=1,2;3,5")
    data = lab.state.data._replace(source=lab.state.data.source._replace(x_name=name, y_name=name))
    header = csv_text(data, "a")[1:].splitlines()[0]
    for delimiter in ",;":
        cells = next(csv.reader([header], delimiter=delimiter))
        assert not any(cell.strip(' "').startswith(tuple("=+-@")) for cell in cells)


def test_the_largest_table_is_saved_whole_and_opens_again():
    lab = with_rows(50_000)
    rows = saved_rows(lab)[1:]
    assert sum(float(row[4]) for row in rows) == pytest.approx(lab.fit.ss_residual, rel=1e-10)
    assert opened().act("paste", lab.host.saved[file_name(lab.state.data)]).pairs == lab.pairs


@pytest.mark.parametrize("count", [3, recipes.MOST_INLINE, 500])
def test_the_numpy_lines_reproduce_the_fit(count, tmp_path, monkeypatch, capsys):
    lab = with_rows(count, header='"größe, #1",b')
    saved_rows(lab)
    (tmp_path / file_name(lab.state.data)).write_bytes(
        lab.host.saved[file_name(lab.state.data)].encode()
    )
    monkeypatch.chdir(tmp_path)
    exec(recipes.numpy_lines(lab.state.data), {})
    fit, printed = lab.fit, list(map(float, capsys.readouterr().out.split()))
    assert printed == pytest.approx([fit.slope, fit.intercept, fit.ss_residual, fit.r])


def test_the_spreadsheet_formulas_cover_the_saved_rows():
    lab = opened()
    last = len(saved_rows(lab))
    assert f"=SLOPE(B2:B{last},A2:A{last})" in lab.act("sharing", "check").text("dialog")


def test_a_frame_never_claims_that_a_file_was_saved():
    lab = opened(is_in_iframe=True, is_sandboxed=True).act("sharing", "export")
    assert "may block saving" in lab.text("dialog")
    assert "If no file arrives" in lab.act("save", "png").text("dialog")


@pytest.mark.parametrize(
    ("link", "figures"),
    [
        ("view=test", ("0.637", "6.783", "3.1224", "12.46")),
        ("view=predict&bands=1&at=12", ("22.30", "34.30")),
        ("view=check&point=1", ("0.38541", "0.18396")),
        ("view=groups&data=penguin-bills", ("0.19989",)),
        ("view=groups&regroup=:4:2", (f"{56 / (166 / 7):.4f}",)),
    ],
)
def test_the_python_lines_reproduce_the_views_own_numbers(
    link, figures, tmp_path, monkeypatch, capsys
):
    lab = opened(link)
    data = lab.state.data
    (tmp_path / file_name(data)).write_text(csv_text(data, "a"), encoding="utf-8", newline="")
    monkeypatch.chdir(tmp_path)
    more = further_recipes(lab.state, lab.scene.readout, False)
    exec("\n".join([recipes.numpy_lines(data), *more.python]), {})
    printed = capsys.readouterr().out
    assert all(figure in printed for figure in figures), printed


def test_results_cover_the_further_numbers():
    assert "t(6) = 3.53, p = 0.012\n95% interval for β: 0.69 to 3.81" in results(opened(""))
    assert "MS 121.5, F 12.46" in results(opened("view=test&part=tables"))
    assert "h = 0.385, D = 0.184" in results(opened("view=check&point=1"))
    assert "Treatment: gap 3.00 (SE 0.43)" in results(opened("view=groups&data=scores"))
