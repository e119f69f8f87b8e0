"""The words for each PlantReason."""

from bot.features.community.refusal import PlantDeniedError, PlantReason
from bot.features.community.screens import buttons, words
from bot.kit.refusal import RefusalError
from bot.kit.text import when
from bot.runtime.language import lazy, tr
from engine.community.garden import DAILY_SHARE

_REFUSALS = {
    PlantReason.NO_PLANT: lazy("This server has no plant. `/community care` sows one."),
    PlantReason.UNREADABLE: lazy(
        "I can't read this server's saved plant, and have left it untouched. Tell whoever"
        " hosts the bot."
    ),
    PlantReason.RESTARTING: lazy("I am restarting. The plant is safe: try again in a moment."),
    PlantReason.OLD_BUTTON: lazy(
        "That button is out of date: you have done this since, or a new Era has"
        " begun. This press spent nothing."
    ),
}


def plant_refusal(error: PlantDeniedError) -> RefusalError:
    if error.view and error.reason is PlantReason.CUT_TODAY:
        why = tr(
            "Each person may spend {most} Growth Points a day on pruning and removing Bugs, since"
            " the points are everyone's. A new day begins {when}.",
            most=DAILY_SHARE,
            when=when(error.view.midnight),
        )
        return RefusalError(why, buttons.SHOW)
    if error.view:
        return RefusalError(words.wasted_today(error.view), buttons.SHOW)
    offers = [buttons.SHOW] if error.reason is PlantReason.OLD_BUTTON else []
    return RefusalError(_REFUSALS[error.reason], *offers)
