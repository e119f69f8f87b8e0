"""Decides whether a chat message clearly describes caring for the plant."""

import re
from functools import lru_cache
from typing import Final

from bot.kit.text import caseless
from bot.runtime.language import Lazy, lazy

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
_NOT_CARE: Final = lazy(
    "no, not, never, nobody, dont, cant, wont, didnt, forget, forgot, stop, how, what, when, why,"
    " who, should, need, needs, tomorrow, yesterday, later, if, someone, anyone, remember, remind,"
    " help, rules"
)
# Translators: The plant and its parts. A word of care beside one of these is care. Write it like
# the list of words of care.
_PLANT: Final = lazy(
    "plant, plants, plantie, tree, sapling, seedling, sprout, soil, root, roots, stem, stems, leaf,"
    " leaves, branch, branches, bud, buds, flower, flowers"
)
# Translators: If a message does not name the plant, these are the only words that may stand beside
# a word of care, as in "I gently water it again". Write it like the list of words of care.
_SMALL_WORDS: Final = lazy(
    "i, im, m, am, we, it, her, him, a, the, our, some, to, for, of, and, just, again, today,"
    " gently, softly, lovingly, little, bit"
)
# Translators: Words of care that are common in other chat, as in "love it". They count only if the
# plant is named. Write it like the list of words of care.
_EVERYDAY: Final = lazy("adore, care, check, checked, checking, hum, love, loved, loving, weed")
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
