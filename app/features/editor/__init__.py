"""Building scenes in the window: the document, its edits, the gizmo, and the panels."""
