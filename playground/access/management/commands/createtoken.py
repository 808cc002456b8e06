from argparse import ArgumentParser
from typing import Any

from playground.access.tokens import issue_token
from playground.storage.commands import DataCommand


class Command(DataCommand):
    help = "Prints a new API token for a user, who is created, without a password, if absent."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("user")
        parser.add_argument("--name", default="command line", help="what the token is for")

    def handle(self, *args: Any, user: str, name: str, **options: Any) -> None:
        self.stdout.write(issue_token(user, name)[1])
