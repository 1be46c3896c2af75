"""SS_Y in its two parts, and r² from them."""

from typing import NamedTuple

from app.text.markup import Markup, html, say
from app.text.numbers import MASK
from app.views.digits import Digits, Format, ratio_places
from app.views.parts.readout import full_value, share, stat
from app.views.parts.worked import Worked, places_that_add_up, worked
from regression_core import Fit

_SCREEN = (
    '<div class="split"><p class="mean"><span>{flat} `SS_total`</span>'
    f'{stat("ss-y", "whole")}</p><span class="bar whole"></span>'
    '<span class="{parts_kind}" data-share="{share}"></span>'
    '<p><span class="best">{taken_name}<br>`SS_regression` '
    f"{stat('ss-regression', 'taken')}</span>"
    '<span class="miss">{left_name}<br>`SS_residual` <b>{left}</b></span></p></div>'
)
_FLAT, _TAKEN, _LEFT = say("The flat line’s sum,"), say("Explained by the line"), say("Left over")


class Split(NamedTuple):
    fit: Fit
    whole: str
    taken: str
    left: str
    top: str  # of r²'s fraction: the two sums as the other views have them
    bottom: str
    r2: Worked
    is_large: bool = False

    def markup(self, notation: str) -> Markup:
        fit, is_hidden = self.fit, self.r2.answer.value is None
        return html(
            _SCREEN,
            flat=_FLAT,
            whole=self.whole,
            whole_value=full_value(fit.ss_y),
            parts_kind="bar unknown" if is_hidden else "bar parts",
            share="0" if is_hidden else share(fit.ss_regression, fit.ss_y),
            taken_name=_TAKEN,
            taken=self.taken,
            taken_value=full_value(fit.ss_regression),
            left_name=_LEFT,
            left=self.left,
        )

    def lines(self, notation: str) -> list[Markup]:
        return [
            html("`SS_total` = {whole}", whole=self.whole),
            html("`SS_regression` = {taken}", taken=self.taken),
            html("`SS_residual` = {left}", left=self.left),
        ]


def split_of(fit: Fit, digits: Digits, givens: Digits) -> Split | None:
    """r² is worked out from the whole and what is left over, so those two are given."""
    if fit.ss_residual is None or fit.ss_regression is None or fit.r2 is None:
        return None
    places = places_that_add_up(fit.ss_regression, fit.ss_residual, digits.total.places)
    whole, left = map(Format(places, givens.masked).of, (fit.ss_y, fit.ss_residual))
    taken = MASK if digits.masked else Format(places, False).of(fit.ss_regression)
    sums = [digits.total.padded_figure(each) for each in (fit.ss_residual, fit.ss_y)]
    r2 = worked(lambda top, bottom: 1 - top / bottom, sums, fit.r2, ratio_places(fit.r2))
    top, bottom = map(givens.total.of, (fit.ss_residual, fit.ss_y))
    return Split(fit, whole, taken, left, top, bottom, r2)
