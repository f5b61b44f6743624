"""The host of the locomotion motor: the player's capsule, its senses and its script."""
