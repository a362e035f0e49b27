"""Mace Duel's rules: a match and the inputs of one tick in, the next match out."""
