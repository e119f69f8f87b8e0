"""The Bonsai! cards and ready decks, and their validation."""
