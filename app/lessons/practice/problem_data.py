"""Points for practice problems, made so that their statistics come out neatly."""

from operator import mul
from random import Random

from app.data.points import Points
from regression_core.clouds import cloud

CLOUD_SIZE = 12
# Deviations of X whose squares add to 10, 20 or 50: dividing by these leaves two decimals at most.
_DEVIATIONS = ((-2, -1, 0, 1, 2), (-3, -1, 0, 1, 3), (-3, -1, 1, 3), (-4, -3, 0, 3, 4))


def whole_points(chance: Random, slope_in_halves: bool) -> Points:
    """A few points at whole numbers, with whole means and a clear slope."""
    while True:
        across, tilt = chance.choice(_DEVIATIONS), chance.choice((-3, -2, -1, 1, 2, 3))
        up = [tilt * deviation + chance.randint(-3, 3) for deviation in across[1:]]
        up.insert(0, -sum(up))
        ss_x, ss_y, sp = (sum(map(mul, *pair)) for pair in ((across,) * 2, (up,) * 2, (across, up)))
        is_neat = not slope_in_halves or 2 * sp % ss_x == 0
        if is_neat and 0.4 * ss_x * ss_y < sp * sp < 0.95 * ss_x * ss_y:
            mean_x, mean_y = chance.randint(1, 5) - across[0], chance.randint(2, 9) - min(up)
            return Points.of((mean_x + x for x in across), (mean_y + y for y in up))


def points_with(chance: Random, r: float, sd_x: float, sd_y: float) -> Points:
    """A cloud with exactly this r and these SDs, clear of zero."""
    xs, ys = cloud(CLOUD_SIZE, r, chance.getrandbits(30), mean=0.0, sd=1.0)
    mean_x, mean_y = round(4 * sd_x), round(4 * sd_y)
    return Points.of((mean_x + sd_x * x for x in xs), (mean_y + sd_y * y for y in ys))
