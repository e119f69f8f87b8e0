"""What everybody sees of a game."""

from bot.games.bonsai import card_text, event_text, story, words
from bot.games.bonsai.names import KINDS, card_name, deck_name
from bot.kit import results
from bot.kit.game import Names
from bot.kit.text import dotted, joined, labelled, lines, or_spoken, points, sentences, wins
from bot.runtime.language import tr
from data.bonsai.cards import CARDS, DECKS
from engine.bonsai import piles
from engine.bonsai.board import GOAL, Board, Piece
from engine.bonsai.view import View
from engine.game import leaders

_WARNING_ROUNDS = 3
# Limits in characters, so that the news and the board fit in one message.
_BOARD_ROOM = {2: 1000, 3: 520, 4: 270}  # for each garden, by the number of players
_NEWS_ROOM, _DETAILS_ROOM, _LOG_ROOM = 240, 2200, 3400


def header(view: View) -> str:
    board = view.board
    if board.over:
        return "## 🏅 " + tr("The judges have decided")
    if counts_rounds(board):
        return "## 🌳 " + tr(
            "Round {round} of {rounds}", round=board.round, rounds=board.last_round
        )
    title = tr("Round {round}", round=board.round)
    return f"## 🌳 {title} · " + tr("race to {goal}", goal=GOAL)


def counts_rounds(board: Board) -> bool:
    """Whether to show the round limit: always in a timed game, and in a race once it is near."""
    return bool(board.timed) or board.last_round - board.round < _WARNING_ROUNDS


def board(view: View, names: Names) -> str:
    told, room = [], _BOARD_ROOM[len(view.stocks)]
    for chair in view.board.order_from(view.board.first):
        gardener = view.board.gardeners[chair]
        pieces = sorted(view.board.pieces_of(chair), key=lambda piece: not piece.is_tree)
        told += [
            f"**{names[chair]}** · {points(gardener.score)}",
            words.pool(gardener.pool),
            words.fitted((piece_line(view.board, piece) for piece in pieces), room),
        ]
    return lines(*told)


def news(view: View, names: Names) -> str:
    """Each player's latest Turn. When that is too long, the least notable items go to the Log."""
    events, everyone = story.credited(view, names)
    played = [story.news_items(turn) for turn in story.turns(events)[-len(names) - 1 :]]
    chairs = range(len(everyone))
    turns = [story.with_points_summed(story.newsworthy(items), chairs) for items in played if items]
    turns = turns[-1 if view.board.over else -len(names) :]
    told = {
        (turn, index): event_text.told(item, everyone)
        for turn, items in enumerate(turns)
        for index, item in enumerate(items)
    }
    kept, room = set[tuple[int, int]](), _NEWS_ROOM
    for turn, index in sorted(told, key=lambda at: (turns[at[0]][at[1]].importance, -at[0])):
        if not kept or len(told[turn, index]) <= room:
            room -= len(told[turn, index])
            kept.add((turn, index))
    paragraphs = (
        sentences(*(text for at, text in told.items() if at in kept and at[0] == turn))
        for turn in range(len(turns))
    )
    more = "-# " + tr("The **{log}** has more.", log=tr("Log")) if len(kept) < len(told) else None
    return lines(
        *(f"-# {paragraph}" for paragraph in paragraphs if paragraph),
        _result(view, names) if view.board.over else more,
    )


def details(view: View, names: Names) -> str:
    told = []
    for chair in view.board.order_from(view.board.first):
        stock, deck = view.stocks[chair], view.board.gardeners[chair].deck_name
        # Translators: Each is a number of cards.
        cards = tr(
            "{hand} in hand, {deck} in the deck, {discards} discarded",
            hand=stock.hand,
            deck=stock.deck,
            discards=stock.discards,
        )
        told += [
            f"**{names[chair]}** · {_deck(deck)} · {wins(view.setting.wins[chair])}",
            f"-# {cards}",
        ]
    in_play = (CARDS[key] for key in dict.fromkeys(p.card for p in view.board.pieces.values()))
    texts = (
        f"**{card_name(card.key)}** · {card_text.rules_text(card)}"
        for card in in_play
        if card.effects
    )
    return lines(
        "### " + dotted(tr("Players"), results.game_note(view)),
        *told,
        words.fitted(texts, _DETAILS_ROOM),
        results.shuffle_text(view.setting.commitment, view.setting.seed),
    )


def _deck(key: str) -> str:
    if key in DECKS:
        return deck_name(key)
    return tr("a deck of their own") if key else tr("no deck yet")


def log(view: View, names: Names) -> list[str]:
    events, everyone = story.credited(view, names)
    told = []
    for turn in story.turns(events):
        if items := story.news_items(turn):
            # The chair may have changed hands between the Turn's start and its first move.
            mover = next((item.first.chair for item in items if item.chosen), turn[0].chair)
            title = dotted(tr("Round {round}", round=turn[0].amount), str(everyone[mover]))
            each = (f"- {event_text.told(item, everyone, limit=_LOG_ROOM // 2)}" for item in items)
            told.append(lines(f"**{title}**", words.fitted(each, _LOG_ROOM)))
    if not view.board.over:
        return told
    shuffle = results.shuffle_text(view.setting.commitment, view.setting.seed)
    return [*told, _result(view, names), shuffle]


def piece_line(board: Board, piece: Piece) -> str:
    card = piece.printed
    notes = [words.garden(piece.garden)] if board.gardens > 1 else []
    if piece.is_tree and piles.overgrown(piece.piles):
        # Translators: A note on a Tree, after its name and its counters.
        notes.append(tr("too big"))
    elif card.if_balanced:
        # Translators: A note on an Ornament, after its name and its counters.
        notes.append(tr("idle until balanced") if piece.idle else tr("at work"))
    counters = words.counters(piece.piles) or tr("no counters")
    emoji = words.KIND_EMOJI[card.kind]
    kind = or_spoken(f"{emoji} ", labelled(KINDS[card.kind], "") if piece.is_tree else "")
    name = f"**{words.piece_name(board, piece)}**"
    return dotted(f"{kind}{name}{or_spoken(' ', ' · ')}{counters}", *notes)


def _result(view: View, names: Names) -> str:
    scores = view.board.scores
    winners = leaders(scores)
    why = None
    if not view.board.timed and max(scores) < GOAL:
        spent = view.board.round < view.board.last_round
        why = tr("No Tree was left to anyone.") if spent else tr("That was the last round.")
    who = joined(names[chair] for chair in winners)
    won = tr("{who} share the win!", who=who) if winners[1:] else tr("{who} wins!", who=who)
    return lines(
        f"### 🏆 {won}",
        results.ranking_text(names, scores, points),
        why and f"-# {why}",
    )
