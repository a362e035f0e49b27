"""HTTP for the whole hall: security, sessions, polling, error replies and the account pages."""
