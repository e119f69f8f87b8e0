"""The list of a person's feats, and what a result says of them."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from bot.kit.feats import Feat, GameFeats, new_feat_text
from bot.kit.phrases import Sentences
from bot.kit.profile import MY_STATS
from bot.kit.screen import Accent, Button, Option, Picker, Screen
from bot.kit.text import Name, joined, lines, or_spoken
from bot.runtime.language import lazy, tr

FEATS = Button(lazy("Feats"), "feats", emoji="🎖️")
_RESULT = Sentences("feats", "result", ("name", "feat", "feats", "task"))


def tally(feats: Sequence[Feat[Any]], earned: Collection[str]) -> str:
    return f"{sum(feat.key in earned for feat in feats)}/{len(feats)}"


def feats_screen(games: Mapping[str, GameFeats], chosen: str, earned: Collection[str]) -> Screen:
    options = [
        Option(f"{title} · {tally(feats, earned)}", key, chosen=key == chosen)
        for key, (title, feats) in games.items()
    ]
    rows = (_row(feat, earned=feat.key in earned) for feat in games[chosen].feats)
    terms = tr("A feat counts in every server. Earn it without a hint, a guest or a stand-in.")
    picker = Picker(tr("Game"), FEATS.verb, "", options)
    heading = lines(f"### {FEATS.emoji} {FEATS.label}", f"-# {terms}")
    return Screen([heading, lines(*rows), picker, [MY_STATS]], Accent.GOLD)


def _row(feat: Feat[Any], *, earned: bool) -> str:
    # Translators: Text-only mode says this before a feat's name, in place of a tick.
    mark = or_spoken("✅", tr("Earned:")) if earned else "▫️"
    return lines(f"{mark} **{feat.name}**", f"-# {feat.task}")


def earned_text(feats: Sequence[Feat[Any]], name: Name | None) -> str:
    """Without a `name`, it is addressed to the reader."""
    first, *others = feats
    if others:
        listed = joined(f"**{feat.name}**" for feat in feats)
        return _RESULT.say("several_named" if name else "several", name=name, feats=listed)
    if name:
        return _RESULT.say("earned_named", name=name, feat=first.name, task=first.task)
    return new_feat_text(first)


def nearest_text(feat: Feat[Any], name: Name | None, *, reached: bool) -> str:
    """If it is `reached` and still not earned, they had help."""
    to_try = "to_try_named" if name else "to_try"
    return _RESULT.say(
        "with_help" if reached else to_try, name=name, feat=feat.name, task=feat.task
    )
