"""Sequential impulses for contacts: the normal, friction, twisting and rolling."""
