"""Joints. Each kind has a file that states its rows, and a line in `kinds`. The rest treats all rows alike."""
