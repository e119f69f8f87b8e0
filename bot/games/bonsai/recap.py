"""The top of a hand: where its player stands, and what has happened since their last Turn."""

from dataclasses import replace
from functools import reduce
from itertools import dropwhile

from bot.games.bonsai import story, words
from bot.games.bonsai.choices import BonsaiChoices
from bot.games.bonsai.event_text import key_of, told
from bot.games.bonsai.names import card_name
from bot.games.bonsai.public import counts_rounds
from bot.games.bonsai.story import NewsItem
from bot.kit.game import Beside
from bot.kit.text import dotted, joined, lines, literal, sentences, unmarked
from bot.runtime.language import tr
from engine.bonsai import piles
from engine.bonsai.board import GOAL, What
from engine.bonsai.moves import parse_move

# In characters. Other news is told only while all of the news stays short.
_URGENT_ROOM, _OTHER_ROOM = 320, 80
_GOAL_ROUNDS = 2  # in which a race's goal is repeated


def recap(choices: BonsaiChoices, beside: Beside, *, crowded: bool) -> str:
    """A `crowded` hand leaves out the goal, and what the scores, pool and picture already show."""
    events, everyone = story.credited(choices.view, choices.names)
    choices = BonsaiChoices(replace(choices.view, events=tuple(events)), everyone)
    since = _since_my_last_turn(choices)
    # Sum a rival's points before dropping old news, so that they match the (+N) by their score.
    rivals = choices.board.order_from(choices.chair)[1:]
    unread = _unread(choices, story.with_points_summed(since, rivals))
    urgent, other = _news(choices, story.with_points_summed(unread, [choices.chair]))
    news = (f"-# {paragraph}" for paragraph in (urgent, None if crowded else other) if paragraph)
    (title, goal), scores = _round(choices), _scores(choices, since)
    with_goal = not crowded and (
        choices.board.round <= _GOAL_ROUNDS or counts_rounds(choices.board)
    )
    standing = {
        Beside.NOTHING: lines(dotted(title, goal), scores) if with_goal else dotted(title, scores),
        Beside.PICTURE: None if crowded else f"-# {dotted(title, goal)}",
    }
    return lines(standing.get(beside), *news, _lapsed(choices))


def _round(choices: BonsaiChoices) -> tuple[str, str]:
    """The round, and how the game is won."""
    board = choices.board
    if board.round == board.last_round:
        title = tr("Round {round}, the last", round=board.round)
    elif counts_rounds(board):
        title = tr("Round {round} of {rounds}", round=board.round, rounds=board.last_round)
    else:
        title = tr("Round {round}", round=board.round)
        return f"**{title}**", tr("First to {goal} wins.", goal=GOAL)
    return f"**{title}**", tr("Most points win.")


def _scores(choices: BonsaiChoices, since: list[NewsItem]) -> str:
    """The scores from the highest down, with what each rival has gained."""
    scores, each = choices.board.scores, []
    events = [event for item in since for event in item.events if event.what in story.SCORING]
    for chair in sorted(choices.board.order_from(choices.chair), key=lambda chair: -scores[chair]):
        if chair == choices.chair:
            each.append(f"**{tr('You')}\u00a0{scores[chair]}**")
        else:
            gain = sum(event.amount for event in events if event.chair == chair)
            score = f"{scores[chair]}\u00a0(+{gain})" if gain else scores[chair]
            each.append(f"{literal(choices.names[chair].short)}\u00a0{score}")
    return dotted(*each)


def _since_my_last_turn(choices: BonsaiChoices) -> list[NewsItem]:
    """The news from the end of the player's previous Turn. Their hand told the rest of it."""
    turns = story.turns(choices.view.events)
    mine = [index for index, turn in enumerate(turns[:-1]) if turn[0].chair == choices.chair]
    previous = story.news_items(turns[mine[-1]]) if mine else []
    since = list(dropwhile(lambda item: not item.fired_as_turn_ended, previous))
    later = turns[mine[-1] + 1 if mine else 0 :]
    return since + [item for turn in later for item in story.news_items(turn)]


def _unread(choices: BonsaiChoices, since: list[NewsItem]) -> list[NewsItem]:
    """Drop what came before the player's latest move: they have read it, and room is short."""
    moved = [
        index
        for index, item in enumerate(since)
        if item.chosen and item.actor == choices.chair and item.first.what is not What.DECK
    ]
    return since[moved[-1] :] if moved else since


def _news(choices: BonsaiChoices, since: list[NewsItem]) -> tuple[str, str]:
    """What others did to this player and what their traps did, then the latest of the rest."""
    me, names = choices.chair, choices.names
    hits, traps, other = list[NewsItem](), list[str](), list[str]()
    for item in since:
        if item.actor == me and item.sprung:
            traps.append(told(item, names, me))
        elif item.actor != me and any(event.chair == me for event in item.events):
            hits.append(replace(item, effects=[e for e in item.effects if e.chair == me]))
        elif _notable(item, me):
            other.append(told(item, names, me))
    urgent = [*_hits(choices, hits), *traps]
    room = _OTHER_ROOM - sum(len(unmarked(text)) for text in urgent)
    latest: list[str] = []
    for text in reversed(other):
        if (room := room - len(unmarked(text))) >= 0 or not (urgent or latest):
            latest.insert(0, text)
    alarm = "❗" if hits and not urgent[0].startswith("⚡") else None
    first = sentences(alarm, words.fitted(urgent, _URGENT_ROOM, " "))
    return first, sentences(*latest)


def _hits(choices: BonsaiChoices, hits: list[NewsItem]) -> list[str]:
    """What others did to the player's garden, and then all losses from their pool as one."""
    me = choices.chair
    raids = [
        item for item in hits if all(key_of(e) == "pool_lost" for e in item.events if e.chair == me)
    ]
    others = [told(item, choices.names, me) for item in hits if item not in raids]
    if len(raids) < 2:
        return others + [told(item, choices.names, me) for item in raids]
    lost = reduce(piles.plus, (e.counters for item in raids for e in item.events if e.chair == me))
    cards = joined(dict.fromkeys(f"**{card_name(item.card)}**" for item in raids))
    # Translators: {cards} are the rivals' cards that took them.
    raided = tr("Your pool lost {counters} to {cards}.", counters=words.plainly(lost), cards=cards)
    return [*others, raided]


def _notable(item: NewsItem, me: int) -> bool:
    """Any scoring or trap, and what this player's cards in play did by themselves."""
    mine = item.first.chair == me and bool(item.first.cause)
    return mine or any(
        event.what in (*story.SCORING, What.FIRED, What.DIED) for event in item.events
    )


def _lapsed(choices: BonsaiChoices) -> str:
    warnings = []
    for move in map(parse_move, choices.view.lapsed):
        card = card_name(move.card)
        if not card:
            warnings.append(
                tr("Your counter move is no longer armed: its target has gone or changed.")
            )
        elif move.card in choices.me.hand:
            warnings.append(tr("**{card}** is no longer armed: its target has gone.", card=card))
        else:
            warnings.append(tr("**{card}** is no longer armed: it has left your hand.", card=card))
    return words.fitted((f"-# ⚠️ {text}" for text in dict.fromkeys(warnings)), 300)
