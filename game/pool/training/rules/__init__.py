"""Pure: goals and their judge, the drills, the making of a daily shot, and a player's progress."""
