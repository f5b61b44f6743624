"""What Numba must be taught in order to compile kernels. Nothing else imports Numba."""
