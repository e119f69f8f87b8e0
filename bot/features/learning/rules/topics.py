"""The shared table's pages of /rules. Every number comes from its policy."""

from collections.abc import Sequence

from bot.features.daily import model as daily
from bot.features.daily.screens import days
from bot.features.learning.rules.library import Book
from bot.features.tournaments import model as tournament
from bot.features.tournaments.scoring import WIN
from bot.games.catalog import GAMES
from bot.kit import buttons
from bot.kit.game import Topic
from bot.kit.text import lines
from bot.runtime.clock import DAY, HOUR, MINUTE
from bot.runtime.language import tr, tr_as, tr_n
from bot.table.deadlines import MISSES_TO_LOSE_SEAT, TIMES
from bot.table.ending import MOST_VOTES
from bot.table.model import Pace

TABLE_KEY = "the-table"

_LIVE, _STEADY, _RELAXED = TIMES[Pace.LIVE], TIMES[Pace.STEADY], TIMES[Pace.RELAXED]


def table_book() -> Book:
    return Book(TABLE_KEY, tr("The table"), _topics())


def _span(seconds: int) -> str:
    if seconds % DAY == 0:
        return days(seconds // DAY)
    if seconds % HOUR == 0:
        return tr_n("{count} hour", "{count} hours", seconds // HOUR)
    return tr_n("{count} minute", "{count} minutes", seconds // MINUTE)


def _topics() -> Sequence[Topic]:
    return (
        Topic(
            tr("🪑 Seats and guests"),
            lines(
                tr(
                    "A channel or a thread has one table. `/sow` starts at once, with rivals in the"
                    " spare chairs; `/seat` waits for friends, and lets you choose **{button}**"
                    " first.",
                    button=buttons.OPTIONS.label,
                ),
                tr(
                    "`/seat invite:` keeps a chair for a friend, and `closed:True` keeps everyone"
                    " else out. If a table is full, **{button}** finds you another.",
                    button=buttons.TAKE_SEAT.label,
                ),
                tr(
                    "Late? In a Match's first round you take over a rival's chair. After that, one"
                    " is kept for you from the next deal."
                ),
                tr(
                    "`/seat guest:` adds someone who shares your device. Their hand opens only on"
                    " their Turn, after a step that asks you to pass it over."
                ),
            ),
            everyday=tr_as(
                "everyday words",
                "join late, already started, join midway, share a phone, same device, hotseat,"
                " pass and play, no account, two games at once, same channel, thread,"
                " invite, private, closed, full",
            ),
        ),
        Topic(
            tr("⏰ Pace and stand-ins"),
            lines(
                tr("Alone, take your time. With others, a Turn has a limit:"),
                # Translators: Times on these pages come as "3 minutes" or "1 day", undeclined.
                "- "
                + tr(
                    "**Live:** {time}, with a warning {warning} before.",
                    time=_span(_LIVE.turn),
                    warning=_span(_LIVE.warning),
                ),
                "- "
                + tr(
                    "**Steady:** {time}, with a warning {warning} before.",
                    time=_span(_STEADY.turn),
                    warning=_span(_STEADY.warning),
                ),
                "- "
                + tr(
                    "**Relaxed:** {time}, with a warning {warning} before.",
                    time=_span(_RELAXED.turn),
                    warning=_span(_RELAXED.warning),
                ),
                tr(
                    "When it runs out, a stand-in plays that Turn. Miss {misses} in a row, or"
                    " `/leave`, and it plays on until you press **{button}**.",
                    misses=MISSES_TO_LOSE_SEAT,
                    button=buttons.SEAT_BACK.label,
                ),
                tr(
                    "A table parks, losing nothing, when nobody answers. With no Turn on the clock,"
                    " that is after {live} (Steady: {steady}; Relaxed: {relaxed}).",
                    live=_span(_LIVE.idle),
                    steady=_span(_STEADY.idle),
                    relaxed=_span(_RELAXED.idle),
                ),
            ),
            everyday=tr_as(
                "everyday words",
                "someone else playing for me, kick a player, timer, time limit, how long to move,"
                " timeout, clock, deadline, AFK, away, idle, slow, async, days, pause, parked,"
                " played for"
                " me",
            ),
        ),
        Topic(
            tr("🏁 Ending a Match"),
            lines(
                tr(
                    "`/end` ends it, calling off any unfinished game and returning its stakes. With"
                    " others at the table it asks them first: one who plays on keeps the Match"
                    " going, and silence for the length of a Turn is a yes. You can ask {most}"
                    " times a Season. To go by yourself, `/leave`.",
                    most=MOST_VOTES,
                ),
                tr(
                    "A moderator can end any Match. Anyone can clear a table that all have left, or"
                    " that has been parked for {live} (Steady: {steady}; Relaxed: {relaxed}).",
                    live=_span(_LIVE.abandoned),
                    steady=_span(_STEADY.abandoned),
                    relaxed=_span(_RELAXED.abandoned),
                ),
            ),
            everyday=tr_as(
                "everyday words",
                "cancel, stop the game, abort, close the table, restart, start over, reset,"
                " abandon",
            ),
        ),
        Topic(
            tr("💡 Hints, review and replay"),
            lines(
                tr(
                    "`/hint` shows the best moves for your Turn, and that game then can't raise"
                    " your rating. You have hints when you play alone; with friends, allow them in"
                    " **{button}** before you start.",
                    button=buttons.OPTIONS.label,
                ),
                tr(
                    "Afterwards, `/replay` steps through any game, and `/review` goes over your"
                    " Turns in a Season of Root Rivals. The coach never sees a card that you could"
                    " not."
                ),
            ),
            everyday=tr_as(
                "everyday words",
                "best move, suggest, coach, analysis, mistakes, went wrong, watch again, last"
                " game, past game, history, export",
            ),
        ),
        Topic(
            tr("📋 Commands"),
            lines(
                tr("**Start:** `/help`, `/sow`, `/seat`"),
                tr("**Play:** `/games`, `/hand`, `/table`, `/hint`"),
                tr("**In Root Rivals:** `/garden`, `/craft`, `/tend`"),
                tr("**Stop:** `/leave`, `/end`"),
                tr("**Compete:** `/daily`, `/tournament`"),
                tr("**The shared plant:** `/community`"),
                tr("**Learn:** `/tutorial`, `/rules`"),
                tr("**Look back:** `/review`, `/replay`, `/export`, `/stats`, `/leaderboard`"),
                tr("**Yours:** `/preferences`, `/deck`, `/forget`"),
                tr("**The server's:** `/settings`, `/moderate`"),
            ),
            everyday=tr_as("everyday words", "slash, command list, menu"),
        ),
        Topic(
            tr("👋 Playing with friends"),
            lines(
                tr("1. Type `/seat` in a channel that you share, and choose a game."),
                tr(
                    "2. Each friend presses **{button}**, or types `/seat`.",
                    button=buttons.TAKE_SEAT.label,
                ),
                tr(
                    "3. Anyone seated presses **{button}**. AI rivals fill the spare chairs.",
                    button=buttons.START.label,
                )
                + "\n",
                tr(
                    "A table holds up to four. Friends who are rarely online together can choose"
                    " the Relaxed pace in **{button}**. To play alone at once, `/sow`.",
                    button=buttons.OPTIONS.label,
                ),
            ),
            everyday=tr_as(
                "everyday words",
                "multiplayer, invite, mates, buddy, together, other people, humans, group, lobby,"
                " host, join, start a game, new game, many players",
            ),
        ),
        Topic(
            tr("🚪 Leaving and coming back"),
            tr(
                "`/leave` hands your seat to a stand-in, and the others play on. `/seat` takes it"
                " back. If you walk out on a game that is under way and it then ends unfinished, it"
                " can count as last place. To stop the game for everyone, `/end`."
            ),
            everyday=tr_as(
                "everyday words",
                "quit, exit, resign, surrender, forfeit, give up, drop out, left, rejoin, return,"
                " back in",
            ),
        ),
        Topic(
            tr("🎴 Your hand and the table"),
            tr(
                "`/hand` or **{button}** shows your cards and what you can do. Only you see it, and"
                " you can dismiss it and open it again at any time. `/table` brings the table back"
                " to the bottom of the channel. Anyone there can watch it. `/games` lists all your"
                " tables, those on your Turn first.",
                button=buttons.MY_HAND.label,
            ),
            everyday=tr_as(
                "everyday words",
                "see my cards, find my cards, private, secret, hidden, lost the board, scrolled,"
                " buried, repost, whose turn, spectate",
            ),
        ),
        Topic(
            tr("🤖 AI rivals"),
            tr(
                "AI rivals fill the chairs that people leave empty. `/sow level:` sets how well"
                " they play: Easy, Normal or Master. At every level they follow the same rules as"
                " you, and see only what you would in their place."
            ),
            everyday=tr_as(
                "everyday words",
                "bots, computer, CPU, opponents, difficulty, easier, harder, too hard, too easy,"
                " cheat, solo, single player, alone",
            ),
        ),
        Topic(
            tr("📈 Ratings and stats"),
            tr(
                "Each server rates each game separately, and everyone starts at 1000. Finishing"
                " above stronger players raises your rating most. Games with hints, or against Easy"
                " rivals alone, can't raise it. `/stats` has your record and says why your rating"
                " last changed, and `/leaderboard` has the server's best."
            ),
            everyday=tr_as(
                "everyday words",
                "Elo, MMR, rank, ranked, ranking, ladder, leaderboard, top player, best player,"
                " high score, statistics, win rate",
            ),
        ),
        Topic(
            tr("🔔 Pings and text-only mode"),
            tr(
                "`/preferences` chooses whether you are pinged, and whether your Turn at a slow"
                " table brings a direct message. It also has a text-only mode, which puts words in"
                " place of pictures and emoji, for screen readers and slow connections. Your"
                " choices, which include the language of your private messages, hold on every"
                " server."
            ),
            everyday=tr_as(
                "everyday words",
                "notifications, mentions, mute, silence, alerts, spam, turn off, accessibility,"
                " blind, screen reader, no images, language, translation",
            ),
        ),
        Topic(
            tr("🔐 Your data"),
            tr(
                "The bot keeps your Discord id and name with your games, ratings, preferences and"
                " decks. It stores no chat. `/forget` deletes what it has about you, on every"
                " server, and takes your name out of games that you shared."
            ),
            everyday=tr_as(
                "everyday words",
                "privacy, delete, erase, wipe, personal information, account, GDPR, stored,"
                " tracking",
            ),
        ),
        Topic(
            tr("🛠️ Server settings"),
            lines(
                tr(
                    "With Manage Server, `/settings` chooses the language, the channels where games"
                    " may be played, the usual pace and level, Root Rivals' starting purse, and the"
                    " Community Garden's home."
                ),
                tr("It also sets the Workbench, free text and the daily deal's morning post."),
            ),
            everyday=tr_as(
                "everyday words",
                "admin, moderator, configure, set up, restrict, limit to a channel, allowed"
                " channels, defaults, permissions",
            ),
        ),
        Topic(
            tr("🎲 The games"),
            lines(
                *(f"**{game.title}:** {game.pitch}" for game in GAMES.values()),
                tr(
                    "`/sow game:` starts any of these, and `/tutorial` teaches you as you play. In"
                    " the **Community Garden**, the whole server grows one plant: see `/community"
                    " show`."
                ),
            ),
            everyday=tr_as(
                "everyday words",
                "other games, list of games, different game, switch game, choose a game, else to"
                " play, tutorial",
            ),
        ),
        Topic(
            tr("🔁 Seasons and Matches"),
            tr(
                "One game from deal to score is a Season. A Match is all the Seasons that a table"
                " plays in a row, until it is ended. The next Season never starts by itself: anyone"
                " seated can start it from the results, or with `/sow`."
            ),
            everyday=tr_as(
                "everyday words", "Season, Match, rematch, play again, another game, next game"
            ),
        ),
        Topic(
            tr("🔒 Private tables"),
            tr(
                "`/sow private:True` plays any game against rivals in one message that only you can"
                " see. It takes no channel, so it works where the table is taken, and in a DM with"
                " the bot. It has no deadline: if you dismiss the message, `/games` brings it back."
                " **{more}** has the Log, the rules and **{end}**.",
                more=buttons.MORE.label,
                end=buttons.END_MATCH.label,
            ),
            everyday=tr_as(
                "everyday words",
                "private game, privately, in a DM, direct message, group chat, unseen, nobody"
                " watching, dismissed",
            ),
        ),
        Topic(
            tr("☀️ The daily deal"),
            lines(
                tr(
                    "`/daily` deals everyone the same Season, once a UTC day. You get one attempt,"
                    " with no hints, and {time} after midnight to finish it. Then its review"
                    " opens.",
                    time=_span(daily.GRACE),
                ),
                tr(
                    "Par is what the master scores in your seat. Each Turn is marked 🟩 if it"
                    " matched the coach, 🟨 if it lost under {points} points, and otherwise 🟥.",
                    points=daily.CLOSE_COST,
                ),
                tr(
                    "Your best {days} days count toward the month in `/leaderboard`.",
                    days=daily.BEST_DAYS,
                ),
            ),
            everyday=tr_as(
                "everyday words",
                "daily puzzle, daily challenge, today's deal, par, accuracy, daily streak, morning"
                " post, yesterday",
            ),
        ),
        Topic(
            tr("🏆 Tournaments"),
            lines(
                tr(
                    "With Manage Events, `/tournament create` opens a sign-up for up to {most}"
                    " people. Each table gets a thread, and rounds start by themselves.",
                    most=tournament.MOST_PLAYERS,
                ),
                "- "
                + tr(
                    "**Knockout:** the best of each table go on, until one final. A tie goes to"
                    " better places in earlier rounds, then by lot."
                ),
                "- "
                + tr(
                    "**Swiss:** like scores meet. First place is {points} points and last is none."
                    " A tie in the standings goes by opponents' points, then by lot.",
                    points=WIN,
                ),
                tr(
                    "Rivals never go on, and a stand-in never beats someone who played. When a"
                    " round's time is up, stand-ins finish its games."
                ),
            ),
            everyday=tr_as(
                "everyday words",
                "tournament, knockout, Swiss, bracket, cup, championship, champion, bye",
            ),
        ),
    )
