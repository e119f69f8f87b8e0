from engine.bonsai import legality
from engine.bonsai.moves import Arming, parse_move


def scramble(match, chair, rng):
    for other, gardener in enumerate(match.board.gardeners):
        if other != chair:
            unseen = list(gardener.cards)
            rng.shuffle(unseen)
            gardener.hand, gardener.deck, gardener.discards = (
                tuple(sorted(unseen.pop() for _ in pile))
                for pile in (gardener.hand, gardener.deck, gardener.discards)
            )
            gardener.armed = ()


def offered(match, chair, move):
    """Arming and disarming are accepted again and again, though only a change is listed."""
    if move in match.legal_moves(chair):
        return True
    playing = match.to_act is not None and match.board.gardeners[chair].deck_name
    if not playing or not move.startswith(tuple(Arming)):
        return False
    parsed = parse_move(move)
    return parsed.arming is Arming.DISARM or parsed.bare in legality.armable(match.board, chair)
