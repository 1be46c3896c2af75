"""How samples are drawn, and drawing some more."""

import math
from collections.abc import Sequence
from operator import add, mul
from random import Random
from typing import NamedTuple

from app.data.domain import Domain
from app.data.points import Points
from app.state.records import LEVELS
from app.state.state import State
from app.text.numbers import places_for, rounded
from app.views.samples.settings import BINS, MOST_RANKED, MOST_SAMPLE_SIZE, Draws, SamplesSettings
from regression_core import Line, fit, sampling
from regression_core.inference import slope_se
from regression_core.rounding import is_uncorrelated
from regression_core.student_t import critical_t

MOST_TRACES = 100
BLOCK = 100  # samples for each of numpy's seeds


class Recipe(NamedTuple):
    points: Points
    draw_from: str
    size: int
    population: sampling.Population  # for the data and for shuffles, the one that they resemble
    seed: int | None
    spread: float | None = None

    @property
    def se(self) -> float:
        """By formula, for a sample with the population's own scatter and spread of X."""
        return self.population.noise / self.population.sd_x / math.sqrt(max(1, self.size - 1))

    def catches(self, slope: float, se: float, reach: float) -> bool:
        beta = self.population.line.slope
        return abs(slope - beta) <= reach * se + 1e-12 * abs(beta)

    @property
    def slopes(self) -> Domain:
        """The histogram's range: about four standard errors on each side of β."""
        line, noise, _, sd_x = self.population
        reach = 4 * noise / sd_x / math.sqrt(max(1, self.size - 2))
        if self.spread:  # one axis for every spread, so that its effect shows
            reach *= 1.6 * self.spread
        if self.draw_from == "shuffle":
            reach = max(reach * 0.85, 1.15 * abs(self.points.fit.slope or 0))
        reach = max(reach, abs(line.slope) * 1e-6) if reach else abs(line.slope) or 1.0
        return line.slope - reach, line.slope + reach

    def _with_intervals(self, draws: Draws, estimates: list[tuple[float, float]]) -> Draws:
        if not estimates:
            return draws
        reaches = (critical_t(self.size - 2, level / 100) for level in LEVELS)
        caught = (sum(self.catches(b, se, reach) for b, se in estimates) for reach in reaches)
        return draws._replace(
            estimates=(*draws.estimates, *estimates)[-MOST_TRACES:],
            with_interval=draws.with_interval + len(estimates),
            caught=tuple(map(add, draws.caught, caught)),
        )

    def tallied(
        self,
        draws: Draws,
        intercepts: list[float],
        slopes: list[float],
        without: int,
        ses: Sequence[float] = (),
    ) -> Draws:
        (low, high), bins, beyond = self.slopes, list(draws.bins), draws.beyond
        for slope in slopes:
            if low <= slope < high:
                bins[min(BINS - 1, int((slope - low) / (high - low) * BINS))] += 1
            else:
                beyond += 1
        data = self.points.fit
        observed, scale = data.slope or 0.0, (data.sd_y or 0.0) / (data.sd_x or 1.0)
        latest = map(Line, intercepts[-MOST_TRACES:], slopes[-MOST_TRACES:])
        gaps = [slope - self.population.line.slope for slope in slopes]
        is_ranked = sum(draws.bins) + draws.beyond < MOST_RANKED
        return self._with_intervals(draws, list(zip(slopes, ses, strict=False)))._replace(
            first_slopes=(*draws.first_slopes, tuple(slopes)) if is_ranked else draws.first_slopes,
            gaps=(draws.gaps[0] + sum(gaps), draws.gaps[1] + sum(map(mul, gaps, gaps))),
            bins=tuple(bins),
            beyond=beyond,
            without_slope=draws.without_slope + without,
            as_steep=draws.as_steep + sum(sampling.is_as_steep(b, observed, scale) for b in slopes),
            latest_has_slope=bool(slopes),
            fallen=0.0,
            traces=(*draws.traces, *latest)[-MOST_TRACES:],
        )

    def plus_one(self, draws: Draws) -> Draws:
        points, draw_from, size, population, seed, _ = self
        # Each sample has its own seed, so a run repeats however it was split into taps.
        chance = Random((seed or 0) << 24 | draws.done[0])
        sample: tuple[Sequence[float], Sequence[float]]
        if draw_from == "population":
            sample = population.sample(size, chance)
        elif draw_from == "shuffle":
            sample = points.xs, sampling.shuffled(points.ys, chance)
        else:
            sample = sampling.resample(points.xs, points.ys, size, chance)
        best = fit(*sample)
        if line := best.line:
            se = slope_se(best)
            draws = self.tallied(
                draws, [line.intercept], [line.slope], 0, () if se is None else (se,)
            )
        else:
            draws = self.tallied(draws, [], [], 1)
        return draws._replace(done=(draws.done[0] + 1, draws.done[1]), sample=sample)

    def plus_chunk(self, draws: Draws, wanted: int) -> Draws:
        """A frame's worth more with numpy, which must have been loaded."""
        from app.sampling import bulk

        points, draw_from, size, population, seed, _ = self
        few, done = draws.done
        block_start = done - done % BLOCK
        count = min(block_start + BLOCK, wanted) - done
        chance = bulk.generator((seed or 0, block_start), draws.position)
        if draw_from == "population":
            chunks = bulk.population_lines(population, size, count, chance)
        elif draw_from == "shuffle":
            chunks = bulk.shuffled_lines(points.xs, points.ys, count, chance)
        else:
            chunks = bulk.resampled_lines(points.xs, points.ys, size, count, chance)
        intercepts, slopes, without, ses = next(chunks)
        done += len(slopes) + without
        position = bulk.position_of(chance) if done % BLOCK else None
        tallied = self.tallied(draws, intercepts, slopes, without, ses)
        return tallied._replace(done=(few, done), sample=((), ()), position=position)


def _round(value: float) -> float:
    return rounded(value, places_for(value, 3))


def recipe_for(state: State) -> Recipe | None:
    """How to draw from this State, or None where the data give no line to draw around."""
    settings, points, summary = state.of(SamplesSettings), state.data.points, state.data.points.fit
    line, mean_x, mean_y, sd_x = summary.line, summary.mean_x, summary.mean_y, summary.sd_x
    if line is None or mean_x is None or mean_y is None or not sd_x:
        return None
    seed = settings.run if settings.seed is None else settings.seed
    size = settings.size or min(summary.n, MOST_SAMPLE_SIZE)
    noise = math.sqrt((summary.ss_residual or 0) / max(1, summary.n - 2))
    if settings.draw_from == "shuffle":
        line, noise, size = Line(mean_y, 0.0), summary.sd_y or 0.0, summary.n
    elif settings.draw_from == "population":
        usual = 0.0 if is_uncorrelated(summary) else _round(line.slope)
        slope = usual if settings.beta is None else settings.beta
        noise = _round(noise) if settings.noise is None else settings.noise
        line = Line(mean_y - slope * mean_x, slope)
    spread = settings.spread if settings.draw_from == "population" else None
    population = sampling.Population(line, noise, mean_x, sd_x * (spread or 1.0))
    return Recipe(points, settings.draw_from, size, population, seed, spread)
