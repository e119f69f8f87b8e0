"""The text at the top of the hand: what a player needs to choose, within one screen."""

from collections import Counter
from itertools import groupby

from bot.games.garden_glory import public, story, words
from bot.games.garden_glory.choices import GloryChoices
from bot.games.garden_glory.losses import nothing_to_decide, too_slow
from bot.kit.game import Beside
from bot.kit.results import place_text
from bot.kit.text import joined, labelled, lines, or_spoken, points, sentences, times
from bot.runtime.language import tr, tr_as, tr_n
from engine.game import places
from engine.garden_glory import cards, legality, moves
from engine.garden_glory.cards import Token
from engine.garden_glory.legality import Reason
from engine.garden_glory.moves import Verb
from engine.garden_glory.position import Position, ripe_places


def text(choices: GloryChoices, beside: Beside) -> str:
    position, alone = choices.position, beside is Beside.NOTHING
    news = sentences(*_news(choices, only_secrets=beside is Beside.PICTURE))
    return lines(
        f"-# {news}" if news else None,
        *(_standing(choices) if alone else ()),
        *(_bundle(choices, bundle, needs=alone) for bundle in position.offers),
        *(_box(position) if alone else ()),
        _heading(position, beside),
        *_held(position),
        *_tokens(choices),
        *_notes(choices),
    )


def _heading(position: Position, beside: Beside) -> str:
    if position.to_act != position.me:
        return f"**{tr('Your hand')}**"
    left = tr_n("{count} action left", "{count} actions left", position.actions)
    title = public.round_text(position) if beside is Beside.PICTURE else tr("Your Turn")
    return f"**{title}** · {left if position.actions else tr('tokens only')}"


def _news(choices: GloryChoices, *, only_secrets: bool) -> list[str]:
    """Each Turn since the player's last: the cards that only they saw, or the gist."""
    position = choices.position
    deeds, names = story.credited(choices.view, choices.names)
    last = max((deed.turn for deed in deeds if deed.chair == position.me), default=0)
    told = []
    for turn in story.turns(deed for deed in deeds if deed.turn >= last):
        mine = turn[0].chair == position.me
        # Of their own previous Turn, the player has seen all but what its last move brought.
        previous = mine and position.to_act == position.me and turn[0].turn < position.turn
        unseen = turn[-1:] if previous else turn
        secrets = [text for deed in unseen if (text := story.secret_text(deed, names, position.me))]
        if secrets:
            told.append(f"**{' '.join(secrets)}**")
        gist = [deed for deed in turn if not secrets or deed.points]
        if gist and not mine and not only_secrets:
            told.append(story.brief_text(gist, names))
    return told


def _standing(choices: GloryChoices) -> list[str]:
    position = choices.position
    assert position.me is not None
    scores, ranks = position.scores, places(position.scores)
    ranked = sorted(position.order, key=ranks.__getitem__)
    others = (f"{choices.names[c]} {scores[c]}" for c in ranked if c != position.me)
    mine = f"{points(position.mine.score)} · {place_text(ranks[position.me], ranks)}"
    season = or_spoken(
        words.SEASON_EMOJI[position.season], f"{words.SEASON_NAMES[position.season]} ·"
    )
    round_ = f"{season} {public.round_text(position)}"
    return [f"-# {round_} · **{mine}**", f"-# {' · '.join(others)}"]


def _bundle(choices: GloryChoices, bundle: str, *, needs: bool) -> str | None:
    """A Bundle and how to claim it. One out of reach is listed only with `needs`."""
    position = choices.position
    named = f"-# {words.offered_bundle(words.bundle_text(bundle))}"
    if bundle in choices.claims(moves.sell(ripe_places(position.mine.box))):
        return f"{named} · **{tr('Sell to claim it')}**"
    plantings = (move.card for move in choices.of(Verb.PLANT))
    if keys := [words.plant_name(card) for card in plantings if bundle in choices.completes(card)]:
        # Translators: Planting any one of these completes a Bundle.
        advice = tr("Just add {cards}", cards=joined(keys, "or"))
        return f"{named} · **{advice}**"
    return f"{named} · {words.short_needs_text(bundle)}" if needs else None


def _box(position: Position) -> list[str]:
    """The player's plants, with a line for each time of ripening."""
    planted = sorted(filter(None, position.mine.box), key=lambda plant: plant.wait)
    free = position.mine.box.count(None)
    # Translators: How many more plants fit in the Planter Box.
    room = tr("room for {plants}", plants=free) if free else tr_as("Planter Box", "full")
    listed = [f"**{tr('Your Planter Box')}** · {room}"]
    for wait, plants in groupby(planted, lambda plant: plant.wait):
        batch = [plant.card for plant in plants]
        price = cards.takings(batch, (), boost=False)
        worth = f"{'🌱' if wait else words.SELL_EMOJI} **{words.worth_text(price, wait)}**"
        named = (
            words.with_kind(card, words.plant_name(card) + times(count))
            for card, count in Counter(batch).items()
        )
        listed.append(labelled(f"-# {worth}", ", ".join(named)))
    return listed


def _held(position: Position) -> list[str]:
    """List the hand: the cards in season, those that take a token, and those that are too slow."""
    if not position.hand:
        return ["-# " + tr("You hold no cards.")]
    slow = [card for card in position.hand if too_slow(position, card)]
    useful = Counter(card for card in position.hand if card not in slow)
    exotic = [card for card in useful if legality.planting(position, card).token]
    listed = [_card(card, count) for card, count in useful.items() if card not in exotic]
    if exotic:
        token = words.token_text(Token.OUT_OF_SEASON)
        if Token.OUT_OF_SEASON in position.mine.tokens:
            listed.append("-# " + tr("With your {token} token:", token=token))
        else:
            listed.append("-# " + tr("Only with an {token} token:", token=token))
        listed += [_card(card, useful[card]) for card in exotic]
    if slow:
        listed.append("-# " + tr("Too late to ripen: {cards}", cards=words.plant_names(slow)))
    return listed


def _card(card: str, count: int) -> str:
    name = f"**{words.plant_name(card)}**{times(count)}"
    return f"-# {words.with_kind(card, name)} · {words.yield_text(card)}"


def _tokens(choices: GloryChoices) -> list[str]:
    """Each token with its use, unless a list of cards or a sale's button already shows that."""
    position = choices.position
    useful = (card for card in position.hand if not too_slow(position, card))
    named = {legality.planting(position, card).token for card in useful}
    named |= {sale.token for sale in choices.of(Verb.SELL)}
    return [
        labelled(f"-# {words.token_text(token)}{times(count)}", words.TOKEN_GISTS[token])
        for token, count in Counter(position.mine.tokens).items()
        if token not in named or count > 1
    ]


def _notes(choices: GloryChoices) -> list[str | None]:
    """What is about to be lost, and why Draw is missing."""
    position = choices.position
    if not choices.legal:
        return []
    if nothing_to_decide(position):
        return [tr("Nothing is left to do but end your Turn.")]
    empty = legality.objection(position, moves.DRAW) is Reason.NOTHING_TO_DRAW
    return ["-# " + tr("The pile is empty.") if empty else None, public.warning(position)]
