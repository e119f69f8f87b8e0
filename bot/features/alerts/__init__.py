"""Looking for a game: telling members who have asked when someone opens a table."""
