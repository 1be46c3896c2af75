"""Sampling one at a time in pure Python, and in bulk with numpy."""

from itertools import permutations, product
from random import Random

import numpy as np
import pytest

from app.sampling.bulk import generator, population_lines, resampled_lines, shuffled_lines
from regression_core import Line, fit
from regression_core.sampling import Population, is_as_steep, resample, shuffled

XS, YS = [1, 2, 3, 4], [1, 3, 3, 5]
POPULATION = Population(Line(3, -0.5), noise=2, mean_x=10, sd_x=4)
BULK = {
    "resampled": lambda count, seed: resampled_lines(XS, YS, 4, count, seed),
    "population": lambda count, seed: population_lines(POPULATION, 4, count, seed),
    "shuffled": lambda count, seed: shuffled_lines(XS, YS, count, seed),
}


def gathered(chunks):
    intercepts, slopes, without_slope, _ = zip(*chunks, strict=True)
    return np.concatenate(intercepts), np.concatenate(slopes), sum(without_slope)


def distinct(lines):
    return {(round(intercept, 9), round(slope, 9)) for intercept, slope in lines}


def test_a_large_sample_looks_like_its_population():
    result = fit(*POPULATION.sample(10_000, Random(1)))
    figures = (*result.line, (result.ss_residual / result.n) ** 0.5, result.mean_x, result.sd_x)
    assert figures == pytest.approx((3, -0.5, 2, 10, 4), rel=0.04)


def test_resampling_keeps_pairs_together_and_replaces_them():
    xs, ys = resample(XS, YS, 100, Random(1))
    assert len(xs) == 100
    assert set(zip(xs, ys, strict=True)) == set(zip(XS, YS, strict=True))
    assert (xs, ys) == resample(XS, YS, 100, Random(1)) != resample(XS, YS, 100, Random(2))
    assert resample([], [], 5, Random(1)) == ([], [])


def test_shuffling_reaches_every_order_and_leaves_the_original():
    rng, ys = Random(1), [1, 2, 3]
    assert {tuple(shuffled(ys, rng)) for _ in range(100)} == set(permutations([1, 2, 3]))
    assert ys == [1, 2, 3]


def test_steepness_counts_both_directions_and_ties():
    assert is_as_steep(-2, 1)
    assert is_as_steep(0.3, -(0.1 + 0.2))
    assert is_as_steep(0, 0)
    assert not is_as_steep(0.999999e-30, 1e-30)
    assert is_as_steep(0, 1e-17, scale=1)
    assert not is_as_steep(0, 1e-3, scale=1)


@pytest.mark.parametrize("draw", BULK.values(), ids=BULK)
def test_bulk_draws_come_in_chunks_and_repeat_by_seed(draw):
    sizes = [len(slopes) + without for _, slopes, without, _ in draw(16_000, generator((1,)))]
    assert sizes == [7500, 7500, 1000]
    assert (
        list(draw(20, generator((-1, 2**70))))
        == list(draw(20, generator((-1, 2**70))))
        != list(draw(20, generator((-1, 3))))
    )
    assert list(draw(0, generator((1,)))) == []


def test_a_sample_larger_than_a_chunk_is_drawn_whole():
    assert [
        len(slopes) for _, slopes, *_ in resampled_lines(XS, YS, 40_000, 2, generator((1,)))
    ] == [1, 1]


def test_bulk_resamples_give_exactly_the_possible_lines():
    xs = [0.1, 0.2, 0.7, 1.3]
    samples = product(zip(xs, YS, strict=True), repeat=3)
    possible = [fit(*zip(*sample, strict=True)).line for sample in samples]
    intercepts, slopes, without_slope = gathered(resampled_lines(xs, YS, 3, 4000, generator((1,))))
    assert distinct(zip(intercepts, slopes, strict=True)) == distinct(filter(None, possible))
    assert without_slope == pytest.approx(4000 / 16, rel=0.2)


def test_bulk_shuffles_match_the_exact_permutation_test():
    xs = [1.7e9 + x for x in XS]
    possible = [fit(xs, ys).slope for ys in permutations(YS)]
    _, slopes, _ = gathered(shuffled_lines(xs, YS, 5000, generator((1,))))
    assert set(slopes.round(12)) == set(possible)
    assert np.mean([is_as_steep(slope, 1.2) for slope in slopes]) == pytest.approx(4 / 24, rel=0.1)


def test_bulk_population_slopes_have_the_theoretical_spread():
    intercepts, slopes, _ = gathered(population_lines(POPULATION, 19, 10_000, generator((1,))))
    # With normal X, the SD of b is noise / (SD_X √(n − 3)).
    figures = intercepts.mean(), slopes.mean(), slopes.std()
    assert figures == pytest.approx((3, -0.5, 2 / (4 * 4)), rel=0.03)


@pytest.mark.parametrize("n", [0, 1, 3])
def test_samples_without_a_slope_are_only_counted(n):
    xs, ys = [0.1] * n, YS[:n]
    assert list(resampled_lines(xs, ys, 3, 50, generator((1,)))) == [([], [], 50, [])]
    assert list(shuffled_lines(xs, ys, 50, generator((1,)))) == [([], [], 50, [])]
    assert list(population_lines(POPULATION._replace(sd_x=0), n, 50, generator((1,)))) == [
        ([], [], 50, [])
    ]


def test_bad_input_is_named():
    with pytest.raises(ValueError, match="noise must be at least 0, not -1"):
        POPULATION._replace(noise=-1).sample(3, Random(1))
    with pytest.raises(ValueError, match="not -2"):
        next(resampled_lines(XS, YS, -2, 1, generator((1,))))
    with pytest.raises(ValueError, match="not inf"):
        next(shuffled_lines([1, 2], [1, float("inf")], 1, generator((1,))))
