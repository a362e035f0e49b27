"""Rooms for two at a board, for any turn-based engine."""
