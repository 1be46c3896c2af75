"""The Logs view: a curve straightened by logarithms, beside the same fit on the original scale."""
