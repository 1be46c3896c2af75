"""Passing a picture on and taking results away. An on-demand bundle."""
