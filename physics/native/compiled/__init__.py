"""What Numba must be taught in order to compile kernels. Nothing else imports Numba."""

from importlib.util import find_spec

from physics.native.shipped import NoCompiler

if not find_spec("numba"):
    raise NoCompiler(
        "No compiled kernels match the engine's source, and Numba, which compiles them, is not installed. Install"
        " Impulse Lab again. To change its kernels, install it with the extra [compiler], or set"
        " IMPULSELAB_INTERPRET=1 to run them as Python."
    )
