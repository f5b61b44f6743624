"""The one error that a command reports without a traceback, besides a bad scene."""


class CommandError(Exception):
    """Its message names the cause and the remedy."""
