"""One account asks another, or anyone, to a game. It knows a game only through `origins`."""
