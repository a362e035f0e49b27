"""Web Push: which browsers want an account's notices, and which notices wait to be sent."""
