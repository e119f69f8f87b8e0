"""Learning the games: /rules, tutorials, hints, review and replay."""
