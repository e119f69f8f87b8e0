"""Why an action is turned down, or is asked about first."""

from bot.features.community.model import CUT_COSTS, ForbiddenError, PlantDeniedError
from bot.features.community.screens import buttons, panels, words
from bot.kit.phrases import Sentences
from bot.kit.refusal import RefusalError
from bot.kit.screen import Accent, Button, Screen, Style
from bot.kit.text import lines, sentences, when
from bot.runtime.language import number, tr
from engine.community.garden import DAILY_SHARE
from engine.community.plant import Cell, Feature, Plant
from engine.community.reasons import Reason

_BLANKS = ("when", "held", "agreed", "era", "most", "feature", "features", "cell")
_REFUSALS = Sentences("community", "refusals", _BLANKS)
_UNANNOUNCED = Sentences("community", "unannounced", ("channel",))
_WASTING = {Reason.GROWN_TODAY: "plant-grow", Reason.FERTILIZED_TODAY: "plant-fertilize"}
_WRONG_CONTENTS = (Reason.NO_BUG, Reason.NO_BRANCH, Reason.OCCUPIED)
_MISPLACED = (Reason.UNDERGROUND, Reason.STEMS_ONLY, Reason.OCCUPIED, Reason.MISPLACED)


def refusal(no: ForbiddenError | PlantDeniedError) -> RefusalError:
    if not isinstance(no, ForbiddenError):
        offers = [buttons.SHOW] if no.reason == "old_button" else []
        return RefusalError(_REFUSALS.say(no.reason), *offers)
    if no.error.reason in (*_WRONG_CONTENTS, *_MISPLACED):  # Another cell may do.
        return RefusalError(_why(no), buttons.choose(tr("Show the cells"), no.task, no.cell))
    return RefusalError(_why(no), buttons.SHOW)


def question(no: ForbiddenError) -> Screen | None:
    """A screen from which to go on, if the refusal is not final."""
    reason, text = no.error.reason, _why(no)
    if reason is Reason.AGREED_ALREADY:
        return panels.era(no.view, text)
    if reason in _WASTING and not no.view.has_wasted:
        # Translators: The Growth Points or the bags, rather than spend them.
        wait = tr("Keep them")
        go_on = Button(tr("Spend anyway"), _WASTING[reason], buttons.ANYWAY, style=Style.DANGER)
    elif reason is Reason.BOXES_IN and no.cell:
        # Translators: Do not take the action that would box the plant in.
        wait, choice = tr("Leave it open"), f"{no.task} {words.typed(no.cell)}"
        go_on = Button(tr("Do it anyway"), "plant-box", choice, style=Style.DANGER)
        text = lines(text, f"-# {words.how_to_free()}")
    else:
        return None
    answers = [Button(wait, buttons.SHOW.verb, style=Style.GO), go_on]
    return Screen([text, answers], Accent.CLAY, turn=no.view.serial)


def no_cell(task: str) -> RefusalError:
    if task in CUT_COSTS:
        return RefusalError(_REFUSALS.say(f"nothing_to_{task}"), buttons.SHOW)
    return RefusalError(sentences(words.RULES[task], _REFUSALS.say("no_cell")), buttons.SHOW)


def unannounced(why: str, channel: int) -> Screen:
    return Screen([_UNANNOUNCED.say(why, channel=f"<#{channel}>")], Accent.CLAY)


def _why(no: ForbiddenError) -> str:
    reason, needed, garden = no.error.reason, no.error.needed, no.view.garden
    if reason is Reason.MISPLACED:
        told = [str(words.RULES[no.task])]
    else:
        sentence = _REFUSALS.say(
            "wasted_today" if reason in _WASTING and no.view.has_wasted else reason,
            needed,
            when=when(no.view.midnight),
            held=number(garden.bags if reason is Reason.FEW_BAGS else garden.points),
            agreed=len(garden.agreed),
            era=garden.era + 1,
            most=DAILY_SHARE,
            feature=words.NAMES.get(no.task),
            features=words.tally(garden.pile),
            cell=no.cell and words.at(no.cell),
        )
        told = [sentence]
    if reason in _WRONG_CONTENTS and no.cell:
        told.append(_contents(garden.plant, no.cell))
    if reason in _MISPLACED:
        told.append(tr("Nothing was taken from the pile."))
    owed = garden.owed(no.view.user)
    if reason is Reason.NOT_IN_PILE and no.task == Feature.BRANCH and owed:
        told.append(tr("Your free Branch goes next to {cell}.", cell=words.at(owed[0])))
    remedy = words.lower_quorum(len(garden.agreed), needed) if reason is Reason.FEW_AGREE else None
    return lines(sentences(*told), remedy)


def _contents(plant: Plant, cell: Cell) -> str:
    if cell not in plant:
        return tr("{cell} is empty.", cell=words.at(cell))
    # Translators: As in "(1, 2) holds 1 Leaf."
    return tr("{cell} holds {feature}.", cell=words.at(cell), feature=words.tally({plant[cell]: 1}))
