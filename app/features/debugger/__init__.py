"""The view inside one step: where the lecturer is in a trace, and how each event is shown."""
