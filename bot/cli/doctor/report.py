"""The doctor's findings, printed as they are made."""

import click


class CheckReport:
    def __init__(self) -> None:
        self.failures = 0

    def ok(self, finding: str) -> None:
        _print("ok", finding)

    def note(self, finding: str) -> None:
        _print("note", finding)

    def fail(self, finding: str) -> None:
        self.failures += 1
        _print("FAIL", finding)


def _print(grade: str, finding: str) -> None:
    click.echo(f"{grade:<4}  {finding}".replace("\n", "\n      "))
