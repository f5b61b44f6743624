"""The textbook's integrators: explicit Euler, symplectic Euler and RK4, for bodies under forces and springs alone."""
