"""Mace Duel: a real-time duel for two, served over WebSocket by a process of its own."""
