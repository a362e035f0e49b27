"""The SQL back end. Import it only once a database is asked for: SQLAlchemy is an extra."""
