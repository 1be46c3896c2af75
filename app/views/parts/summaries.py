"""The figures from which a line is worked out by hand, for a slide or a report."""

from app.data.dataset import Dataset
from app.text.markup import Markup, html
from app.views.digits import Format, digits_for
from app.views.parts.sum_places import sum_places


def summaries(data: Dataset, masked: bool) -> list[Markup]:
    fit, digits = data.points.fit, digits_for(data, masked)
    if not fit.n:
        return []
    places = sum_places(data.points, digits, data.source.is_generated)
    x, y = Format(places.x.deviation, masked), Format(places.y.deviation, masked)
    xx, yy, xy = (Format(count, masked) for count in (places.xx, places.yy, places.xy))
    return [
        html("`M_X` = {x}, `M_Y` = {y}", x=x.short(fit.mean_x), y=y.short(fit.mean_y)),
        html("`SD_X` = {x}, `SD_Y` = {y}", x=x.of(fit.sd_x), y=y.of(fit.sd_y)),
        html("`SS_X` = {x}, `SS_Y` = {y}", x=xx.short(fit.ss_x), y=yy.short(fit.ss_y)),
        html("`SP` = {sp}", sp=xy.short(fit.sp)),
    ]
