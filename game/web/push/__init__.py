"""Web Push: the switch, and sending."""
