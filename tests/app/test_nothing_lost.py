"""What a student made is kept, what they removed is not passed on, and a slip changes nothing."""

import io

import openpyxl
import pytest

from app.session.gestures import Pointer
from app.sharing.links import shared_link
from app.state.act import Act
from tests.fake_host import Driver, FakeHost

TABLE = b"hours,score,sleep\n2,61,8\n5,74,7\n8,83,6\n9,80,5\nTotal,298,26\n1,n/a,9\n4,77.125,4\n"


def own_table():
    return Driver().open_file(TABLE).act("column", "0", "x").act("column", "1", "y")


@pytest.mark.parametrize(
    "change",
    [
        lambda driver: driver.remove(4),
        lambda driver: driver.type("y", 4, "70"),
        lambda driver: driver.act("clear"),
        lambda driver: driver.act("clear").tap(5, 70).act("swap"),
    ],
)
@pytest.mark.parametrize("opened", [own_table, lambda: Driver("pts=1,1;2,2;3,4;4,3;5,77.125")])
def test_a_link_holds_only_what_its_sender_sees(opened, change):
    driver = change(opened())
    for link in (driver.host.fragment, shared_link("", driver.state).partition("#")[2]):
        assert "77.125" not in link
        assert Driver(link).pairs == driver.pairs
        assert not any(77.125 in pair for pair in Driver(link).act("reset").pairs)
    assert driver.reloaded().pairs == driver.pairs


def test_listed_points_can_be_reset_after_a_reload_by_the_one_who_edited_them():
    again = Driver("pts=1,1;2,2;3,4&x=Dose").remove(2).act("swap").reloaded()
    assert again.state.data.title == "Points from a link (edited)"
    assert again.act("reset").pairs == [(1, 1), (2, 2), (3, 4)]
    assert again.remove(2).go("pts=1,1;2,2&x=Other").state.data.names == ("Other", "")


def test_corrections_outlast_other_columns_other_data_and_a_reload():
    driver = own_table().type("x", 0, "3").type("y", 1, "75").remove(2).act("add")
    corrected = driver.pairs
    driver.act("column", "2", "y")
    assert driver.pairs == [(3, 8), (5, 7), (9, 5), (1, 9), (4, 4)]
    later = driver.act("data", "five").reloaded().act("own-data").act("column", "1", "y")
    assert (later.pairs, later.state.data.title) == (corrected, "class.csv (edited)")
    assert later.act("reset").pairs == own_table().pairs


def test_the_readers_notes_outlast_a_reload_and_name_the_same_rows():
    driver = own_table()
    for each in (driver, again := driver.reloaded()):
        each.act("column", "2", "x").act("dialog", "reading")
    assert driver.text("dialog") == again.text("dialog") and "row 7" in again.text("dialog")


def test_a_dropped_row_is_seen_and_comes_back_in_a_tap():
    driver = Driver().open_file(
        b"Student,Mid,Final\nPoints Possible,100,100\nA,61,66\nB,72,70\nC,55,62"
    )
    assert "Points Possible" in driver.text("source") and driver.fit.n == 3
    (guess,) = driver.state.data.source.table.guesses
    assert driver.type("y", 0, "67").act("reread", guess.key).reloaded().pairs[:2] == [
        (100, 100),
        (61, 67),
    ]


def test_a_cleared_table_is_still_on_the_menu():
    driver = own_table()
    pairs = driver.pairs
    assert driver.act("clear").reloaded().act("own-data").pairs == pairs


def test_springs_leave_the_students_line_to_come_back_to():
    for way_back in ("undo", "springs"):
        driver = Driver("line=10,1").act("springs")
        assert driver.stat("ss-line") == 58.5
        assert driver.act(way_back).stat("ss-line") == 128


@pytest.mark.parametrize("view", ["sweep", "split"])
def test_undo_during_play_leaves_a_view_that_plays_again(view):
    driver = Driver(f"view={view}").drag((13, 30), (14, 20))
    driver.session.act(Act("play"))
    driver.session.tick(0.5)
    assert "Pause" not in driver.act("undo").text("controls")
    assert driver.act("play")["slope" if view == "sweep" else "morph"] in (2.25, 1)


@pytest.mark.parametrize("link", ["lesson=week-9&step=2", "data=week-9&view=sweep"])
def test_what_this_release_lacks_is_looked_for_and_its_link_is_kept(link):
    driver = Driver(link).act("dismiss").act("dialog", "menu")
    assert (driver.host.upgrades, driver.host.fragment) == (1, link)


def test_a_stray_or_double_tap_adds_nothing_until_that_is_asked_for():
    driver = Driver().tap(7, 33)
    assert driver.fit.n == 8 and "Add a point at (7, 33)" in driver.text("sentence")
    assert driver.tap(7, 33).fit.n == 8 and "Add a point" not in driver.text("sentence")
    assert driver.tap(7, 33).act("add-offered").act("add-offered").pairs[8:] == [(7, 33)]


def test_a_point_is_added_where_the_tap_was_on_equal_scales():
    driver = Driver("misses=perpendicular")
    x = round(driver.scene.scatter.axes.x_domain[1] - 0.5)
    assert x > 15 and driver.tap(x, 15).act("add-offered").pairs[-1] == (x, 15)


def swiped(driver, spot, across, down, kind):
    px, py = driver.at(*spot)
    is_held = driver.gestures.press(1, 0, px, py, kind)
    driver.gestures.move(1, px + across, py + down)
    driver.gestures.release(1)
    return is_held


def test_a_wobbling_tap_moves_nothing():
    driver = Driver()
    swiped(driver, (13, 30), 4, 4, Pointer.FINGER)
    assert driver.pairs[0] == (13, 30) and "Remove" in driver.text("sentence")
    swiped(driver, (13, 30), 4, 4, Pointer.MOUSE)
    assert driver.pairs[0] != (13, 30)


def test_a_swipe_over_a_crowd_in_a_page_scrolls_unless_its_point_was_chosen():
    driver = Driver("data=galton")
    spot = driver.pairs[400]
    assert not swiped(driver, spot, 3, 60, Pointer.FINGER_IN_A_PAGE)
    assert not driver.state.data.is_edited
    swiped(driver, spot, 0, 0, Pointer.FINGER_IN_A_PAGE)
    assert swiped(driver, spot, 3, 60, Pointer.FINGER_IN_A_PAGE) and driver.state.data.is_edited
    swiped(driver.act("reset"), spot, 60, 3, Pointer.FINGER_IN_A_PAGE)
    assert driver.state.data.is_edited


@pytest.mark.parametrize("link", ["data=scores&at=10", "pts=1,1;2,2;3,3&at=2"])
def test_predicts_dot_moves_the_cursor_and_not_a_point_beneath_it(link):
    driver = Driver(f"{link}&view=predict")
    x = driver["at"]
    driver.drag((x, driver.fit.line.predict(x)), (x + 1, driver.fit.line.predict(x)))
    assert driver["at"] == x + 1 and not driver.state.data.is_edited


def domains(driver):
    return driver.state.data.x_domain, driver.state.data.y_domain


def test_axes_come_back_after_a_typo_or_an_outlier():
    usual = domains(Driver())
    assert domains(Driver().type("y", 0, "300").reloaded().type("y", 0, "30")) == usual
    assert domains(Driver().act("outlier")) != usual
    assert domains(Driver().act("outlier").act("remove")) == usual
    assert domains(Driver("axes=6,15,0,70").type("x", 1, "11.5"))[1] == (0, 70)


def test_the_axes_can_be_fitted_and_that_undone():
    driver = Driver("axes=0,100,0,500").act("fit-axes")
    assert domains(driver) == domains(Driver())
    assert domains(driver.act("undo")) == ((0, 100), (0, 500))


def test_corrections_stay_with_their_sheet():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for sheet in (book.active, book.create_sheet("B")):
        for row in (("x", "y"), (1, 2), (3, 9), (5, 25)):
            sheet.append(row)
    book.save(file)
    driver = Driver().open_file(file.getvalue(), "book.xlsx").act("sheet", "1").type("y", 2, "10")
    assert driver.act("sheet", "0").pairs[2] == (5, 25)
    assert driver.act("sheet", "1").pairs[2] == (5, 10)
    assert driver.open_file(file.getvalue(), "book.xlsx").act("sheet", "1").pairs[2] == (5, 25)


@pytest.mark.parametrize("name", ["of+hours", "%23+of+hours"])
def test_a_count_keeps_its_mark_and_its_links(name):
    host = FakeHost()
    host.files["a.csv"] = b"# of hours,score\n1,2\n3,9\n5,25"
    assert Driver(f"csv=a.csv&x=score&y={name}", host=host).state.data.names[1] == "# of hours"
