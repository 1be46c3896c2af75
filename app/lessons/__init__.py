"""Guided lessons, two challenges and practice problems. docs/lessons.md describes them."""
