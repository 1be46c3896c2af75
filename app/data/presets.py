"""The data that needs no download: four small sets and the generated cloud."""

from functools import lru_cache
from typing import NamedTuple

from app.data.dataset import Dataset
from app.data.domain import Domain
from app.data.points import Points
from app.data.source import Source
from app.text.catalogue import words
from app.text.numbers import exact, rounded

# Not translated: a citation.
STUDY = "Muralidharan, Singh and Ganimian (2019), CC BY 4.0"
CLOUD_DEFAULTS = {"n": "12", "r": "0.6", "seed": "1"}
CLOUD_TITLE = words("Generated cloud")
CLOUD_DOMAINS = (0.0, 100.0), (0.0, 100.0)
CLOUD_SIZES = (*range(3, 21), 25, 30, 40, 50, 75, 100, 150, 200, 300, 539, 1000)


def _preset(
    name: str,
    title: str,
    pairs: list[tuple[int, int]],
    domains: tuple[Domain, Domain],
    notice: str = "",
    from_study: bool = False,
) -> tuple[str, Source]:
    points = Points.of(*zip(*pairs, strict=True))
    source = Source(points, title, (("data", name),), notice=notice, domains=domains)
    if from_study:
        x_name, y_name = words("Score before"), words("Score after")
        source = source._replace(x_name=x_name, y_name=y_name, credit=STUDY)
    return name, source


PRESETS = dict(
    [
        _preset(
            "eight",
            words("Eight students"),
            [(13, 30), (11, 20), (8, 16), (10, 26), (12, 27), (8, 16), (12, 22), (10, 23)],
            ((6.0, 15.0), (10.0, 35.0)),
            from_study=True,
        ),
        _preset(
            "five",
            words("Five students"),
            [(13, 14), (10, 21), (11, 24), (11, 14), (10, 22)],
            ((8.0, 15.0), (8.0, 30.0)),
            words("These five slope down, so the slope and r are both negative."),
            from_study=True,
        ),
        _preset(
            "four",
            words("Four points"),
            [(1, 1), (2, 3), (3, 3), (4, 5)],
            ((0.0, 5.0), (0.0, 6.0)),
            words("Few enough to check by hand. Can any line have a smaller sum?"),
        ),
        _preset(
            "no-trend",
            words("No trend"),
            [
                *((16, 42), (1, 54), (14, 60), (4, 70), (0, 48)),
                *((6, 41), (2, 59), (10, 64), (0, 45), (8, 69)),
            ],
            ((-2.0, 18.0), (30.0, 80.0)),
            words("There is always a best line, even with no trend. Look at the plot first."),
        ),
    ]
)


class Cloud(NamedTuple):
    n: int
    r: float
    seed: int


@lru_cache(maxsize=2)
def cloud_source(settings: Cloud) -> Source:
    from regression_core.clouds import cloud

    return Source(
        Points.of(*cloud(*settings)),
        CLOUD_TITLE,
        (("n", str(settings.n)), ("r", exact(settings.r)), ("seed", str(settings.seed))),
        notice=words("Drag a point, or change r. Points close to the line have a small sum."),
        domains=CLOUD_DOMAINS,
        is_generated=True,
    )


def cloud_of(data: Dataset) -> Cloud | None:
    """The n and r that a generated cloud has now, after any edits, and its seed."""
    keys, fit = dict(data.source.keys or ()), data.points.fit
    if "n" not in keys or data.is_cleared or data.logs:
        return None
    r = rounded(fit.r or 0.0, 2) if data.is_edited else float(keys["r"])
    return Cloud(fit.n, r, int(keys["seed"]))
