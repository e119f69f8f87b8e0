from pathlib import Path

import pytest

from data.files import UnreadableError, read_text

EXAMPLE = (Path(__file__).parents[2] / ".env.example").read_text(encoding="utf-8")
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16"]
SHAPES = [
    "ROOT_RIVALS_DATABASE=@.db",
    "##########\n# === @ ===\nA=$$%%\n",
    "DB_CHARSET=cp1252\nNAME=@\n",
    '{"note": "@"}',
    f"{EXAMPLE}ROOT_RIVALS_DATABASE=@.db\n",
]


@pytest.fixture
def read(tmp_path):
    def read(raw):
        (tmp_path / "file").write_bytes(raw)
        return read_text(tmp_path / "file")

    return read


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_utf_8_and_marked_utf_16_are_read(read, encoding):
    for word in ("plain", "José", "Åsa", "Müller", "niño", "été", "Þór", "Straße", "Zoë’s"):
        for text in (shape.replace("@", word) for shape in SHAPES):
            assert read(text.encode(encoding)) == text


@pytest.mark.parametrize("word", ["Жанна", "Łukasz", "数据", "ガーデン", "정원", "🌹"])
def test_other_scripts_are_read_from_utf_8(read, word):
    text = f"DISCORD_TOKEN=MTIz.abc-DEF.g_h\nROOT_RIVALS_DATABASE=/home/{word}/rr.db\n"
    assert read(text.encode()) == text


def test_every_line_ending_reads_alike_and_an_empty_file_is_text(read):
    assert read(b"a=1\r\nb=2\rc=3\n") == "a=1\nb=2\nc=3\n"
    assert read(b"") == ""


@pytest.mark.parametrize(
    ("raw", "line"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 1),
        (bytes(64), 1),
        ("A=1\nB=José\n".encode("cp1252"), 2),
        ("A=1\n".encode("utf-32"), 1),
        (b"A=1\r\n" + "B=2\r\n".encode("utf-16-le"), 2),  # from `>>` in Windows PowerShell
    ],
)
def test_anything_else_is_refused_with_its_line_and_the_remedy(read, raw, line):
    with pytest.raises(UnreadableError, match=f"line {line} .*Save the file as UTF-8"):
        read(raw)
