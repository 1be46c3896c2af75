from collections import Counter
from random import Random

from app.data.points import Points


def test_stacks_stay_right_as_points_are_moved_on_and_off_each_other():
    chance = Random(4)
    points, index = Points.of([0, 0, 1, 1, 2, 2], [0, 0, 1, 1, 1, 2]), 0
    for _ in range(500):
        if chance.random() < 0.3:
            index = chance.randrange(len(points))
        points = points.moved(index, chance.randrange(3), chance.randrange(3))
        counts = Counter(zip(points.xs, points.ys, strict=True))
        stacked = {
            place: count
            for count, (xs, ys) in points.drawn.stacks.items()
            for place in zip(xs, ys, strict=True)
        }
        assert stacked == {place: count for place, count in counts.items() if count > 1}
        assert (points.drawn.xs, points.drawn.ys) == (points.xs, points.ys)
