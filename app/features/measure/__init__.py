"""Force diagrams, plots, energy bars, instruments and export, in the window."""
