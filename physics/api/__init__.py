"""What programs hold: a world, its bodies and joints, and the views that the app draws from."""
