"""Groups and names: from a file, through the view, into links, kept tables and exports."""

import csv
import io
from random import Random

import pytest
from scipy import stats

from app.session.keys import press_key
from app.sharing.links import shared_link
from app.sharing.spreadsheet import csv_text
from app.state.act import Act
from tests.fake_host import Driver

TRIAL = (
    b"Arm,Score\nTreatment,19\ncontrol ,12\nControl,15\nTreatment,24\nControl,18\nTreatment,20\n"
)
CLASS = (
    b"Name,Hours,Mark,House,Sex\nAnn,1,4,Red,F\nBo,2,7,Red,M\n=Cy,3,8,Red,F\nDi,1,9,Blue,M\n"
    b'Ed,4,13,Blue,F\nFlo,5,16,Blue,M\nGus,2,2,"Tan,;:~1",F\nHal,6,9,"Tan,;:~1",M\nIda,3,9,,F\n'
)


def groups_of(driver):
    grouping = driver.state.data.tags.chosen(driver.fit.n)
    return [("", *grouping.groups)[member] for member in grouping.members]


def shared(driver):
    return Driver(shared_link("", driver.state)[1:])


def test_a_control_and_treatment_file_gives_the_pooled_t_test():
    driver = Driver().open_file(TRIAL)
    assert (driver.stat("intercept"), driver.stat("slope")) == (15, 6)
    assert "Treatment is 6.00 higher than control" in driver.text("sentence")
    for each in (driver.reloaded(), shared(driver)):
        assert {"control (0)", "Treatment (1)"} <= {
            mark.text for mark in each.scene.scatter.axes.backdrop
        }
    expected = stats.ttest_ind([19, 24, 20], [12, 15, 18])
    assert driver.act("view", "test").stat("p") == pytest.approx(expected.pvalue)


def test_a_point_of_two_groups_is_always_in_one():
    driver = Driver().open_file(TRIAL).drag((1, 24), (0.3, 24))
    assert driver.pairs[3] == (0, 24)
    press_key(driver.session, "ArrowRight", "point")
    assert driver.pairs[3] == (1, 24)


def test_the_baseline_is_coded_0_whatever_the_alphabet_says():
    driver = Driver().open_file(b"id,Arm,Y\n1,drug,5\n2,placebo,1\n3,drug,7\n4,placebo,3\n")
    assert driver.stat("slope") == 4


def test_spellings_of_one_group_are_one_and_a_third_group_is_named():
    spelled = "g,y\nCafé,1\nCafe\u0301,2\nＣafé.,3\nTea,7\n"
    assert Driver().open_file(spelled.encode()).stat("slope") == 5
    assert "“Tea”, “Tee”" in Driver().open_file(f"{spelled}Tee,8\n".encode()).alert


def test_the_penguins():
    driver = Driver("data=penguins&x=Bill+length+(mm)&y=Bill+depth+(mm)&view=groups&by=Species")
    assert [driver.stat("slope"), driver.stat("common-slope")] == pytest.approx(
        [-0.08502, 0.19989], abs=5e-6
    )
    assert "Simpson’s paradox" in driver.text("sentence")
    listed = driver.act("model", "2").text("detail")
    assert all(f"slope {slope}" in listed for slope in ("0.179", "0.222", "0.205"))


def test_the_simulated_treatment_is_near_the_studys():
    driver = Driver("data=scores&view=groups")
    assert [driver.stat("common-slope"), driver.stat("ss-line")] == pytest.approx(
        [0.78357, 13103], rel=2e-3
    )
    assert "273 points" in driver.text("detail") and "gap 3.00 (SE 0.43)" in driver.text("detail")
    assert Driver("data=scores&x=Treatment&y=Endline+score").stat("slope") == pytest.approx(
        2.69, abs=0.01
    )


def test_the_sum_only_shrinks_as_the_lines_part():
    driver = Driver("data=penguin-bills&view=groups&model=one")
    totals = [driver.stat("ss-line")]
    assert totals[0] == pytest.approx(driver.stat("ss-residual"))
    driver.session.act(Act("model", "2"))
    while driver.state.motion:
        driver.session.tick(0.1)
        totals.append(driver.stat("ss-line"))
    assert len(totals) > 10 and totals == sorted(totals, reverse=True)
    assert "model=separate" in driver.host.fragment


def test_a_drag_gives_what_a_fresh_fit_gives():
    driver = Driver("data=penguin-bills&view=groups")
    driver.hold(driver.pairs[5], (58, 21))
    held = driver.stat("ss-line"), driver.stat("common-slope")
    driver.gestures.release(1)
    assert (driver.reloaded().stat("ss-line"), driver.stat("common-slope")) == held


@pytest.mark.parametrize("seed", range(30))
def test_groups_stay_with_their_points_through_anything(seed):
    chance, driver = (
        Random(seed),
        Driver(
            ("data=eight", "data=scores", "pts=1,1;2,3;3,2;4,6;5,5;0,2")[seed % 3] + "&view=groups"
        ),
    )
    if seed % 2:
        driver.open_file(CLASS)
    for _ in range(7):
        before, index = groups_of(driver), chance.randrange(driver.fit.n)
        match chance.choice(["move", "move", "remove", "add", "log", "swap", "undo"]):
            case "move":
                after = groups_of(driver.act("select", row=index).act("regroup", "2"))
                assert after[:index] + after[index + 1 :] == before[:index] + before[index + 1 :]
            case "remove":
                assert groups_of(driver.remove(index)) == before[:index] + before[index + 1 :]
            case "log":
                driver.act("log", chance.choice(["", "x", "xy"]))
            case other:
                driver.act(other)
        for again in (driver.reloaded(), shared(driver)):
            assert not again.alert and groups_of(again) == groups_of(driver)
            assert again.stat("ss-line") == pytest.approx(driver.stat("ss-line"))


def test_a_move_is_undone_and_outlasts_other_columns():
    driver = Driver("view=groups").open_file(CLASS).tap(1, 4).act("regroup", "1")
    assert groups_of(driver)[0] == "Blue" and "(edited)" in driver.state.data.title
    assert groups_of(driver.reloaded().act("column", "1", "x").act("column", "0", "y"))[0] == "Blue"
    assert groups_of(driver.act("undo"))[0] == "Red"


def test_a_link_holds_only_the_groups_on_screen_and_names_only_when_asked():
    driver = Driver().open_file(CLASS)
    assert not any(word in driver.host.fragment for word in ("Red", "Ann", "Sex", "members"))
    link = driver.act("view", "groups").host.fragment
    assert "Red" in link and "Ann" not in link and "Sex" not in link
    names = shared(
        shared(driver.set("with-names", "1")).set("with-names", "0")
    ).state.data.tags.names
    assert names[:3] == ("Ann", "Bo", "=Cy") == driver.reloaded().state.data.tags.names[:3]


def test_a_point_with_no_group_is_reported():
    assert "1 grey point has no group" in Driver("view=groups").open_file(CLASS).text("sentence")


def test_the_csv_has_groups_and_names_as_text():
    rows = list(csv.reader(io.StringIO(csv_text(Driver().open_file(CLASS).state.data, "a"))))
    assert [row[5:] for row in rows[0:4:3]] == [
        ["Group number", "House", "Name"],
        ["2", "Red", "'=Cy"],
    ]


@pytest.mark.parametrize(
    ("link", "key"),
    [
        ("data=penguins&by=Island", "by"),
        ("pts=1,1;2,2&groups=a,b&members=13", "members"),
        ("pts=1,1;2,2&members=12", "groups"),
        ("pts=1,1;2,2&names=a", "names"),
        ("data=scores&regroup=Treatment:540:1", "regroup"),
        ("log=z", "log"),
    ],
)
def test_a_bad_link_names_its_key(link, key):
    assert f"“{key}”" in Driver(link).alert


@pytest.mark.parametrize(
    ("members", "model", "said"),
    [
        ("11112", "separate", "1 point, no slope of its own"),
        ("11133", "parallel", "no points"),
        ("11111", "parallel", "Tap a point, then choose Group B"),
    ],
)
def test_thin_groups_get_a_true_sentence(members, model, said):
    driver = Driver(
        f"pts=1,1;2,3;3,2;4,6;5,5&groups=A,B,C&members={members}&view=groups&model={model}"
    )
    assert said in driver.text("detail") + driver.text("sentence")
