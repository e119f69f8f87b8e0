"""What was pressed and announced at a soak's tables, held against what the store holds."""

import json
import re
from collections import Counter, defaultdict

from bot.games.catalog import DEFAULT_GAME
from bot.games.root_rivals import words
from bot.table.model import Phase, Table
from engine.randomness import season_seed
from engine.root_rivals import cards, stakes
from tests.loopback.reading import live_posts, offers, revision, stamp

CHECKS = {
    "lost": "announced moves lost",
    "twice": "moves applied twice",
    "gold": "Seasons whose gold does not add up",
    "stuck": "tables stuck",
    "posts": "tables without exactly one live post",
    "leak": "hidden cards or seeds in public payloads",
    "tournament": "faults in the tournament or the league",
}
CARD_NAMES = {words.title(card): card for card in cards.CARDS if card not in cards.SCIONS}
CARD_NAME = re.compile(rf"\b({'|'.join(CARD_NAMES)})\b")
HASH = re.compile("[0-9a-f]{64}")


class Audit:
    def __init__(self, bot):
        self.bot = bot
        self.findings = {check: set() for check in CHECKS}
        self.payloads = 0
        self._pressed = set()  # (table, turn, move)
        self._announced = Counter()  # the highest turn, by table
        self._named = defaultdict(set)  # cards and hashes in public, by table and turn
        self._kept = []  # the moves at the last look

    def pressed(self, press, values):
        self._pressed.add((press.table, press.turn, " ".join((press.arg, *values)).strip()))

    def saw(self, message, _uploads=None):
        """Any message that a player has read, in public or in private."""
        if not (about := stamp(message)):
            return
        self._announced[about.table] = max(self._announced[about.table], about.turn)
        if not message.viewer:
            self.payloads += 1
            payload = json.dumps(message.data, ensure_ascii=False).replace("\\n", " ")
            self._named[about.table, about.turn] |= {
                *CARD_NAME.findall(payload),
                *HASH.findall(payload),
            }
            if offers(message, "step", "move"):
                self.findings["leak"].add(f"{about.table}: a hand's menu at turn {about.turn}")

    def tables(self):
        rows = self.bot.sql("SELECT id, snapshot FROM tables ORDER BY rowid")
        return {id_: Table.model_validate_json(snapshot) for id_, snapshot in rows}

    def after_kill(self):
        """All that anybody has seen is on disk, and nothing on disk has been rewritten."""
        announced = dict(self._announced)  # first, since other processes may be playing on
        rows = self.bot.sql("SELECT id, snapshot FROM tables")
        stored = {id_: json.loads(snapshot)["turn"] for id_, snapshot in rows}
        for table, turn in announced.items():
            if table and stored.get(table, -1) < turn:
                self.findings["lost"].add(f"{table}: turn {turn} was shown, and is not stored")
        query = "SELECT id, table_id, turn, mover, move, season FROM moves ORDER BY id"
        moves = self.bot.sql(query)
        if not set(moves).issuperset(self._kept):
            self.findings["lost"].add("the stored moves have changed")
        self._kept = moves

    def out_of_step(self, channels):
        """A line for each channel whose live post is not its stored table."""
        query = "SELECT channel, revision, shown, post FROM tables WHERE status = 'open'"
        lines = []
        for channel, stored, shown, record in self.bot.sql(query):
            live = {post.id: revision(post) for post in live_posts(channels[channel])}
            if shown != stored or stored not in live.values():
                lines.append(f"channel {channel} at revision {stored} shows {live}, by {record}")
        return lines

    def at_end(self, channels):
        self.after_kill()
        tables, moves = self.tables(), defaultdict(list)
        for _, table, *move in self._kept:
            moves[table].append(move)
        for table in tables.values():
            self._each_move_once(table, moves[table.id])
            self._secrets_kept(table, moves[table.id])
            if table.game == DEFAULT_GAME and table.match:
                self._gold_adds_up(table)
            live = {post.id: revision(post) for post in live_posts(channels[table.venue.channel])}
            if not table.ended and len(live) != 1:
                self.findings["posts"].add(f"{table.id} at revision {table.revision} shows {live}")

    def _each_move_once(self, table, moves):
        """A person's move answers a press made for that very turn, and each turn has one move."""
        # A turn's last move took it. Any other was made off turn, which no turn number binds.
        taken = {turn: (mover, move) for turn, mover, move, _ in moves if turn < table.turn}
        for turn, (mover, move) in taken.items():
            if mover == "person" and (table.id, turn, move) not in self._pressed:
                self.findings["twice"].add(f"{table.id}: nobody pressed {move!r} at turn {turn}")
        count = len(moves if table.game == DEFAULT_GAME else taken)
        if count + table.season != table.turn:
            self.findings["twice"].add(f"{table.id}: {count} moves in {table.turn} turns")

    def _gold_adds_up(self, table):
        """Follow each purse from its buy-in, by the stakes and the scores alone."""
        query = "SELECT snapshot FROM seasons WHERE table_id = ? ORDER BY number"
        seasons = [Table.model_validate_json(row[0]) for row in self.bot.sql(query, table.id)]
        seasons += [table] if table.phase is Phase.PLAYING else []
        purses, users = [0] * cards.GARDENERS, [None] * cards.GARDENERS
        for season in seasons:
            match, fresh = season.match, season.match.starting_purse - stakes.HOUSE_CUT
            over = match.to_act is None
            prizes = [result.prize for result in match.results()] if over else [0] * len(purses)
            for chair, seat in enumerate(season.seats):
                # A rival who retires for a waiting person takes its purse away.
                stays = purses[chair] >= stakes.ANTE and users[chair] == seat.user
                purses[chair] = (purses[chair] if stays else fresh) - stakes.ANTE + prizes[chair]
                users[chair] = seat.user
            staked = match.pot + sum(prizes) == stakes.ANTE * cards.GARDENERS
            if not staked or purses != [gardener.purse for gardener in match.gardeners]:
                self.findings["gold"].add(f"{table.id}: Season {season.season}")

    def _secrets_kept(self, table, moves):
        """A post names no seed before its Season is over, and no card before it is played."""
        by_turn = {turn: (move, season) for turn, _, move, season in moves}
        for turn in range(table.turn + 1):
            named, earlier, played = self._named.get((table.id, turn), set()), turn - 1, set()
            while earlier in by_turn:  # A deal takes a turn number, so this stops at the deal.
                played |= set(re.findall(r"\w+", by_turn[earlier][0]))
                earlier -= 1
            hidden = {table.secret, table.seed}
            if turn in by_turn:
                hidden.add(season_seed(table.seed, by_turn[turn][1]))
            if table.game == DEFAULT_GAME:
                known = played | (set(cards.PLANTS) if cards.SPADE in played else set())
                hidden |= {name for name, card in CARD_NAMES.items() if card not in known}
            for secret in named & hidden:
                self.findings["leak"].add(f"{table.id}: {secret} at turn {turn}")
