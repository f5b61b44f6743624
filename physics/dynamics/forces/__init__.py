"""The forces that act on each body by itself."""
