"""Playing a table to its end without the hand's menus, which are tested elsewhere."""

from bot.table import moves
from engine.catalog import RULES
from engine.game import Level


async def play_out(app, table_id, level=None):
    """As a rival of this level would, or else by the first legal move each time."""
    async with app.tables.change(table_id) as table:
        await app.rivals.play(table)
        while (chair := table.to_act) is not None:
            if level:
                move = RULES[table.game].players[level](table.match.view(chair), str(table.turn))
            else:
                move = table.match.legal_moves(chair)[0]
            moves.play(table, table.user_to_act, move)
            await app.rivals.play(table)
    return table


async def finish(club, table_id, level=None):
    # As the bot, or the simulator would neither wait for what follows nor run its timers.
    with club.env._bot_scope():
        table = await play_out(club.app, table_id, level)
    await club.env.settle()
    return table


async def finish_well(club, table_id):
    return await finish(club, table_id, Level.NORMAL)
