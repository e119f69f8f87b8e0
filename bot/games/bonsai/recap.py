"""The top of a hand: where its player stands, and what has happened since their last Turn."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from itertools import dropwhile

from bot.games.bonsai import story, words
from bot.games.bonsai.choices import BonsaiChoices
from bot.games.bonsai.event_text import key_of, told
from bot.games.bonsai.names import card_name
from bot.games.bonsai.public import counts_rounds
from bot.games.bonsai.story import NewsItem
from bot.kit.game import Beside, Names
from bot.kit.phrases import Sentences
from bot.kit.text import dotted, joined, lines, literal, sentences, unmarked
from bot.runtime.language import tr
from engine.bonsai import piles
from engine.bonsai.board import GOAL, Board, Event, What
from engine.bonsai.moves import parse_move

_LAPSED = Sentences("bonsai", "lapsed", ("card",))
# In characters. Other news is told only while all of the news stays short.
_URGENT_ROOM, _OTHER_ROOM = 320, 80
_GOAL_ROUNDS = 2  # in which a race's goal is repeated


def recap(choices: BonsaiChoices, beside: Beside, *, crowded: bool) -> str:
    """A `crowded` hand leaves out the goal, and what the scores, pool and picture already show."""
    events, everyone = story.credited(choices.view, choices.names)
    board, since = choices.board, _since_last_turn(choices.chair, events)
    # Sum a rival's points before dropping old news, so that they match the (+N) by their score.
    me, *rivals = board.order_from(choices.chair)
    unread = _unread(me, story.with_points_summed(since, rivals))
    urgent, other = _news(me, everyone, story.with_points_summed(unread, [me]))
    news = (f"-# {paragraph}" for paragraph in (urgent, None if crowded else other) if paragraph)
    (title, goal), scores = _round(board), _scores(choices, since)
    with_goal = not crowded and (board.round <= _GOAL_ROUNDS or counts_rounds(board))
    standing = {
        Beside.NOTHING: lines(dotted(title, goal), scores) if with_goal else dotted(title, scores),
        Beside.PICTURE: None if crowded else f"-# {dotted(title, goal)}",
    }
    return lines(standing.get(beside), *news, _lapsed(choices))


def _round(board: Board) -> tuple[str, str]:
    """The round, and how the game is won."""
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


def _since_last_turn(me: int, events: Sequence[Event]) -> list[NewsItem]:
    """The news from the end of the player's previous Turn. Their hand told the rest of it."""
    turns = story.turns(events)
    mine = [index for index, turn in enumerate(turns[:-1]) if turn[0].chair == me]
    previous = story.news_items(turns[mine[-1]]) if mine else []
    since = list(dropwhile(lambda item: not item.fired_as_turn_ended, previous))
    later = turns[mine[-1] + 1 if mine else 0 :]
    return since + [item for turn in later for item in story.news_items(turn)]


def _unread(me: int, since: list[NewsItem]) -> list[NewsItem]:
    """Drop what came before the player's latest move: they have read it, and room is short."""
    moved = [
        index
        for index, item in enumerate(since)
        if item.chosen and item.actor == me and item.first.what is not What.DECK
    ]
    return since[moved[-1] :] if moved else since


def _news(me: int, names: Names, since: list[NewsItem]) -> tuple[str, str]:
    """What others did to this player and what their traps did, then the latest of the rest."""
    hits, traps, other = list[NewsItem](), list[str](), list[str]()
    for item in since:
        if item.actor == me and item.sprung:
            traps.append(told(item, names, me))
        elif item.actor != me and any(event.chair == me for event in item.events):
            hits.append(replace(item, effects=[e for e in item.effects if e.chair == me]))
        elif _notable(item, me):
            other.append(told(item, names, me))
    urgent = [*_hits(me, names, hits), *traps]
    room = _OTHER_ROOM - sum(len(unmarked(text)) for text in urgent)
    latest: list[str] = []
    for text in reversed(other):
        if (room := room - len(unmarked(text))) >= 0 or not (urgent or latest):
            latest.insert(0, text)
    alarm = "❗" if hits and not urgent[0].startswith("⚡") else None
    first = sentences(alarm, words.fitted(urgent, _URGENT_ROOM, " "))
    return first, sentences(*latest)


def _hits(me: int, names: Names, hits: list[NewsItem]) -> list[str]:
    """What others did to the player's garden, and then all losses from their pool as one."""
    raids = [
        item for item in hits if all(key_of(e) == "pool_lost" for e in item.events if e.chair == me)
    ]
    others = [told(item, names, me) for item in hits if item not in raids]
    if len(raids) < 2:
        return others + [told(item, names, me) for item in raids]
    lost = reduce(piles.plus, (e.counters for item in raids for e in item.events if e.chair == me))
    cards = joined(dict.fromkeys(f"**{card_name(item.card)}**" for item in raids))
    # Translators: {cards} are the rivals' cards that took them.
    raided = tr("Your pool lost {counters} to {cards}.", counters=words.plainly(lost), cards=cards)
    return [*others, raided]


def _notable(item: NewsItem, me: int) -> bool:
    """Any scoring or trap, and what this player's cards in play did by themselves."""
    mine = item.first.chair == me and bool(item.first.cause)
    return mine or any(e.what in (*story.SCORING, What.FIRED, What.DIED) for e in item.events)


def _lapsed(choices: BonsaiChoices) -> str:
    warnings = []
    for move in map(parse_move, choices.view.lapsed):
        why = "target_gone" if move.card in choices.me.hand else "card_gone"
        warnings.append(_LAPSED.say(why if move.card else "counters", card=card_name(move.card)))
    return words.fitted((f"-# ⚠️ {text}" for text in dict.fromkeys(warnings)), 300)
