"""What the duel's process and the hall's workers tell each other through the store."""

NAME = "mace"
PAGE = "/mace/"
WATCH_PAGE = "/mace/watch/"
