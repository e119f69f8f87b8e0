"""Made-up positions and whole games, for the tests of Treasure & Traps."""

import random

from engine.treasure.cards import Card, Options
from engine.treasure.game import Game, Player
from engine.treasure.match import Match
from engine.treasure.moves import parse_move

NAMES = ["Ann", "Bo", "Cy", "Di"]


def player(hand="", treasures=0, **state):
    return Player(sorted(map(Card, hand.split())), treasures, **state)


def position(*players, drawn=True, target=5):
    """A possible Match with the first chair to act. The cards not named are in the deck."""
    options, size = Options(target, more_actions=True), len(players)
    game = Game(options, 0, list(players), [], drawn=drawn, dealt=[[]] * size)
    deck = options.deck(size)
    for card in game.all_cards():
        deck.remove(card)
    game.deck = deck
    return Match(secret="s", rivals=[False] * size, wins=[0] * size, game=game)


def play(match, move, draws=""):
    """Make a move in which chance gives exactly these cards."""
    cards = iter(draws.split())
    match.game.play(parse_move(move), lambda pile: pile.index(next(cards)))
    assert next(cards, None) is None
    return match.game


def random_game(seed, size=3, **options):
    """The one Match, yielded after its deal and after each move."""
    match, rng = Match.start(f"secret {seed}", [True] * size, options), random.Random(seed)
    yield match
    while (chair := match.to_act) is not None:
        assert len(match.game.played) < 5000, "the game does not end"
        match.play(chair, rng.choice(match.legal_moves(chair)))
        yield match


def finished(seed, size=3, **options):
    *_, match = random_game(seed, size, **options)
    return match
