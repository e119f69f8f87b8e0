"""SQLite, the truth that every message is a picture of."""
