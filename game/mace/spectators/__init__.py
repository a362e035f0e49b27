"""Watching a booked duel. A spectator is nobody to the process: no player, no seat and no say."""
