"""Standard errors, t and p as they are shown, and the choice of an interval's level."""

from typing import NamedTuple

from app.state.act import Act
from app.state.records import LEVELS
from app.state.state import State
from app.text.catalogue import percent, words
from app.text.markup import Markup
from app.text.numbers import MASK, UNDEFINED, fixed, grouped, rounded
from app.views.digits import Digits, Format
from app.views.parts.lists import beside
from app.views.parts.widgets import choice
from regression_core.inference import Estimate

CUT_OFF = 0.05  # a smaller p counts as evidence
LEVEL_NAMES = {str(level): percent(grouped(level)) for level in LEVELS}


def p_text(p: float | None, masked: bool = False) -> str:
    """Three places, or as many as show which side of the cut-off it is on."""
    if p is None:
        return UNDEFINED
    if masked or p < 0.001:
        return MASK if masked else f"< {fixed(0.001, 3)}"
    return fixed(p, next((at for at in range(3, 9) if rounded(p, at) != CUT_OFF), 3))


def with_sign(p: str) -> str:
    """A p as it stands after its name."""
    return p if p.startswith("<") else f"= {p}"


def se_format(digits: Digits) -> Format:
    return Format(digits.slope.places + 1, digits.masked)


class SlopeTexts(NamedTuple):
    se: str
    t: str
    p: str
    low: str
    high: str


def slope_texts(test: Estimate, digits: Digits) -> SlopeTexts:
    ends = (digits.slope.never_zero(end) if test.se else digits.slope.of(end) for end in test[4:6])
    se = se_format(digits).never_zero(test.se)
    return SlopeTexts(se, digits.sds.of(test.t), p_text(test.p, digits.masked), *ends)


def level_item(state: State) -> Markup:
    name = words("Interval")
    return beside(name, choice(name, Act("set", key="level"), str(state.plot.level), LEVEL_NAMES))
