"""A weekly night of tournaments, whose places add up to a table."""
