"""Decides whether a chat message clearly describes caring for the plant."""

import re
from functools import lru_cache
from typing import Final

from bot.kit.text import caseless
from bot.runtime.language import lazy

# Translators: Words and phrases that say that someone is caring for a plant, with commas between.
# List what people would type: it need not match the English. A * stands for any ending, so "arros*"
# finds "arrose" and "arrosé". Case and accents are ignored, and English is always understood too.
_VERBS: Final = lazy(
    "admire, adore, care, check, cherish, compliment, cuddle, encourage, feed, hug, hum, kiss,"
    " love, mist, mulch, nourish, nurture, pat, pet, praise, rake, serenade, shade, sing, spray,"
    " sprinkle, spritz, tend, water, weed, whisper"
)
# Translators: Signs that a message which speaks of care is a question, a denial, a plan, or a
# request to someone else. Write it like the list of words of care, which is used only with this.
_DOUBTS: Final = lazy(
    "no, not, never, nobody, dont, cant, wont, didnt, forget, forgot, stop, how, what, when, why,"
    " who, should, need, needs, tomorrow, yesterday, later, if, someone, anyone, remember, remind,"
    " help, rules"
)
_PHRASES: Final = (
    r"fed|sang|(?:talk|read|play|smil|wav|danc|gaz)\w* (?:\w+ ){0,3}(?:to|for|at) (?:it|the|our)"
    r"|(?:giv|gave|pour|bring)\w* .*(?:drink|sun|light|rain)\w*|look\w* after"
    r"|(?:good|nice|lovely|beautiful|pretty) (?:\w+ )?(?:plant|tree)"
)
_FORMS: Final = "|".join(
    f"{verb}(?:s|es|d|ed|{verb[-1]}ed|{verb[-1]}ing)?|{verb.removesuffix('e')}ing"
    for verb in _VERBS.english.split(", ")
)
_CARE: Final = re.compile(rf"\b(?:{_FORMS}|{_PHRASES})\b|[💧💦🚿🌧]")
_QUESTION: Final = re.compile("[?¿]")


def is_care(text: str) -> bool:
    """Whether the text clearly cares for the plant.

    When in doubt it returns False: the person can still tap Care, whereas a wrong True would use up
    their care for the day.
    """
    plain = _folded(re.sub(r"<[^<>]*>|[*_~`]", " ", text))
    verbs, doubts = str(_VERBS), str(_DOUBTS)
    if _QUESTION.search(plain) or _any_of(doubts).search(plain):
        return False
    # English doubts cancel only English care: "no" is "in the" in Portuguese.
    if verbs != _VERBS.english and doubts != _DOUBTS.english and _any_of(verbs).search(plain):
        return True
    doubted = re.search(r"n't\b", plain) or _any_of(_DOUBTS.english).search(plain)
    return bool(_CARE.search(plain)) and not doubted


def _folded(text: str) -> str:
    """Without case or accents, and with plain spaces and apostrophes."""
    return " ".join(caseless(text).replace("’", "'").split())


@lru_cache(maxsize=64)
def _any_of(listed: str) -> re.Pattern[str]:
    entries = (entry.strip() for entry in _folded(listed).split(","))
    patterns = [re.escape(entry).replace(r"\*", r"\w*") for entry in entries if entry.strip("*")]
    return re.compile(rf"(?<!\w)(?:{'|'.join(patterns) or '(?!)'})(?!\w)")
