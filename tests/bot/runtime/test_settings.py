import os
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.chat.permissions import PERMISSIONS
from bot.cli.main import main
from bot.runtime import settings

ROOT = Path(__file__).parents[3]
TOKEN = "MTIz.abc-DEF.g_h"
URL = "postgresql://rivals:s3cret@127.0.0.1:5432/rivals"


@pytest.fixture(autouse=True)
def clean_environment(monkeypatch):
    for name in list(os.environ):
        if name.upper().startswith(("DISCORD_", "ROOT_RIVALS_", "DATABASE_URL")):
            monkeypatch.delenv(name)


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / ".env").write_bytes(text.encode(encoding))
        return tmp_path / ".env"

    return save


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be"])
def test_any_of_notepads_unicode_encodings(saved, encoding):
    mark = "\ufeff" if "16" in encoding else ""
    text = f"{mark}DISCORD_TOKEN={TOKEN}\r\nROOT_RIVALS_DATABASE=José.db\r\n"
    loaded = settings.load(saved(text, encoding))
    assert (loaded.token.get_secret_value(), loaded.database) == (TOKEN, Path("José.db"))


@pytest.mark.parametrize(("name", "encoding"), [("Сад", "cp1251"), ("José", "cp1252")])
def test_notepads_ansi_is_refused_since_it_could_be_any_alphabet(saved, name, encoding):
    with pytest.raises(settings.SettingsError, match=r"\.env: line 2 .* as UTF-8"):
        settings.load(saved(f"# Ours\r\nROOT_RIVALS_DATABASE={name}.db\r\n", encoding))


@pytest.mark.parametrize(
    "text",
    [
        "  DISCORD_TOKEN = {}  ",
        "export DISCORD_TOKEN='{}'",
        "discord_token={} # mine",
        'DISCORD_TOKEN="Bot {}"',
        "DISCORD_TOKEN=bot {}",
        "DISCORD_TOKEN=“{}”",
        "DISCORD_TOKEN=old\nDISCORD_TOKEN={}",
        "if true; then\nDISCORD_TOKEN={}\nOTHER=$DISCORD_TOKEN\n# DISCORD_TOKEN is above",
        'KEY="two\nlines"\nDISCORD_TOKEN={}',
        "DISCORD_TOKEN={}\nROOT_RIVALS_HEALTH_PORT= # off",
    ],
)
def test_a_token_as_people_write_it(saved, text):
    path = saved(text.format(TOKEN))
    assert settings.load(path).token.get_secret_value() == TOKEN
    assert settings.doubts(path) == []


@pytest.mark.parametrize("quote", ["", '"', "'"])
@pytest.mark.parametrize("path", [r"C:\new bot\tables\rr.db", r"\\nas\backups\rr.db"])
def test_a_windows_path_keeps_its_backslashes(saved, quote, path):
    assert settings.load(saved(f"ROOT_RIVALS_DATABASE={quote}{path}{quote}")).database == Path(path)


def test_a_bad_line_is_reported_once_and_by_its_number(saved, caplog):
    with pytest.raises(settings.SettingsError, match="line 3: write it as DISCORD_TOKEN=value"):
        settings.load(saved(f'# Ours\nif true; then\nDISCORD_TOKEN="{TOKEN}\nOTHER="x"'))
    assert not caplog.records


@pytest.mark.parametrize(
    "text",
    [
        "\n\nset DISCORD_TOKEN={}",
        '\n\n$env:DISCORD_TOKEN="{}"',
        '\n\n"DISCORD_TOKEN={}" ',  # from `echo` in cmd.exe
        "\n\nDISCORD_TOKEN\n{}",
        'GREETING="never closed\nif true; then\nDISCORD_TOKEN={}\nOTHER="x"',
        'GREETING="never closed\n\nDISCORD_TOKEN={}\nOTHER=x"',
        '\n\nDISCORD_TOKEN="{}\nOTHER=x"',
    ],
)
def test_a_setting_that_cannot_be_read_is_never_skipped(saved, text):
    with pytest.raises(settings.SettingsError, match="line 3: write it as DISCORD_TOKEN=value"):
        settings.load(saved(text.format(TOKEN)))


@pytest.mark.parametrize("typed", ["$DATABASE_URL", "${DATABASE_URL}", '"%DATABASE_URL%"'])
def test_a_variable_may_hold_the_address(saved, monkeypatch, typed):
    line = f"ROOT_RIVALS_DATABASE={typed}"
    assert settings.load(saved(f"{line}\nDATABASE_URL={URL}")).database.secret == URL
    monkeypatch.setenv("DATABASE_URL", URL)
    assert settings.load(saved(line)).database.secret == URL


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("$DATA/rr.db", "/srv/data/rr.db"),
        ("~/rr.db", Path.home() / "rr.db"),
        ('"Bot #2/rr.db"', "Bot #2/rr.db"),
        ("/home/ann@example.org/Ann's bot (new)/rr.db", None),
        ("/mnt/usb-0:1/50% full/rr.db", None),
        (r"\\nas\c$\rr.db", None),
        ("C:/bot/rr.db", None),
        ("postgres.db", None),
    ],
)
def test_a_path_is_expanded_and_may_be_unusual(saved, typed, meant):
    path = saved(f"DATA=/srv/data\nROOT_RIVALS_DATABASE={typed}")
    assert settings.load(path).database == Path(meant or typed)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (f"psql '{URL}'", "give only the address"),
        (f"DATABASE_URL={URL}", "give only the address"),
        ("psql -h s3cret -U rivals", "give only the address"),
        ("${{Postgres.DATABASE_URL}}", "variable was not filled in"),
        ("${NO_SUCH_FOLDER}/rr.db", "variable was not filled in"),
        ("$EMPTY/rr.db", "variable was not filled in"),
        ("$UNFILLED", "variable was not filled in"),
        ("$(DATABASE_URL)", "variable was not filled in"),
        ("{{ database_url }}", "variable was not filled in"),
        ("DATABASE_URL", "variable was not filled in"),
        ("postgresql://rivals:${PASSWORD}@db/rivals", "variable was not filled in"),
        ("games.db # my games", "comment"),
        ('"games.db" #mine', "comment"),
        (f"{URL} # mine", "comment"),
        ("rivals:s3cret@db:5432/rivals", "an address like"),
        ("localhost:5432/rivals", "an address like"),
        ("Host=db;Pwd=s3cret", "an address like"),
        (":memory:", "an address like"),
        ("<your database>", "an address like"),
        ("games.db\nOTHER=s3cret", "an address like"),
        ('games.db"', "quote"),
        ("`games.db`", "quote"),
    ],
)
def test_what_is_neither_a_path_nor_an_address_is_refused_unseen(saved, monkeypatch, typed, cause):
    monkeypatch.setenv("ROOT_RIVALS_DATABASE", typed)
    monkeypatch.setenv("EMPTY", "")
    monkeypatch.setenv("UNFILLED", "${{Postgres.DATABASE_URL}}")
    with pytest.raises(settings.SettingsError, match=f"ROOT_RIVALS_DATABASE: .*{cause}") as caught:
        settings.load(saved(""))
    assert "s3cret" not in str(caught.value)


def test_backups_are_on_unless_they_are_turned_off(saved):
    assert settings.load(saved("")).backups == (7, None)
    assert settings.load(saved("ROOT_RIVALS_BACKUP_FOLDER=safe")).backups.folder.name == "safe"
    assert settings.load(saved("ROOT_RIVALS_KEEP_BACKUPS=0")).backups is None
    for other, cause in {"KEEP_BACKUPS=0": "is 0", f"DATABASE={URL}": "only SQLite"}.items():
        with pytest.raises(settings.SettingsError, match=cause):
            settings.load(saved(f"ROOT_RIVALS_{other}\nROOT_RIVALS_BACKUP_FOLDER=safe"))


def test_a_backup_folder_is_held_to_the_same(saved):
    with pytest.raises(settings.SettingsError, match="BACKUP_FOLDER: ") as caught:
        settings.load(saved(f"ROOT_RIVALS_KEEP_BACKUPS=7\nROOT_RIVALS_BACKUP_FOLDER={URL}"))
    assert "s3cret" not in str(caught.value)


@pytest.mark.parametrize("command", ["doctor", "run"])
def test_an_unused_database_url_is_pointed_out(monkeypatch, tmp_path, command):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("bot.cli.doctor.check_database", lambda *_: None)  # It is the user's own.
    monkeypatch.setenv("DATABASE_URL", URL)
    printed = CliRunner().invoke(main, [command]).output
    [line] = (line for line in printed.splitlines() if "DATABASE_URL" in line)
    assert line.lower().startswith("note")
    assert "ROOT_RIVALS_DATABASE=$DATABASE_URL" in line
    assert "s3cret" not in printed
    assert settings.load().database == settings.DEFAULT_DATABASE
    monkeypatch.setenv("ROOT_RIVALS_DATABASE", "mine.db")
    assert "DATABASE_URL" not in CliRunner().invoke(main, [command]).output


def test_the_environment_wins_unless_it_is_empty(saved, monkeypatch):
    monkeypatch.setenv("ROOT_RIVALS_KEEP_MATCH_DAYS", "7")
    monkeypatch.setenv("ROOT_RIVALS_KEEP_SERVER_DAYS", "")
    path = saved("ROOT_RIVALS_KEEP_MATCH_DAYS=1\nROOT_RIVALS_KEEP_SERVER_DAYS=2")
    assert settings.load(path).retention == (7, 2)


@pytest.mark.parametrize(
    "line",
    [
        f"DISCORD_TOKEN={TOKEN} and more",
        f'DISCORD_TOKEN="{TOKEN}',
        f"DISCORD_TOKEN: {TOKEN}",
        "ROOT_RIVALS_DATABASE=.",
        "ROOT_RIVALS_DATABASE=~nobody-at-all/rr.db",
        "ROOT_RIVALS_LOG_LEVEL=loud",
        "ROOT_RIVALS_KEEP_MATCH_DAYS=0",
        "ROOT_RIVALS_KEEP_SERVER_DAYS=a month",
        "ROOT_RIVALS_HEALTH_PORT=70000",
        "ROOT_RIVALS_HEALTH_HOST=anywhere",
        "ROOT_RIVALS_HEALTH_HOST=localhost0",
    ],
)
def test_a_bad_value_names_its_setting_and_never_shows_the_token(saved, line):
    with pytest.raises(settings.SettingsError, match=re.match(r"\w+", line)[0]) as refused:
        settings.load(saved(line))
    assert TOKEN not in str(refused.value)


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("ROOT_RIVALS_DATABSE", "ROOT_RIVALS_DATABASE?"),
        ("rootrivals_log_level", "ROOT_RIVALS_LOG_LEVEL?"),
        ("ROOT_RIVALS_TOKEN", "DISCORD_TOKEN?"),
        ("DISCORD_BOT_TOKEN", "DISCORD_TOKEN?"),
        ("ROOT_RIVALS_ZZZ", ".env.example lists them."),
    ],
)
def test_a_misspelt_setting_is_pointed_out(saved, name, advice):
    [doubt] = settings.doubts(saved(f"{name}=x\nDATABASE_URL=y\nDISCORD_GUILD=1"))
    assert doubt.startswith(name.upper())
    assert doubt.endswith(advice)


def test_notepads_extra_ending_is_pointed_out(tmp_path):
    (tmp_path / ".env.txt").touch()
    assert "Rename it to .env" in settings.doubts(tmp_path / ".env")[0]


def test_the_example_holds_the_real_settings_at_their_defaults(saved):
    example = (ROOT / ".env.example").read_text(encoding="utf-8")
    assert re.findall(r"^(?:# )?(\w+)=", example, re.M) == settings.NAMES
    loaded = settings.load(saved(re.sub(r"^# (?=\w+=)", "", example, flags=re.M)))
    defaults = settings.Settings()
    assert {name for name, value in loaded if value != getattr(defaults, name)} == {
        "database",
        "backup_folder",
        "health_port",
        "shards",
    }


def test_the_manual_holds_the_real_settings_and_permissions():
    manual = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
    rows = dict(re.findall(r"^\| `((?:DISCORD|ROOT_RIVALS)_\w+)` \| (.*?) \|", manual, re.M))
    assert list(rows) == settings.NAMES
    for name, field in settings.Settings.model_fields.items():
        if field.default is not None and name != "database":
            assert rows[field.alias] == f"`{field.default}`"
    listed = re.findall(r"^\| \*\*(.+?)\*\* \|", manual, re.M)
    names = (name.lower().replace(" ", "_") for name in listed)
    assert type(PERMISSIONS)(**dict.fromkeys(names, True)) == PERMISSIONS


@pytest.mark.parametrize("quoted", ['"{}"', " '{}' ", "“{}”"])
def test_quotes_in_the_environment_are_not_part_of_a_value(saved, monkeypatch, quoted):
    monkeypatch.setenv("ROOT_RIVALS_DATABASE", quoted.format("/my games/bot.db"))
    monkeypatch.setenv("ROOT_RIVALS_HEALTH_PORT", quoted.format(9464))
    loaded = settings.load(saved(""))
    assert (loaded.database, loaded.health_port) == (Path("/my games/bot.db"), 9464)


def test_a_path_whose_quote_is_never_closed_is_refused(saved, monkeypatch):
    monkeypatch.setenv("ROOT_RIVALS_DATABASE", '"/data/bot.db')
    with pytest.raises(settings.SettingsError, match="ROOT_RIVALS_DATABASE: a quote"):
        settings.load(saved(""))


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("postgres://ann:s3$HOME:%40@db:5432/rr?sslmode=require", "postgresql://ann@db:5432/rr"),
        ("'postgresql://[::1],db/rr?password=s3'", "postgresql://[::1],db/rr"),
        ("postgresql:///rr", "postgresql:///rr"),
    ],
)
def test_an_address_is_kept_as_typed_and_shown_without_its_password(saved, typed, shown):
    chosen = settings.load(saved(f"ROOT_RIVALS_DATABASE={typed}"))
    assert (chosen.database.secret, str(chosen.database)) == (typed.strip("'"), shown)
    assert "s3" not in repr(chosen)


@pytest.mark.parametrize(
    "typed",
    [
        *(f"postgresql://ann:s3{stray}s3@db/rr" for stray in "@/?# "),
        "postgresql://ann:s3",
        "postgresql:/ann:s3@db/rr",
        "mysql://ann:s3@db/rr",
        "host=db password=s3",
    ],
)
def test_a_malformed_address_is_neither_taken_for_a_path_nor_quoted(saved, typed):
    with pytest.raises(settings.SettingsError, match="an address like") as caught:
        settings.load(saved(f"ROOT_RIVALS_DATABASE={typed}"))
    assert "s3" not in str(caught.value)
