"""Online 8-ball for play coins."""
