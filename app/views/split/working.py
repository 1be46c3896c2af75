"""SS_Y in its two parts, and r² from them."""

from typing import NamedTuple

from app.text.markup import Markup, html
from app.views.digits import Digits, Format, ratio_places
from app.views.parts.readout import full_value, share, stat
from app.views.parts.worked import Worked, fraction, places_that_add_up, worked
from regression_core import Fit

_SCREEN = (
    '<div class="split">'
    f'<p class="mean"><span>`SS_total`</span>{stat("ss-y", "whole")}</p>'
    '<span class="bar whole"></span><span class="bar parts" data-share="{share}"></span>'
    f'<p><span class="best">`SS_regression` {stat("ss-regression", "taken")}</span>'
    '<span class="miss">+ `SS_residual` <b>{left}</b></span></p></div>'
    f'<p class="formula large">r² = 1 − {fraction("{top}", "{bottom}")} = {stat("r2", "r2")}'
    "<small>{aside}</small><span>r = <b>{r}</b></span></p>"
)


class Split(NamedTuple):
    fit: Fit
    whole: str
    taken: str
    left: str
    top: str  # of r²'s fraction: the two totals as the readout has them
    bottom: str
    r2: Worked
    r: str
    is_large: bool = False

    def markup(self, notation: str) -> Markup:
        fit = self.fit
        return html(
            _SCREEN,
            whole=self.whole,
            whole_value=full_value(fit.ss_y),
            share=share(fit.ss_regression, fit.ss_y),
            taken=self.taken,
            taken_value=full_value(fit.ss_regression),
            left=self.left,
            top=self.top,
            bottom=self.bottom,
            r2=self.r2.answer.text,
            r2_value=full_value(fit.r2),
            aside=self.r2.aside,
            r=self.r,
        )

    def lines(self, notation: str) -> list[Markup]:
        return [
            html("`SS_total` = {whole}", whole=self.whole),
            html("`SS_regression` = {taken}", taken=self.taken),
            html("`SS_residual` = {left}", left=self.left),
            html(
                "r² = 1 − {top} / {bottom} = {r2} {aside}",
                top=self.top,
                bottom=self.bottom,
                r2=self.r2.answer.text,
                aside=self.r2.aside,
            ),
        ]


def split_of(fit: Fit, digits: Digits) -> Split | None:
    if fit.ss_residual is None or fit.ss_regression is None or fit.r2 is None:
        return None
    places = places_that_add_up(fit.ss_regression, fit.ss_residual, digits.total.places)
    parts = map(Format(places, digits.masked).of, (fit.ss_y, fit.ss_regression, fit.ss_residual))
    top, bottom = digits.total.padded_figure(fit.ss_residual), digits.total.padded_figure(fit.ss_y)
    r2 = worked(lambda top, bottom: 1 - top / bottom, (top, bottom), fit.r2, ratio_places(fit.r2))
    r = ("+" if (fit.r or 0) > 0 and not digits.masked else "") + digits.ratio(fit.r)
    whole, taken, left = parts
    return Split(fit, whole, taken, left, top.text, bottom.text, r2, r)
