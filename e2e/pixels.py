"""Judging the screen by its pixels."""

import io
import time

from PIL import Image


def image_of(screenshot):
    return Image.open(io.BytesIO(screenshot)).convert("RGB")


def eventually(condition, message=""):
    """For what happens in its own time, and says nothing when it has."""
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, message
