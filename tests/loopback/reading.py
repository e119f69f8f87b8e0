"""Reading Root Rivals' messages: what a post stands for, and what a hand offers.

A message here is anything with Discord's JSON as `data`: the loopback server's, or a Club's.
"""

from bot.chat.delivery import FIRST_REVISION
from bot.kit.screen import Press
from tests.loopback.limits import Kind, walk

# What only a table that can still be played at offers.
LIVE_VERBS = {"hand", "start", "seat", "end"}


def press_of(component):
    return Press.parse(component["custom_id"])


def controls(message):
    """Its buttons that are not links, and then its menus."""
    found = (part for part in walk(message.data["components"]) if part.get("custom_id"))
    return sorted(found, key=lambda control: control["type"] != Kind.BUTTON)


def offers(message, *verbs):
    """Its buttons and menus with these verbs."""
    return [control for control in controls(message) if press_of(control).verb in verbs]


def revision(post):
    return post.data["components"][0]["id"] - FIRST_REVISION


def stamp(message):
    """The table and the turn that a message is about, as a Press; None if it has no controls."""
    return next(map(press_of, controls(message)), None)


def live_posts(channel):
    return [message for message in channel.messages() if offers(message, *LIVE_VERBS)]


def use(person, message, control, random):
    """Press a button, or pick from a menu at random. Await it if the person is a Club's."""
    if "options" not in control:
        return person.use(message, control)
    values = [option["value"] for option in control["options"]]
    picked = random.sample(values, max(1, control.get("min_values", 1)))
    return person.use(message, control, values=picked)
