"""The kinds of collider: a file for each, and their table in `kinds`."""
