"""The exercises of a course on engines: what each function is given, what counts as right, and its cases."""
