"""The window. It alone knows all the features, and puts them together."""
