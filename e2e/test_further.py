"""The further views by touch, on the built site."""

import pytest
from scipy import stats

from e2e.lab import PHONE, Lab


def test_a_student_tests_checks_and_groups_by_touch(new_page, site_url):
    page, fetched = new_page(**PHONE, service_workers="block"), []
    page.on("request", lambda request: fetched.append(request.url))
    lab = Lab(page).open(site_url)
    assert not [url for url in fetched if "further" in url]
    lab.open_view("Test").drag(lab.at(13, 30), lab.at(14, 20))
    xs, ys = [14, 11, 8, 10, 12, 8, 12, 10], [20, 20, 16, 26, 27, 16, 22, 23]
    lab.wait_for_stat("p", stats.linregress(xs, ys).pvalue)
    lab.press("Tables")
    page.locator("[data-key=cell][data-value=se-b]").tap()
    page.locator("#sentence", has_text="The fan turns").wait_for()

    lab.open_view("Check")
    assert lab.stat("leverage") == pytest.approx(1 / 8 + 3.375**2 / 29.875)

    lab.open_view("Groups").tap(lab.at(10, 26))
    page.select_option("select[name=group]", label="Group B")
    others = stats.linregress(xs[:3] + xs[4:], ys[:3] + ys[4:])
    lab.wait_for_stat("common-slope", others.slope)
    page.wait_for_function("location.hash.includes('regroup')")
    page.reload()
    assert lab.ready().stat("common-slope") == pytest.approx(others.slope)


def test_logs_straighten_the_mammals_in_every_view(new_page, site_url):
    lab = Lab(new_page(**PHONE)).open(f"{site_url}#data=mammals&view=logs")
    for name in ("Log of X", "Log of Y"):
        lab.press(name)
    lab.page.locator("#sentence", has_text="5.6 times").wait_for()
    assert lab.open_view("r²").stat("r2") == pytest.approx(0.9208, abs=5e-5)
