"""GLSL 3.30 sources, read with importlib.resources."""
