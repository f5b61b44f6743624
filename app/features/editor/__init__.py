"""Building scenes in the window: the edits, the gizmo, the panels, and saving."""
