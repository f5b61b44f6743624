"""What every stage shares: vectors, tuning, the records that hold a world, and the events that kernels record."""
