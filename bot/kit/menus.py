"""A select menu for one setting."""

from collections.abc import Mapping
from typing import TypeVar

from bot.kit.screen import Option, Picker
from bot.runtime.language import Text, tr

T = TypeVar("T")


def setting_text(title: Text, value: object) -> str:
    # Translators: A setting and one of its values, as in "Pace: Live".
    return tr("{setting}: {value}", setting=title, value=value)


def picker(verb: str, key: str, title: Text, choices: Mapping[T, Text], chosen: T) -> Picker:
    """A closed menu shows only the chosen option, so each option carries the title."""
    offered = [
        Option(setting_text(title, label), str(value), chosen=value == chosen)
        for value, label in choices.items()
    ]
    return Picker(title, verb, key, offered)


def picked(choices: Mapping[T, Text], values: list[str]) -> T:
    """The choice that came back from a `picker`."""
    return {str(choice): choice for choice in choices}[values[0]]
