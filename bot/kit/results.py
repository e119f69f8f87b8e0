"""Text that all games share: places, wins so far and the proof of the shuffle."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Protocol

from bot.kit.game import Names, Stat
from bot.kit.text import lines, literal, ordinal, wins
from bot.runtime.language import Text, tr, tr_n
from engine.game import places
from engine.series import Setting

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


class InSeries(Protocol):
    @property
    def setting(self) -> Setting: ...


def game_note(view: InSeries) -> str:
    """Nothing in a Match's first game, which may well be its only one."""
    number = view.setting.number
    # Translators: Also in pictures, where about 20 letters fit.
    return tr("Game {number}", number=number) if number > 1 else ""


def place_text(place: int, ranks: Sequence[int]) -> str:
    nth = ordinal(place)
    # Translators: As in "2nd (tie)".
    told = tr("{place} (tie)", place=nth) if ranks.count(place) > 1 else nth
    return f"{_MEDALS.get(place, '🧺')} {told}"


def ranking_text(names: Names, scores: Sequence[int], score_text: Callable[[int], str]) -> str:
    """A line for each chair of a finished game, from first place down."""
    ranks = places(scores)
    return lines(
        *(
            f"{place_text(ranks[chair], ranks)} **{names[chair]}** · {score_text(scores[chair])}"
            for chair in sorted(range(len(ranks)), key=ranks.__getitem__)
        )
    )


def shuffle_text(commitment: str, seed: str | None) -> str:
    """For Details, as a small line: the seed once it is public, and until then its hash."""
    if seed:
        return "-# " + tr(
            "Shuffle seed `{seed}`. With it, anyone can check that the deal was fair.", seed=seed
        )
    return "-# " + tr(
        "Shuffle hash `{commitment}`. It proves that the shuffle was fixed before play:"
        " check it against the seed, which is shown here at the end.",
        commitment=commitment,
    )


def wins_text(view: InSeries, names: Names) -> str:
    """The standings of a Match without stakes."""
    setting, finished = view.setting, view.setting.seed is not None
    rows = sorted(zip(names, setting.wins, strict=True), key=lambda row: -row[1])
    played = tr_n("{count} game played.", "{count} games played.", setting.number - (not finished))
    called_off = "" if finished else tr("One more was called off.")
    return lines(
        *(f"**{name}** · {wins(count)}" for name, count in rows),
        f"-# {played} {called_off}".rstrip(),
    )


def favourite_plant(name_of: Callable[[str], Text]) -> Stat:
    """`name_of` gets what the game stored in `Result.plants`, perhaps for a card that is gone."""

    def line(planted: Counter[str]) -> str | None:
        for plant, _ in planted.most_common(1):
            return tr("💚 Favourite plant: {plant}", plant=literal(str(name_of(plant))))
        return None

    return Stat("plants", lambda result: Counter(result.plants), line)
