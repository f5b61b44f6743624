"""One world for a class: the host simulates, and guests show what it streams. docs/sharing.md has the protocol."""

DEFAULT_PORT = 8642
