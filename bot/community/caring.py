"""Whether a message's words plainly care for the plant."""

import re
from typing import Final

_VERBS: Final = (
    "admire adore care check cherish compliment cuddle encourage feed hug hum kiss love mist mulch"
    " nourish nurture pat pet praise rake serenade shade sing spray sprinkle spritz tend water"
    " weed whisper"
)
_PHRASES: Final = (
    r"fed|sang|(?:talk|read|play|smil|wav|danc|gaz)\w* (?:\w+ ){0,3}(?:to|for|at) (?:it|the|our)"
    r"|(?:giv|gave|pour|bring)\w* .*(?:drink|sun|light|rain)\w*|look\w* after"
    r"|(?:good|nice|lovely|beautiful|pretty) (?:\w+ )?(?:plant|tree)"
)
_FORMS: Final = "|".join(
    f"{verb}(?:s|es|d|ed|{verb[-1]}ed|{verb[-1]}ing)?|{verb.removesuffix('e')}ing"
    for verb in _VERBS.split()
)
_CARE: Final = re.compile(rf"\b(?:{_FORMS}|{_PHRASES})\b|[💧💦🚿🌧]")
# A question, a denial, a plan, or an errand for someone else.
_DOUBT: Final = re.compile(
    r"\?|n['’]t\b|\b(?:no|not|never|nobody|dont|cant|wont|didnt|forg[eo]t|stop|how|what|when|why|who"
    r"|should|needs?|tomorrow|yesterday|later|if|someone|anyone|remember|remind|help|rules)\b"
)


def is_care(text: str) -> bool:
    """False where it is unclear: a Care button then costs a tap, but a wrong guess a day's care."""
    plain = " ".join(re.sub(r"<[^<>]*>|[*_~`]", " ", text).casefold().split())
    return bool(_CARE.search(plain)) and not _DOUBT.search(plain)
