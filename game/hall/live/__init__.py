"""Throw-away state that all workers share, and the hall's time."""
