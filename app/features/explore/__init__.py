"""Being in a scene: walking through it, flying its ships, and seeing it from their frames."""
