"""What every game shares: accounts, sessions, the wallet and presence."""
