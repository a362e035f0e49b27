"""Games by six-digit code, for any turn-based engine."""
