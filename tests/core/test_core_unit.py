"""Tests, intervals, influence and groups: the curriculum's figures, NIST's, and statsmodels'."""

from random import Random

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import stats

from regression_core import Sums, fit, groups
from regression_core.inference import anova, intercept_test, margins, slope_test, typical_residual
from regression_core.influence import influence, normal_scores
from regression_core.sampling import middle_share
from regression_core.student_t import critical_t, density

XS, YS = [13, 11, 8, 10, 12, 8, 12, 10], [30, 20, 16, 26, 27, 16, 22, 23]


def as_printed(values, *figures):
    places = (len(figure.partition(".")[2]) for figure in figures)
    assert [f"{value:.{at}f}" for value, at in zip(values, places, strict=True)] == list(figures)


def fits_by(xs, ys, members):
    rows = list(zip(xs, ys, members, strict=True))
    parts = ([row[:2] for row in rows if row[2] == group] for group in sorted(set(members)))
    return [fit(*zip(*part, strict=True)) for part in parts]


def test_the_eight_students():
    best = fit(XS, YS)
    test = slope_test(best)
    as_printed(
        [typical_residual(best), *test[1:6]],
        "3.1225",
        "0.63738",
        "3.530",
        "0.01237",
        "0.690",
        "3.810",
    )
    as_printed([intercept_test(best).se, anova(best).f], "6.78291", "12.462")
    ends = [best.line.predict(12) + side * reach for reach in margins(best, 12) for side in (-1, 1)]
    as_printed(ends, "22.301", "29.449", "17.440", "34.310")
    as_printed(influence(best.sums, 13, 30)[:2], "0.38542", "0.18397")


def test_the_whole_study(reference_columns):
    xs, ys, treated = reference_columns(
        "mindspark/mindspark.csv", "baseline", "endline", "treatment"
    )
    means, fits = fit(treated, ys), fits_by(xs, ys, treated)
    as_printed(
        [*map(means.line.predict, (0, 1)), *slope_test(means)[:3]],
        "15.993",
        "18.684",
        "2.69154",
        "0.50111",
        "5.371",
    )
    found = [
        *groups.gap(fits, 0, 1)[:2],
        groups.common_slope(fits),
        groups.parallel(fits).ss_residual,
    ]
    as_printed(found, "3.00145", "0.42652", "0.78357", "13103")


def test_norris_to_twelve_digits(reference_columns, certified):
    best = fit(*reference_columns("nist/norris.csv", "x", "y"))
    found = {
        "slope_se": slope_test(best).se,
        "intercept_se": intercept_test(best).se,
        "residual_sd": typical_residual(best),
        "ms_residual": anova(best).ms_residual,
        "f": anova(best).f,
    }
    assert found == pytest.approx(
        {name: certified["Norris"][name] for name in found}, rel=1e-12, abs=0
    )


def random_points(chance, count):
    scale, shift, slope = 10 ** chance.uniform(-3, 3), chance.uniform(-20, 20), chance.gauss(0, 1)
    xs = [(shift + chance.gauss(0, 1)) * scale for _ in range(count)]
    return xs, [slope * x / scale + chance.gauss(5, 1) for x in xs]


@pytest.mark.parametrize("seed", range(25))
def test_one_line_agrees_with_statsmodels(seed):
    chance = Random(seed)
    xs, ys = random_points(chance, chance.randint(4, 60))
    level, best, theirs = (
        chance.choice((0.8, 0.9, 0.95, 0.99)),
        fit(xs, ys),
        sm.OLS(ys, sm.add_constant(xs)).fit(),
    )
    for row, test in enumerate((intercept_test(best, level), slope_test(best, level))):
        expected = (
            theirs.params,
            theirs.bse,
            theirs.tvalues,
            theirs.pvalues,
            *theirs.conf_int(1 - level).T,
        )
        assert test[:6] == pytest.approx([column[row] for column in expected], rel=1e-7)
    assert anova(best) == pytest.approx(
        (theirs.ess, theirs.ssr, theirs.df_resid, theirs.scale, theirs.fvalue), rel=1e-7
    )
    at = theirs.get_prediction([1, 2 * xs[0]]).summary_frame(1 - level).iloc[0]
    assert margins(best, 2 * xs[0], level) == pytest.approx(
        (at.mean_ci_upper - at["mean"], at.obs_ci_upper - at["mean"]), rel=1e-7
    )
    ours, sway = (
        [influence(best.sums, *point) for point in zip(xs, ys, strict=True)],
        theirs.get_influence(),
    )
    assert [each.leverage for each in ours] == pytest.approx(sway.hat_matrix_diag, rel=1e-7)
    assert [each.cooks for each in ours] == pytest.approx(sway.cooks_distance[0], rel=1e-6)


@pytest.mark.parametrize("seed", range(25))
def test_groups_agree_with_statsmodels(seed):
    chance = Random(seed)
    count = chance.randint(2, 8)
    members = [group for group in range(count) for _ in range(chance.randint(3, 9))]
    xs, ys = random_points(chance, len(members))
    fits, own = fits_by(xs, ys, members), np.eye(count)[members]
    parallel = sm.OLS(ys, np.column_stack([np.ones(len(xs)), own[:, 1:], xs])).fit()
    separate = sm.OLS(ys, np.column_stack([own, own * np.array(xs)[:, None]])).fit()
    assert groups.common_slope(fits) == pytest.approx(parallel.params[-1], rel=1e-7)
    for ours, theirs in ((groups.parallel(fits), parallel), (groups.separate(fits), separate)):
        assert ours[1:] == pytest.approx((theirs.ssr, theirs.df_resid), rel=1e-7)
        heights = [ours.lines[group].predict(x) for group, x in zip(members, xs, strict=True)]
        assert heights == pytest.approx(theirs.fittedvalues, rel=1e-6)
    for other in range(1, count):
        expected = [
            each[other]
            for each in (parallel.params, parallel.bse, parallel.tvalues, parallel.pvalues)
        ]
        assert groups.gap(fits, 0, other)[:4] == pytest.approx(expected, rel=1e-6)


@pytest.mark.parametrize("df", [1, 2, 7, 300, 49_998])
def test_the_t_curve_agrees_with_scipy(df):
    assert density(1.7, df) == pytest.approx(stats.t.pdf(1.7, df), rel=1e-9)
    for level in (0.5, 0.8, 0.99, 0.9999):
        assert critical_t(df, level) == pytest.approx(stats.t.ppf((1 + level) / 2, df), rel=1e-8)


@pytest.mark.parametrize("count", [1, 2, 9, 1000])
def test_normal_scores_and_percentiles(count):
    scores = normal_scores(count)
    assert scores == pytest.approx(
        stats.norm.ppf((np.arange(count) + 0.625) / (count + 0.25)), abs=1e-9
    )
    assert middle_share(scores, 0.9) == pytest.approx(np.percentile(scores, [5, 95]))


def test_what_is_undefined_is_none():
    two, perfect = fit([1, 2], [1, 3]), fit([1, 2, 3], [0.1, 0.2, 0.3])
    assert typical_residual(two) is anova(two) is margins(two, 1) is intercept_test(two) is None
    assert anova(perfect).f is influence(perfect.sums, 1, 0.1).cooks is None
    assert influence(Sums.of([8, 8, 8, 19], [1, 2, 4, 9]), 19, 9) == (1, None, None)
    assert influence(Sums.of([8, 8], [1, 2]), 8, 1) is None


def test_empty_and_one_point_groups():
    fits = [fit([1, 2, 3], [1, 3, 2]), fit([], []), fit([2], [7])]
    assert groups.separate(fits) == groups.parallel(fits) == (((1, 0.5), None, (6, 0.5)), 1.5, 1)
    assert groups.gap(fits, 0, 1) is None and groups.gap(fits, 0, 2).value == 5
    assert groups.common_slope([fit([1, 1], [1, 2]), fit([2], [5])]) is None
