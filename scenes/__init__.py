"""The preset scenes, read with importlib.resources."""
