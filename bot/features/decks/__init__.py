"""People's own Bonsai! decks, and their albums of cards."""
