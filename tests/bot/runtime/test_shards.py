import pytest

from bot.runtime import settings
from bot.runtime.shards import Shards


def load(monkeypatch, tmp_path, text):
    monkeypatch.setenv("ROOT_RIVALS_SHARDS", text)
    return settings.load(tmp_path / ".env").shards


@pytest.mark.parametrize(
    ("text", "shards"),
    [
        ("0-1/4", Shards(0, 1, 4)),
        ("3/4", Shards(3, 3, 4)),
        (' "2 – 3 / 4" ', Shards(2, 3, 4)),
        ("", None),
    ],
)
def test_the_setting_is_read(monkeypatch, tmp_path, text, shards):
    assert load(monkeypatch, tmp_path, text) == shards


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("4", "then how many there are"),
        ("0-1", "then how many there are"),
        ("0,2/4", "one shard or a range"),
        ("-1/4", "one shard or a range"),
        ("1-4/4", "the last of 4 is 3"),
        ("3-2/4", "2-3/4"),
        ("0/0", "1 to 4096"),
    ],
)
def test_a_bad_setting_is_refused_with_its_reason(monkeypatch, tmp_path, text, reason):
    with pytest.raises(settings.SettingsError, match=f"ROOT_RIVALS_SHARDS: .*{reason}"):
        load(monkeypatch, tmp_path, text)
