"""All that the hall holds about one player, for them to take away."""
