from engine.treasure.cards import ACTIONS


def scramble(match, chair, rng):
    game = match.game
    hands = [player.hand for other, player in enumerate(game.players) if other != chair]
    actions = [card for pile in (game.deck, *hands) for card in pile if card in ACTIONS]
    rng.shuffle(actions)
    for hand in hands:
        hand[:] = sorted(actions.pop() for _ in hand)
    game.deck[:] = sorted(actions + [card for card in game.deck if card not in ACTIONS])
