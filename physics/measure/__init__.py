"""Measuring a world: energy, forces, named quantities, their history, and the photogate."""
