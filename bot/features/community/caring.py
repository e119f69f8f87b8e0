"""Decides whether a chat message clearly describes caring for the plant."""

import re
from functools import lru_cache
from typing import Final

from bot.kit.phrases import read_phrases
from bot.kit.text import caseless
from bot.runtime.language import Lazy

_VERBS, _NOT_CARE, _PLANT, _SMALL_WORDS, _EVERYDAY = read_phrases(
    "community", "care", ("verbs", "not_care", "plant", "small_words", "everyday")
).values()
_PHRASES: Final = (
    r"fed|sang|(?:talk|read|play|smil|wav|danc|gaz)\w* (?:\w+ ){0,3}(?:to|for|at) (?:it|the|our)"
    r"|(?:giv|gave|pour|bring)\w* (?:it|the|our|some) (?:\w+ ){0,4}"
    r"(?:drink|sun|sunlight|sunshine|light|rain)|look\w* after"
    r"|(?:good|nice|lovely|beautiful|pretty) (?:\w+ )?(?:plant|tree)"
)
_FORMS: Final = "|".join(
    f"{verb}(?:s|es|d|ed|{verb[-1]}ed|{verb[-1]}ing)?|{verb.removesuffix('e')}ing"
    for verb in _VERBS.english.split(", ")
)
_CARE: Final = re.compile(rf"\b(?:{_FORMS}|{_PHRASES})\b|[💧💦🚿🌧]")
_DENIAL_OR_REQUEST: Final = re.compile(
    r"n't\b|\b(?:(?:can|could|would|will|did|do) (?:you|u|i|we)|please|pls|plz)\b"
)
_QUESTION: Final = re.compile("[?¿]")


def is_care(text: str) -> bool:
    """Whether the text clearly cares for the plant.

    When in doubt it returns False: the person can still tap Care, whereas a wrong True would use up
    their care for the day.
    """
    plain = _folded(re.sub(r"<[^<>]*>|[*_~`]", " ", text))
    verbs, doubts = str(_VERBS), str(_NOT_CARE)
    if _QUESTION.search(plain) or _any_of(doubts).search(plain):
        return False
    # English doubts cancel only English care: "no" is "in the" in Portuguese.
    translated = verbs != _VERBS.english and doubts != _NOT_CARE.english
    if translated and _is_about_the_plant(plain, _any_of(verbs)):
        return True
    doubted = _DENIAL_OR_REQUEST.search(plain) or _any_of(_NOT_CARE.english).search(plain)
    return not doubted and _is_about_the_plant(plain, _CARE)


def _is_about_the_plant(plain: str, care: re.Pattern[str]) -> bool:
    """Whether it has words of care, and either names the plant or speaks of nothing else."""
    if not care.search(plain):
        return False
    if _in_either_language(_PLANT).search(plain):
        return True
    rest = _in_either_language(_SMALL_WORDS).sub(" ", care.sub(" ", plain))
    return not re.search(r"\w", rest) and not _in_either_language(_EVERYDAY).search(plain)


def _in_either_language(listed: Lazy) -> re.Pattern[str]:
    return _any_of(f"{listed}, {listed.english}")


def _folded(text: str) -> str:
    """Without case or accents, and with plain spaces and apostrophes."""
    return " ".join(caseless(text).replace("’", "'").split())


@lru_cache(maxsize=64)
def _any_of(listed: str) -> re.Pattern[str]:
    entries = (entry.strip() for entry in _folded(listed).split(","))
    patterns = [re.escape(entry).replace(r"\*", r"\w*") for entry in entries if entry.strip("*")]
    return re.compile(rf"(?<!\w)(?:{'|'.join(patterns) or '(?!)'})(?!\w)")
