"""What a hand tells its player about the Turns since they last looked."""

from collections.abc import Sequence

from bot.games.treasure import story
from bot.kit.game import Names
from bot.kit.text import unmarked
from bot.runtime.language import tr
from engine.treasure.events import Event, What
from engine.treasure.view import View

_ROOM = 280  # characters, which leaves the rest of the hand on a phone's screen
_BRIEF_ROOM = 70  # under the picture, which marks what each rival did
_RAIDS = (What.STOLE, What.TRADED, What.SWAPPED, What.DISCARDED)
_UNAIMED_PLAYS = (What.PROTECTED, What.DOUBLED)


def recap(view: View, names: Names, *, brief: bool, slow: bool) -> list[str]:
    """A line for each Turn, oldest first. Without room for all, the player's own news stays."""
    view, names = story.credited(view, names)
    turns = _unseen_turns(view, slow=slow)
    # The newest first, so that the oldest are left out.
    turns.sort(key=lambda turn: (not _essential(view, turn), not _mine(view, turn), -turn[0].turn))
    told, room = {}, _BRIEF_ROOM if brief else _ROOM
    for turn in turns:
        line = _line(view, names, turn)
        room -= len(unmarked(line))
        if room >= 0 or _essential(view, turn):
            told[turn[0].turn] = line
    return [told[number] for number in sorted(told)]


def _unseen_turns(view: View, *, slow: bool) -> list[list[Event]]:
    """All since the player's last Turn. At a `slow` table, older news of their own too."""
    turns = story.turns(view.events)
    own = [turn for turn in turns if _played_by_me(view, turn) and turn[0].turn < view.turn]
    last = own[-1][0].turn if own else 0
    since = [turn for turn in turns if turn[0].turn >= last]
    if slow:
        # Draws and forced plays are made for them, so they may not have looked since they chose.
        chosen = max((turn[0].turn for turn in own if _was_chosen(view, turn)), default=-1)
        return [t for t in turns if chosen < t[0].turn < last and _mine(view, t)] + since
    # They read of their last Turn as they pressed Draw. Told again, it would pass for this draw.
    drew = view.to_act == view.me and view.drawn
    return [turn for turn in since if not (drew and turn in own[-1:])]


def _played_by_me(view: View, turn: Sequence[Event]) -> bool:
    return turn[0].chair == view.me and turn[0].what is not What.SKIPPED


def _was_chosen(view: View, turn: Sequence[Event]) -> bool:
    played = any(event.rival is not None or event.what in _UNAIMED_PLAYS for event in turn)
    return played and turn[0].turn not in view.forced


def _mine(view: View, turn: Sequence[Event]) -> bool:
    return any(view.me in (event.chair, event.rival) for event in turn)


def _essential(view: View, turn: Sequence[Event]) -> bool:
    """The player's latest draw, or a raid that cost them a Treasure or a card."""
    raid = any(event.rival == view.me and event.what in _RAIDS for event in turn)
    return raid or _is_latest_draw(view, turn)


def _is_latest_draw(view: View, turn: Sequence[Event]) -> bool:
    drawn = (e.turn for e in view.events if e.chair == view.me and e.what is not What.SKIPPED)
    return turn[0].turn == max(drawn, default=None)


def _line(view: View, names: Names, turn: Sequence[Event]) -> str:
    text = story.brief_text(turn, names, view.me)
    if turn[0].turn in view.forced and turn[0].turn < view.turn and _played_by_me(view, turn):
        text = f"{text} {tr('Your only play was made for you.')}"
    return text if _is_latest_draw(view, turn) else f"-# {text}"
