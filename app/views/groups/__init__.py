"""The Groups view: one line for all, parallel lines, or a line for each group."""
