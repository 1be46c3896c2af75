"""The language that the boot script chose and fetched."""

import json

from pyscript import window

from app.text import catalogue


def use_language() -> None:
    """Before the rest of the app is imported."""
    if text := window.lab.language.take():
        catalogue.choose(json.loads(text))


def learn_what_has_arrived() -> None:
    while text := window.lab.language.take():
        catalogue.learn(json.loads(text))
