"""What surrounds a view: the top bar, the tabs, the data's own controls and the dialogs."""
