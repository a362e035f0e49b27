"""PostgreSQL tells its listeners what has changed, so a worker can answer polls from memory."""
