"""Playing a stage: on the engine alone, as a table would, or through its buttons."""

from functools import lru_cache

from bot.table.model import thought_seed
from engine.root_rivals.moves import parse_move
from engine.root_rivals.rules import RULES
from tests.loopback.reading import offers, press_of


def play(stage, choose):
    """`choose` is given the player's view, and returns a move. Gives the finished Season's view."""
    match = stage.deal()
    while (chair := match.to_act) is not None:
        view = match.view(chair)
        seed = thought_seed(stage.seed, 1 + len(view.season.moves))
        move = choose(view) if chair == stage.chair else answer(stage.level, view, seed)
        match.play(chair, move)
    return match.view(None).season


@lru_cache(maxsize=4096)
def answer(level, view, seed):
    return RULES.players[level](view, seed)


def follow(stage, line):
    moves = iter(line)
    return play(stage, lambda view: next(moves))


def reshuffled(stage, number):
    """The same stage to its player's eyes, with every card that they cannot know dealt anew."""
    return stage.model_copy(update={"seed": f"{stage.seed} {number}"})


async def press_moves(player, shown, line):
    """Make these moves through the hand's buttons, in any language. Gives the last answer."""
    for text in line:
        move = parse_move(text)
        steps = ["craft", f"craft {move.card}", text] if move.ingredients else [move.card]
        for arg in [*steps, text]:
            for control in offers(shown, "step", "move"):
                if press_of(control).arg == arg:
                    shown = await player.use(shown, control)
                    break
    return shown
