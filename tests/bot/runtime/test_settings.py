import os
import re
from pathlib import Path

import pytest

from bot.chat.permissions import PERMISSIONS
from bot.runtime import settings

ROOT = Path(__file__).parents[3]
TOKEN = "MTIz.abc-DEF.g_h"


@pytest.fixture(autouse=True)
def clean_environment(monkeypatch):
    for name in list(os.environ):
        if name.upper().startswith(("DISCORD_", "ROOT_RIVALS_")):
            monkeypatch.delenv(name)


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / ".env").write_bytes(text.encode(encoding))
        return tmp_path / ".env"

    return save


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_any_of_notepads_encodings(saved, encoding):
    text = f"DISCORD_TOKEN={TOKEN}\r\nROOT_RIVALS_DATABASE=José.db\r\n"
    loaded = settings.load(saved(text, encoding))
    assert (loaded.token.get_secret_value(), loaded.database) == (TOKEN, Path("José.db"))


@pytest.mark.parametrize(
    "text",
    [
        "  DISCORD_TOKEN = {}  ",
        "export DISCORD_TOKEN='{}'",
        "set DISCORD_TOKEN={}",
        '$env:DISCORD_TOKEN="{}"',
        "discord_token={} # mine",
        'DISCORD_TOKEN="Bot {}"',
        "DISCORD_TOKEN=bot {}",
        "DISCORD_TOKEN=“{}”",
        "DISCORD_TOKEN=old\nDISCORD_TOKEN={}",
        'GREETING="never closed\nif true; then\nDISCORD_TOKEN={}\nOTHER="x"',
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


def test_a_dollar_sign_that_names_no_variable_stays(saved):
    path = saved("ROOT_RIVALS_DATABASE=${NO_SUCH_FOLDER}/rr.db")
    assert settings.load(path).database == Path("${NO_SUCH_FOLDER}/rr.db")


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
    [failover] = settings.doubts(saved(f"{name}=x\nDATABASE_URL=y\nDISCORD_GUILD=1"))
    assert failover.startswith(name.upper())
    assert failover.endswith(advice)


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
        "keep_backups",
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
    with pytest.raises(settings.SettingsError, match="ROOT_RIVALS_DATABASE: its opening quote"):
        settings.load(saved(""))


def test_a_database_already_made_under_quotes_stays_in_use(saved, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ROOT_RIVALS_DATABASE", str(stray := Path("'/data/bot.db'")))
    stray.parent.mkdir(parents=True)
    stray.touch()
    assert settings.load(saved("")).database == stray
    [failover] = settings.doubts(saved(""))
    assert f"from {tmp_path / stray} to /data/bot.db" in failover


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
