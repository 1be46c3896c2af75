"""Lesson files: TOML in, checked steps out. The build and the browser use this one reader."""
