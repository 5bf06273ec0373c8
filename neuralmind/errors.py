"""Failures that are shown as one message, with no traceback."""


class NeuralMindError(Exception):
    """A run that could not finish. The message names the place, the cause and the way out."""

    exit_code = 1


class InputError(NeuralMindError, ValueError):
    """Bad usage or bad input."""

    exit_code = 2
