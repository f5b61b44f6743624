"""A student's own code in the window."""
