"""PostgreSQL, for several processes. Import it only on demand, since its driver is an extra."""

import sys
from importlib.util import find_spec

from bot.store.errors import DatabaseOpenError

if not (find_spec("psycopg") and find_spec("psycopg_pool")):
    raise DatabaseOpenError(
        "PostgreSQL needs the extra `postgres`, which is not installed. In the folder of Root"
        f" Rivals, run: {sys.executable} -m pip install -c constraints.txt '.[postgres]'"
    )
