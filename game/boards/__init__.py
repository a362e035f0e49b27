"""Board games as pure rules behind one protocol, and a computer player for all of them."""
