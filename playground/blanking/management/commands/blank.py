from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

import scheduler_core
from playground.analyses.models import Analysis
from playground.blanking.plans import request_to_store, start_anew
from playground.blanking.rewriting import erase_old_copies, rewrite
from playground.blanking.texts import CannotBlank, blanked, public_comments
from playground.plans.models import Plan
from playground.scenarios.models import Source
from playground.storage.commands import DataCommand, database_name
from playground.storage.versions import applied_migrations, known_migrations


class Command(DataCommand):
    help = "Blanks, in all that is stored, what this version would not have stored. Without --apply, only lists it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--apply", action="store_true", help="rewrite the database, which cannot be undone")

    def handle(self, *args: Any, apply: bool, **options: Any) -> None:
        if applied_migrations() != known_migrations():
            raise CommandError(f"{database_name()} is of another version; start `serve` on it once, or run `migrate`")
        sources, public = list(Source.objects.order_by("pk").values_list("pk", flat=True)), public_comments()
        changed = failed = 0
        for source in (found for pk in sources for found in Source.objects.filter(pk=pk)):
            try:
                text = blanked(source, public)
            except CannotBlank as error:
                failed += 1
                self.stderr.write(f"{_link(source)}: left as it is: {error}")
                continue
            if text.differences:
                changed += 1
                self.stdout.write(f"{_link(source)}: {'; '.join(text.differences)}")
                if apply:
                    rewrite(source, text)
        for plan in Plan.objects.defer("packed_result"):
            if request_to_store(plan) != plan.request:
                self.stdout.write(f"/p/{plan.pk}: its configurations hold what scheduling does not read")
                if apply:
                    start_anew(plan)
        counted = f"{changed:,} of the {len(sources):,} texts in {database_name()}"
        if apply:
            # They may hold files of their own, which were blanked by that engine's rule.
            Analysis.objects.exclude(engine=scheduler_core.ENGINE_VERSION).only("id").delete()
            self.stdout.write(f"Rewrote {counted}, with their rows and runs. Earlier backups still hold it all.")
            if not erase_old_copies():
                raise CommandError("the database's log still holds the old values; stop `serve`, and run this again")
        else:
            self.stdout.write(f"This was a dry run. --apply would rewrite {counted}, with their rows and runs.")
        if failed:
            raise CommandError(f"{failed:,} of the texts could not be blanked")


def _link(source: Source) -> str:
    run, scenario = (holders.values_list("pk", flat=True).first() for holders in (source.runs, source.scenarios))
    return f"/r/{run}" if run else f"/s/{scenario}"
