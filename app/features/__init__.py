"""What a user can do. Each feature gets the parts of the model that it needs, and imports no other feature."""
