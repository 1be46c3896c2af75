import pytest
from scipy import stats

from regression_core import fit
from regression_core.clouds import cloud
from regression_core.inference import Estimate, slope_test
from regression_core.student_t import critical_t, two_sided_p


@pytest.mark.parametrize("n", [3, 4, 12, 539])
@pytest.mark.parametrize("r", [-0.9, 0.02, 0.5])
def test_agrees_with_scipy(n, r):
    xs, ys = cloud(n, r, 1)
    theirs = stats.linregress(xs, ys)
    slope, se = theirs.slope, theirs.stderr
    low, high = stats.t.interval(0.95, n - 2, slope, se)
    expected = slope, se, slope / se, theirs.pvalue, low, high, n - 2
    assert slope_test(fit(xs, ys)) == pytest.approx(expected, rel=1e-9, abs=0)


@pytest.mark.parametrize("df", [1, 2, 3, 10, 100, 537, 49_998])
def test_the_t_distribution_agrees_with_scipy(df):
    assert critical_t(df) == pytest.approx(stats.t.ppf(0.975, df), rel=1e-9)
    for t in (0, 1e-4, 0.5, 1, 1.7, 1.75, -2, 5, 30, 1e8):
        assert two_sided_p(t, df) == pytest.approx(2 * stats.t.sf(abs(t), df), rel=1e-9, abs=0)


def test_norris(reference_columns, certified):
    result = slope_test(fit(*reference_columns("nist/norris.csv", "x", "y")))
    assert result.se == pytest.approx(certified["Norris"]["slope_se"], rel=1e-12, abs=0)
    assert result.t**2 == pytest.approx(certified["Norris"]["f"], rel=1e-12)


@pytest.mark.parametrize(("xs", "ys"), [([], []), ([1, 2], [1, 3]), ([0.1] * 3, [1, 2, 3])])
def test_no_test_without_a_line_and_three_points(xs, ys):
    assert slope_test(fit(xs, ys)) is None


@pytest.mark.parametrize("ys", [[2, 4, 6], [5, 5, 5], [0.1, 0.2, 0.3], [100.1, 100.2, 100.3]])
def test_a_perfect_fit_has_no_t_or_p(ys):
    result = fit([1, 2, 3], ys)
    assert slope_test(result) == Estimate(
        result.slope, 0, None, None, result.slope, result.slope, 1
    )


def test_a_nearly_perfect_fit_has_both():
    result = slope_test(fit([1, 2, 3], [1, 2 + 1e-12, 3]))
    assert result.t > 1e11
    assert 0 < result.p < 1e-11
