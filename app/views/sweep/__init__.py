"""The Sweep view: turn a line about the two means and watch its total trace a parabola."""
