"""Endless practice: type an answer, hear which slip it was, and see it worked with its picture."""
