"""The one error that a student is meant to read."""


class InputError(ValueError):
    """Something typed or linked that cannot be used. The message is for the student."""
