"""The view inside one step: how each event is shown, and the panels that lead through them."""
