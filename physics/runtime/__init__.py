"""A running world: its storage, its state, how edits change it, and the step."""
