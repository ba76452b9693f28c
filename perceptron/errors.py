"""The one error that the package raises on purpose."""


class InputError(ValueError):
    """Data or options that cannot be used. The message names the cause."""
