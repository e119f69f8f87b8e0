def scramble(match, chair, rng):
    season = match.season
    others = [hand for seat, hand in zip(match.order, season.hands, strict=True) if seat != chair]
    unseen = [card for pile in (season.deck, *others) for card in pile]
    rng.shuffle(unseen)
    for pile in (season.deck, *others):
        pile[:] = sorted(unseen.pop() for _ in pile)
