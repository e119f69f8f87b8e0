def scramble(match, chair, rng):
    game = match.game
    piles = [game.pile, *(g.hand for seat, g in enumerate(game.gardeners) if seat != chair)]
    unseen = [card for pile in piles for card in pile]
    rng.shuffle(unseen)
    for pile in piles:
        pile[:] = [unseen.pop() for _ in pile]
    rng.shuffle(game.deck)
