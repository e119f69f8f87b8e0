"""What the contract tests must know of each game: a module named for its key, with

scramble(match, chair, rng)   change, in place, only what is hidden from that chair (or, for None,
                              from everybody), keeping the Match a possible one
offered(match, chair, move)   optional: whether a move should apply, for a game whose
                              `legal_moves` cannot list every combination
"""
