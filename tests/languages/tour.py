"""Use the whole lab in one language, and print what was seen. It needs a process of its own."""

import json
import re
import sys
from pathlib import Path

from app.text import catalogue
from lsq_lab.languages.reading import read_translation

GUIDES = ("line", "course-b", "real-slope", "groups", "checks", "beat-the-line", "guess-r")
PRACTICE = ("practice&problems=12", "practice-tests&problems=12")
VIEWS = ("fit", "sweep", "split", "predict", "table", "samples", "test", "check", "groups", "logs")
LINKS = [
    *(f"data={data}&view={view}&point=2" for view in VIEWS for data in ("five", "penguin-bills")),
    "data=four&line=1,1&means=1&lines=0,1&resid-plot=1&point=1&without=1",
    *(f"n=9&{keys}" for keys in ("misses=absolute", "springs=1", "best=0", "mask=1", "pts=1,1")),
    *("n=99&panels=misses&nudge=1", "n=9&point-out=1", "n=9&view=sweep&map=1", "n=9&slope=1e99"),
    *("n=9&view=predict&sd=1", "n=9&view=predict&at2=40&bands=1", "n=9&view=table&formulas=1"),
    *("n=9&view=samples&from=shuffle&drawn=2&draw-seed=1", "data=mammals&log=xy&view=logs&point=1"),
    *(f"data=scores&x=Treatment&view=test&part={part}" for part in ("s", "interval", "tables")),
]
DIALOGS = ("dialog menu", "dialog data", "dialog paste", "dialog options", "help", "help keys")
DIALOGS += ("learn", "learn line", "sharing share", "homework", "marking", "editor checks")


def shown(lab):
    regions = lab.session.display.screen.regions
    texts = [re.sub(r"https?://\S+|<iframe.*", "", lab.text(region)) for region in regions]
    spoken = re.findall('aria-label="([^"]*)"', "".join(map(lab.html, regions)))
    return " ".join((*texts, *spoken, *lab.labels))


def played(lab, name, texts):
    """Each step's link, and which options are right."""
    steps = []
    lab.go(f"lesson={name}&seed=3")
    while lab.state.page.dialog != "summary":
        right = re.findall(r'class="right"[^>]*data-option="(\w)"', lab.html("guide"))
        steps.append([lab.host.fragment, right, bool(lab.alert), lab.html("guide").count('"term"')])
        texts.append(shown(lab))
        lab.act("forward")
    texts.append(shown(lab))
    return steps


def typed(text):
    from app.text.errors import InputError
    from app.text.typed import typed_number

    try:
        return typed_number(text)
    except InputError:
        return None


def tour():
    from app.text.numbers import as_typed, fixed
    from tests.fake_host import Driver
    from tests.teaching.week import hand_in, student

    lab, texts = Driver(), []
    lab.host.still = True
    lessons = {name: played(lab, name, texts) for name in (*GUIDES, *PRACTICE)}
    texts += (shown(lab.go(link)) for link in LINKS)
    texts += (lab.go("data=four").act(*act.split()).text("dialog") for act in DIALOGS[:8])
    for act in DIALOGS[8:]:
        lab.go("data=four").act(*act.split())
    values = [
        sign * digits * 10.0**power
        for sign in (1, -1)
        for digits in (1, 1.125, 2.25, 1.234567)
        for power in range(-9, 10)
    ]
    code = hand_in(Driver("lesson=groups&step=2").act("answer", "2A").act("summary"))
    return {
        "lessons": lessons,
        "texts": texts,
        "numbers": [fixed(1234567.5, 1), fixed(-2.25, 2), as_typed(1.125)],
        "typed": {text: typed(text) for text in json.loads(sys.argv[2])},
        "changed": [value for value in values if typed(as_typed(value)) != float(f"{value:.15g}")],
        "pair": student(
            'title = "T"\n[[step]]\nlink = "pts=1.5,2.5;3,3&point=1"\ntext = "({X}, {Y})"'
        ).html("guide"),
        "hand_in": code,
    }


if __name__ == "__main__":
    if sys.argv[1]:
        translation = read_translation(Path(sys.argv[1]))
        catalogue.choose(translation.settings([*translation.messages, *translation.plurals]))
    json.dump(tour(), sys.stdout)
