"""The games: rules, AI players and records. No Discord, database, clock or global randomness."""
