import subprocess
import sys

import pytest

from data.files import DataFileError
from data.garden_glory import cards
from data.garden_glory.cards import Kind

TEXT = cards.PATH.read_text(encoding="utf-8")
MINT = '{ name = "Mint", type = "herb", growth = 2, points = 7, seasons = ["spring", "summer"] },'


def test_the_set_has_the_rulebooks_counts_and_examples():
    shipped = cards.load()
    assert [len(pile) for pile in shipped.piles.values()] == [12] * 4
    assert len(shipped.bundles) == 10
    spring = {plant.name: plant for plant in shipped.spring}
    assert [spring[name].growth for name in ("Basil", "Mint", "Tomato")] == [1, 2, 3]
    assert spring["Basil"].points == 5


def test_each_pile_has_every_type_in_season_and_three_valuable_cards_out_of_it():
    for season, pile in cards.load().piles.items():
        native = [plant for plant in pile if season in plant.seasons]
        exotic = [plant for plant in pile if plant not in native]
        assert {plant.kind for plant in native} == set(Kind)
        assert len(exotic) == 3
        for plant in exotic:
            assert plant.points > max(p.points for p in native if p.growth == plant.growth)


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        (MINT, MINT.replace("2", "4"), "Mint: growth: .* 3, not 4"),
        (MINT, MINT.replace("7", "true"), "Mint: points: must be a number"),
        (MINT, MINT.replace("herb", "tree"), "Mint: type: .*'fruit', not 'tree'"),
        (MINT, MINT.replace("summer", "monsoon"), "Mint: seasons: .*not 'monsoon'"),
        (MINT, MINT.replace("points", "pionts"), "Mint: pionts: there is no such key"),
        (MINT, MINT.replace("growth = 2, ", ""), "Mint: growth: Field required"),
        (MINT, MINT.replace("growth", "Points"), "'Mint' has a key twice"),
        (MINT, MINT.replace('name = "Mint", ', ""), "card 3 of spring: name"),
        (MINT, MINT.replace("Mint", "@everyone"), "@everyone: name: must be words of letters"),
        (MINT, MINT.replace("Mint", "sweet-pea"), "sweet-pea: two cards have this name"),
        (MINT, "", "spring has 11 cards, and needs 12"),
        (MINT, "7,", "card 3 of spring"),
        (MINT, MINT[:-2], "it is not TOML: .*line"),
        ("places = 4", "places = 3", "Market Stall: it needs 4 plants .* 3 places"),
        ('type = "fruit"', 'type = "herb"', "Jam Jar: it needs 2 of type fruit, and 0 can"),
        ("copies = 2", "copies = 0", "copies: .* 1, not 0"),
    ],
)
def test_a_broken_file_is_refused_with_the_card_and_the_reason(tmp_path, old, new, told):
    assert old in TEXT
    (path := tmp_path / "cards.toml").write_text(TEXT.replace(old, new), encoding="utf-8")
    with pytest.raises(DataFileError, match=f"cards.toml: {told}"):
        cards.load(path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_people_save_it_reads_the_same(tmp_path, encoding):
    typed = (
        TEXT.replace('"herb"', '" Herb"')
        .replace('"fall"', '"Autumn"')
        .replace("name =", "Name\xa0=")
    )
    (path := tmp_path / "cards.toml").write_text(typed, encoding=encoding, newline="\r\n")
    assert cards.load(path) == cards.load()


def test_a_broken_file_stops_a_command_with_one_line(tmp_path):
    (path := tmp_path / "cards.toml").write_text(TEXT.replace(MINT, MINT.replace("2", "0")))
    script = (
        "import sys, pathlib, data.garden_glory.cards as cards, bot.cli.main as cli\n"
        "cards.load.__defaults__ = (pathlib.Path(sys.argv[1]),)\n"
        "cli.main(['arena', 'easy', 'easy'])"
    )
    done = subprocess.run([sys.executable, "-c", script, path], capture_output=True, text=True)
    assert done.returncode == 1
    [line] = done.stderr.splitlines()
    assert line.startswith(f"Error: {path}: Mint: growth")
