"""What the core and each feature store, read from data/stored/. See docs/content.md.

The privacy notice, the download of a person's data and most erasure follow from these files.
"""

from functools import cache
from pathlib import Path

from pydantic import BaseModel

import data
from data.card_files import Line, read_as

FOLDER = Path(data.__file__).with_name("stored")
CORE = "core"


class DeclaredTable(BaseModel, frozen=True, extra="forbid"):
    name: str
    person: str = ""  # the column that says whose a row is
    download: list[str] = []  # the columns that this person may have
    documents: list[str] = []  # those of them that hold JSON
    blank: str = ""  # what /forget sets in their rows, instead of deleting them
    own_erasure: bool = False  # /forget leaves their rows to the feature's code
    server: str = ""  # the column by which rows are deleted with a server's data


class Declaration(BaseModel, frozen=True, extra="forbid"):
    notice: list[Line] = []
    forget: list[Line] = []  # for the list of what /forget deletes
    tables: list[DeclaredTable] = []


@cache
def declaration(name: str) -> Declaration:
    """A feature without a file stores nothing."""
    path = FOLDER / f"{name}.toml"
    return read_as(path, Declaration) if path.exists() else Declaration()
