"""Garden Glory positions, arranged or played out."""

import random

from engine.garden_glory import cards
from engine.garden_glory.cards import Token
from engine.garden_glory.game import Gardener
from engine.garden_glory.match import Match
from engine.garden_glory.position import Growing


def boxed(text):
    """From "basil mint:2", a ripe Basil and a Mint with two turns to wait."""
    plants = [
        Growing(card, int(wait or 0)) for card, _, wait in (w.partition(":") for w in text.split())
    ]
    return plants + [None] * (cards.PLACES - len(plants))


def arrange(match, hand="", box="", tokens="", offers="salsa picnic market-stall", score=5):
    """Give these to the chair to act, and take the others' tokens."""
    game = match.game
    for gardener in game.gardeners:
        gardener.tokens, gardener.bundles = [], []
    held = [Token(token) for token in tokens.split()]
    game.gardeners[game.chair] = Gardener(score, hand.split(), boxed(box), held, [])
    game.offers = offers.split()
    game.deck = sorted(set(cards.BUNDLES) - set(game.offers))
    return match


def arranged(*, players=2, round_=0, **holdings):
    """Chair 0 plays first, and is to act in this round, counted from 0."""
    match = Match.start("secret", [False] * players, {})
    match.game.first = 0
    wait(match, round_ * players)
    return arrange(match, **holdings)


def wait(match, turns):
    for _ in range(turns):
        match.play(match.to_act, "end")


def at_random(seed, players=4, moves=10_000, **options):
    match, rng = Match.start(f"secret {seed}", [False] * players, options), random.Random(seed)
    while (chair := match.to_act) is not None and len(match.game.events) < moves:
        match.play(chair, rng.choice(match.legal_moves(chair)))
    return match
