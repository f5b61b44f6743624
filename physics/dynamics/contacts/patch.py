"""A patch that both slides and spins has one store of friction to share between the two (Contensou, 1963).

Its limit is taken as an ellipse: |J|² + (L / arm)² ≤ (μ·Jn)². A fixed ellipse is up to a fifth out, so a slipping
patch gets the one that gives an evenly pressed disc's true force and torque at its present mix of sliding and spinning.
"""

import math

from physics.core.tuning import CREEPING_SPEED
from physics.core.vectors import TINY
from physics.native import Wide, WideBool, inlined, where


@inlined
def friction_ellipse(lever: Wide, slipping: WideBool, speed: Wide, rate: Wide) -> tuple[Wide, Wide]:
    """Returns its arm, and the share of μ·Jn that bounds it. `lever` is the patch's mean radius: ⅔ of a disc's."""
    rim = 1.5 * lever * abs(rate)
    faster = max(max(speed, rim), TINY)
    slide, spin = (speed / faster) * (speed / faster), (rim / faster) * (rim / faster)
    x = min(slide, spin)  # the elliptic integrals, as series whose last terms make them meet at x = 1
    force = 1.0 - x * (1 / 8 + x * (1 / 64 + x * 0.01055))
    torque = where(slide < spin, 1.0 - x * (3 / 4 - x * (9 / 64 + x * 0.03379)), 3 / 8 + x * (1 / 32 + x * 0.01816))
    shared = slipping & (faster > CREEPING_SPEED) & (lever > 0.0)
    arm = where(shared, lever * math.sqrt(1.5 * torque / force), lever)
    return arm, where(shared, math.sqrt(force * (force * slide + 2 / 3 * torque * spin)), 1.0)
