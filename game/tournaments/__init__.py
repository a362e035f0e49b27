"""Tournaments and leagues for every game for two. They know a game only through `origins`."""
