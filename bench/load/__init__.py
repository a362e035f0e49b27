"""Many logged-in players at real games: `python -m bench.load`."""
