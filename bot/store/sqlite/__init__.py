"""SQLite, the default: one file, for one process."""
