"""Events recorded by the kernels of one step, and their wording."""
