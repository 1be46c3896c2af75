"""The usual test of the data's slope, to hold against the samples."""

from functools import lru_cache
from typing import NamedTuple

from app.text.markup import Markup, html, say, say_n
from app.text.numbers import UNDEFINED, grouped
from app.views.digits import Digits
from app.views.parts.estimates import slope_texts
from app.views.parts.readout import full_value, stat
from regression_core import Fit
from regression_core.inference import slope_test


class Tested(NamedTuple):
    """A statistic, and its text as it may be shown."""

    value: float | None = None
    text: str = UNDEFINED

    def markup(self, name: str) -> Markup:
        return html(stat(name, "text"), text=self.text, text_value=full_value(self.value))


class DataTest(NamedTuple):
    n: int
    sample_size: int
    level: int
    se: Tested = Tested()
    t: Tested = Tested()
    p: Tested = Tested()
    low: str = UNDEFINED
    high: str = UNDEFINED
    is_large: bool = False

    def _parts(self, se: Markup | str, t: Markup | str, p: Markup | str) -> list[Markup]:
        if self.sample_size == self.n:
            whose = say_n(
                "By formula, for this point:", "By formula, for these {count} points:", self.n
            )
        else:
            whose = say(
                "For all {n} points, not samples of {size}:",
                n=grouped(self.n),
                size=grouped(self.sample_size),
            )
        return [
            whose,
            say("<dfn se>SE</dfn> of `b` {se}", se=se),
            html("t {t}", t=t),
            html("p {p}", p=p),
            say(
                "{level}% interval <b>{low}</b> to <b>{high}</b>",
                level=grouped(self.level),
                low=self.low,
                high=self.high,
            ),
        ]

    def markup(self, notation: str) -> Markup:
        whose, se, t, p, interval = self._parts(
            self.se.markup("se-slope"), self.t.markup("t"), self.p.markup("p")
        )
        return html(
            '<p class="test"><span class="quiet">{whose}</span><span>{se}</span><span>{t}</span>'
            "<span>{p}</span><span>{interval}</span></p>",
            whose=whose,
            se=se,
            t=t,
            p=p,
            interval=interval,
        )

    def lines(self, notation: str) -> list[Markup]:
        whose, se, t, p, interval = self._parts(self.se.text, self.t.text, self.p.text)
        return [say("{whose} {se}, {t}, {p}", whose=whose, se=se, t=t, p=p), interval]


@lru_cache(maxsize=1)
def data_test(fit: Fit, digits: Digits, sample_size: int, level: int) -> DataTest:
    test = slope_test(fit, level / 100)
    if test is None:
        return DataTest(fit.n, sample_size, level)
    se, t, p, low, high = slope_texts(test, digits)
    tested = Tested(test.se, se), Tested(test.t, t), Tested(test.p, p)
    return DataTest(fit.n, sample_size, level, *tested, low, high)
