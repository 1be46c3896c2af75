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
    f'<p class="formula large">r² = 1 − {fraction("{left}", "{whole}")} = {stat("r2", "r2")}'
    "<small>{aside}</small><span>r = <b>{r}</b></span></p>"
)


class Split(NamedTuple):
    fit: Fit
    whole: str
    taken: str
    left: str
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
                "r² = 1 − {left} / {whole} = {r2} {aside}",
                left=self.left,
                whole=self.whole,
                r2=self.r2.answer.text,
                aside=self.r2.aside,
            ),
        ]


def split_of(fit: Fit, digits: Digits) -> Split | None:
    if fit.ss_residual is None or fit.ss_regression is None or fit.r2 is None:
        return None
    places = places_that_add_up(fit.ss_regression, fit.ss_residual, digits.total.places)
    total = Format(places, digits.masked)
    whole, left = total.padded_figure(fit.ss_y), total.padded_figure(fit.ss_residual)
    r2 = worked(lambda top, bottom: 1 - top / bottom, (left, whole), fit.r2, ratio_places(fit.r2))
    sign = "+" if (fit.r or 0) > 0 and not digits.masked else ""
    return Split(
        fit, whole.text, total.of(fit.ss_regression), left.text, r2, sign + digits.ratio(fit.r)
    )
