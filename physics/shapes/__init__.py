"""Geometry and mass properties, and the factory that gives a shape its collider."""
