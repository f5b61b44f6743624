"""The narrow phase: whether a pair touches, along which normal, and at which points."""
