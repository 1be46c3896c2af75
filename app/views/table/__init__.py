"""The By hand view: the worked table, a page of rows at a time, and then the formulas."""
