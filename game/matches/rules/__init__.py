"""Seats, consent, draw offers and deadlines. Pure: time is an argument."""
