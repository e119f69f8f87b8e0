"""A PostgreSQL database's address, which may hold a password."""

import re
from dataclasses import dataclass

EXAMPLE = "postgresql://user:password@host:5432/database"

_HOST = r"(?:\[[\w:.%]+\]|[\w.%-]*)(?::[0-9]{1,5})?"
_URL = re.compile(
    rf"postgres(?:ql)?://(?:(?P<user>[^:@/?#\s]*)(?::[^@/?#\[\]\s]*)?@)?"
    rf"(?P<place>{_HOST}(?:,{_HOST})*(?:/[^:@/?#\s]*)?)(?:\?\w+=[^&@#\s]*(?:&\w+=[^&@#\s]*)*)?"
)
_MEANT_AS_ONE = re.compile(r"\A\W?[a-z][\w+:]+://|\A\W?postgres\w*:|\bpassword\s*=", re.I)


@dataclass(frozen=True, repr=False)
class PostgresUrl:
    """It prints without its password and options. A malformed one raises ValueError."""

    secret: str

    def __post_init__(self) -> None:
        # Strict, since a password that spilled into the host's place would be printed as the host.
        if not _URL.fullmatch(self.secret):
            raise ValueError(
                f"write a file's path, or an address like {EXAMPLE}. In a password, write @ / ? #"
                " [ ] and a space as %40 %2F %3F %23 %5B %5D and %20"
            )

    @property
    def option_names(self) -> list[str]:
        return re.findall(r"(?:^|&)(\w+)=", self.secret.partition("?")[2])

    def __repr__(self) -> str:
        parts = _URL.fullmatch(self.secret)
        assert parts
        user = f"{parts['user']}@" if parts["user"] else ""
        return f"postgresql://{user}{parts['place']}"


def is_address(text: str) -> bool:
    """Whether it was meant as a server's address, right or wrong, and not as a file's path."""
    return bool(_MEANT_AS_ONE.search(text))
