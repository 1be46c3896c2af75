"""The Samples view: each sample gives another line, and their slopes pile up around β."""
