"""Interiors: spaces of their own within bodies, their frames, and crossing between them."""
