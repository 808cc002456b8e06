from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psycopg

from tests.support.clients import Remote
from tests.support.proxies import PgBouncer
from tests.support.server import Server
from tests.support.texts import STUCK


def test_two_servers_migrate_at_once_and_work_behind_it(deployment, tmp_path):
    with psycopg.connect(deployment.postgres.url, autocommit=True) as direct, ExitStack() as stack:
        direct.execute("CREATE DATABASE pooled")
        pooler = stack.enter_context(PgBouncer(tmp_path, deployment.postgres, "pooled"))
        env = {"DATABASE_URL": pooler.url, "PLAYGROUND_SHORT_WORKERS": "1", "PLAYGROUND_LONG_WORKERS": "0"}
        with ThreadPoolExecutor() as threads:
            first, second = threads.map(stack.enter_context, [Server(tmp_path / name, env=env) for name in "ab"])
        assert direct.execute("SELECT count(*) FROM pg_locks WHERE locktype = 'advisory'").fetchone() == (0,)
        with Remote(first.url) as writer, Remote(second.url) as reader:
            run = writer.submit(STUCK)
            assert reader.finished(run)["status"] == "done" and reader.get(f"runs/{run}/why/").json()["answers"]
        assert "1 scenario, 1 run" in second.manage("backup", str(tmp_path / "backup.jsonl.gz")).stdout
