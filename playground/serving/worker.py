"""One Celery worker on one queue: `python -m playground.serving.worker short`. It lives as long as its parent."""

import os
import sys
import threading
import warnings

from playground.process.collector import relax_collector
from playground.process.priority import give_way
from playground.project import set_up


def _exit_with_parent() -> None:
    # The pipe closes however the parent ends, SIGKILL included. Work in hand is safe to drop: the database has it.
    while os.read(sys.stdin.fileno(), 1):
        pass
    os._exit(0)


def _settle_in(queue: str) -> None:
    relax_collector()
    if queue == "long":
        give_way()


def main(queue: str) -> None:
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    set_up()

    from celery.exceptions import SecurityWarning
    from celery.signals import setup_logging, worker_ready

    from playground.background import tasks  # noqa: F401  Celery would look for it in the working directory first
    from playground.celery import app

    warnings.simplefilter("ignore", SecurityWarning)  # of root: for pickled messages, which we do not accept
    os.environ["CELERY_SKIP_CHECKS"] = "1"
    setup_logging.connect(lambda **_: None, weak=False)  # keeps Django's logging in place of Celery's own
    worker_ready.connect(lambda **_: _settle_in(queue), weak=False)
    alone = ["--without-gossip", "--without-mingle", "--without-heartbeat"]
    app.worker_main(["--quiet", "worker", "--pool=solo", "--concurrency=1", f"--queues={queue}", *alone])


if __name__ == "__main__":
    main(sys.argv[1])
