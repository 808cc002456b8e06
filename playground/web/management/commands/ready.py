from typing import Any

from django.core.management import BaseCommand, CommandError

from playground.web.health import readiness


class Command(BaseCommand):
    help = "Fails unless the database and the broker answer: /readyz for a host that runs only workers."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        if away := [part for part, answers in readiness().items() if not answers]:
            raise CommandError(f"no answer from the {' or the '.join(away)}")
