"""The views. Links need every view's settings at once, but its code waits until it is opened."""

from functools import cache
from importlib import import_module
from typing import NamedTuple

from app.state.link import LinkFormat
from app.state.settings import Record
from app.state.state import State
from app.text.catalogue import words
from app.views.check.settings import CheckSettings
from app.views.contract import View
from app.views.fit.settings import FitSettings
from app.views.groups.settings import GroupsSettings
from app.views.logs.settings import LogsSettings
from app.views.predict.settings import PredictSettings
from app.views.samples.settings import SamplesSettings
from app.views.split.settings import SplitSettings
from app.views.sweep.settings import SweepSettings
from app.views.table.settings import TableSettings
from app.views.test.settings import TestSettings


class Listing(NamedTuple):
    title: str
    settings: type[Record]
    module: str  # where its VIEW is
    icon: str = "bars"
    about: str = ""  # for a view that has no tab of its own
    bundle: str = ""  # to be fetched before it can be shown


def _further(title: str, settings: type[Record], icon: str, about: str) -> Listing:
    return Listing(
        title, settings, settings.__module__.replace(".settings", ".view"), icon, about, "further"
    )


VIEWS = {
    "fit": Listing(words("Fit"), FitSettings, "app.views.fit.view", "squares"),
    "sweep": Listing(words("Sweep"), SweepSettings, "app.views.sweep.view", "bowl"),
    "split": Listing("r²", SplitSettings, "app.views.split.view", "nested"),
    "predict": Listing(words("Predict"), PredictSettings, "app.views.predict.view", "cursor"),
    "table": Listing(words("By hand"), TableSettings, "app.views.table.view", "grid"),
    "samples": Listing(
        words("Samples"),
        SamplesSettings,
        "app.views.samples.view",
        about=words("How the slope changes from sample to sample"),
    ),
    "test": _further(
        words("Test"), TestSettings, "bell", words("Could chance alone give this slope?")
    ),
    "check": _further(words("Check"), CheckSettings, "misses", words("Can the line be trusted?")),
    "groups": _further(
        words("Groups"), GroupsSettings, "rails", words("One line, or a line for each group")
    ),
    "logs": _further(words("Logs"), LogsSettings, "bend", words("Straighten a curve")),
}


@cache
def view_named(name: str) -> View:
    view: View = import_module(VIEWS[name].module).VIEW
    return view


def tabs_of(state: State) -> tuple[str, ...]:
    return tuple(VIEWS) if state.page.views is None else state.page.views


def link_format() -> LinkFormat:
    return _format_for(tuple(VIEWS))


@cache
def _format_for(names: tuple[str, ...]) -> LinkFormat:
    return LinkFormat(names, (VIEWS[name].settings for name in names))
