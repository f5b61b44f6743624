"""The panels that belong to no feature. Like a feature's, each is given only what it reads."""
