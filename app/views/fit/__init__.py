"""The Fit view: points, a line, and the squares between them."""
