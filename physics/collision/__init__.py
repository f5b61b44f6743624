"""Finding what touches: the sweep, promotion, separating axes, clipping, meshes and queries."""
