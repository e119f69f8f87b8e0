"""People's own Bonsai! decks."""
