"""The Test view: whether chance alone could have given this slope, and how far off it may be."""
