"""One package for each view. `contract` says what a view is, and `registry` lists them."""
