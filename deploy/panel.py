"""The file that a bot panel runs. See docs/hosting.md."""

from bot.cli.main import main

if __name__ == "__main__":
    main(["run"])
