"""A feat, as its game declares it. The words are in data/phrases/feats.toml."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple

from bot.kit.phrases import read_phrases
from bot.runtime.language import Text, tr
from engine.game import ViewT

_WITHOUT_THE_WIN = 0.75  # how near a feat is when all that it lacks is the win


class Feat(Generic[ViewT]):
    """It is earned when `measure` reaches `goal`, in a Season that is won if `to_win` is set.

    At a table, `measure` is given one chair's view of the finished Season.
    """

    def __init__(
        self, key: str, measure: Callable[[ViewT], int], goal: int = 1, *, to_win: bool = False
    ) -> None:
        self.key = key  # It is stored, so it must stay. It is unique among all games.
        self.measure, self.goal, self.to_win = measure, goal, to_win
        self.name, self.task = read_phrases("feats", key, ("name", "task"), goal=goal).values()

    def progress(self, view: ViewT, *, won: bool) -> float:
        """From 0 to 1, at which it is earned."""
        share = min(self.measure(view) / self.goal, 1)
        return share * _WITHOUT_THE_WIN if self.to_win and not won else share


class GameFeats(NamedTuple):
    title: Text
    feats: Sequence[Feat[Any]]


def new_feat_text(feat: Feat[Any]) -> str:
    # Translators: The task is an instruction, such as "Win with a Monoculture."
    return tr("🎖️ New feat: **{feat}**! {task}", feat=feat.name, task=feat.task)
