"""The r² view: how much of the flat line's total the best line takes away."""
