"""The trace of one step: its events, decoded and put into words."""
