"""The database of people and events: SQLite in the home, or PostgreSQL for several gates."""
