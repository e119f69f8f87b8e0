import logging

import pytest


@pytest.fixture(autouse=True)
def no_unexpected_errors(caplog):
    """The bot turns its own bugs into polite replies, so a test would otherwise pass over them.

    A test that expects an error in the log checks it, and then calls `caplog.clear()`.
    """
    yield
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, caplog.handler.format(errors[0])
