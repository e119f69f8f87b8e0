"""What data/stored/ declares is what the migrations create."""

import pytest

from bot.app import FEATURES
from bot.kit.stored import CORE, FOLDER, declaration
from bot.store.layout import layouts
from tests import privacy_page

NAMES = [CORE, *(feature.name for feature in FEATURES)]
DECLARED = [table for name in NAMES for table in declaration(name).tables]
COLUMNS = {table.name: set(table.columns) for table in layouts()}
NEVER_DOWNLOADED = {"seed", "secret", "snapshot", "ticket", "document"}


def test_every_sql_table_is_declared():
    assert {table.name for table in DECLARED} == set(COLUMNS)


def test_every_file_belongs_to_a_feature():
    assert {path.stem for path in FOLDER.glob("*.toml")} <= set(NAMES)


@pytest.mark.parametrize("name", COLUMNS)
def test_a_column_of_users_or_servers_is_declared_as_one(name):
    entries = [table for table in DECLARED if table.name == name]
    owners = {column for table in entries for column in (table.person, table.server) if column}
    passing = {"guild"} if name == "errands" else set()
    assert COLUMNS[name] & {"user", "guild"} - passing <= owners <= COLUMNS[name]


@pytest.mark.parametrize("table", [t for t in DECLARED if t.download], ids=lambda t: t.name)
def test_a_download_has_real_columns_and_no_secret_or_other_persons_id(table):
    people = {other.person for other in DECLARED if other.name == table.name}
    assert table.person
    assert set(table.download) <= COLUMNS[table.name] - NEVER_DOWNLOADED - people
    assert set(table.documents) <= set(table.download)


@pytest.mark.parametrize("name", NAMES)
def test_whatever_stores_something_of_a_person_says_so(name):
    declared = declaration(name)
    personal = any(table.person for table in declared.tables)
    assert not personal or (declared.notice and declared.forget)


def test_the_docs_have_the_notice_that_the_bot_shows():
    written = privacy_page.PATH.read_text("utf-8")
    assert written == privacy_page.page(), "Run python -m tests.privacy_page"
